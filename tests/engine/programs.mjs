// Builds the programs that the code panel's Copy gives, and runs them.
import { exec } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { plugins } from "../../scripts/bundling/plugins.mjs";
import { engine, folder } from "./support.mjs";

const modules = [
  ...["listing", "list", "program"].map((name) => `web/listings/${name}.ts`),
  ...["courses", "examples"].map((name) => `web/content/${name}.ts`),
  "web/locales/list.ts",
];
const outfile = join(folder, "web.mjs");
await build({
  stdin: { contents: modules.map((path) => `export * from "./${path}";`).join("\n"), resolveDir: "." },
  bundle: true,
  format: "esm",
  plugins,
  outfile,
});
/** What those modules export. */
export const web = await import(outfile);

/** A listing, and the whole program that Copy makes of it, for one maze and its settings. */
export function setUp(notation, search, recursive, { drawing: rows, order: letters, words, base, goal }) {
  const drawing = `${rows.replaceAll(" ", "\n").replaceAll("\t", " ")}\n`;
  const { maze } = engine.read(drawing);
  const order = letters.split(",");
  const offsets = order.map((direction) => engine.internal.offsetOf(direction));
  const conventions = {
    traits: engine.internal.traitsOf(search),
    recursive,
    order,
    offsets,
    goal,
    base,
    outline: maze,
  };
  const listing = web.linesOf(notation.source(search, recursive, words), conventions, words);
  const whole = notation.program && web.wholeProgram(notation.program, listing, drawing, conventions, words);
  return { maze, listing, whole, options: { search, order, goal }, base };
}

/** Saves a program in a folder of its own, runs a shell command there, and gives what it printed. */
export async function run(fileName, lines, command) {
  const cwd = mkdtempSync(join(folder, "program-"));
  writeFileSync(join(cwd, fileName), lines.map(({ text }) => `${text}\n`).join(""));
  const { stdout, stderr } = await promisify(exec)(command, { cwd, maxBuffer: 2 ** 28 });
  return stderr + stdout;
}

/** In a body without braces, a second statement needs them. */
const withBraces = (print) => (tag, text, before) =>
  /^\s*(if|for|else|\|\||\().*\)$/.test(before) ? `{ ${print(tag)} ${text}\n}` : `${print(tag)} ${text}`;
const checked = "-Wall -Wextra -pedantic -Werror -fsanitize=address,undefined -fno-sanitize-recover=all";

/** For each language: how to make a line print its tag as it runs, and a command that is hard to please. */
export const probes = {
  c: {
    announce: withBraces((tag) => `puts("@${tag}");`),
    strictly: `${process.env.CC ?? "cc"} -std=c99 ${checked} maze.c -o maze && ./maze`,
  },
  cpp: {
    announce: withBraces((tag) => `std::cout << "@${tag}\\n";`),
    strictly: `${process.env.CXX ?? "c++"} -std=c++11 ${checked} maze.cpp -o maze && ./maze`,
  },
  java: {
    announce: withBraces((tag) => `System.out.println("@${tag}");`),
    strictly: "javac --release 8 -Xlint:all,-options -Werror -encoding UTF-8 Main.java && java Main",
  },
  python: {
    announce: (tag, text) => `${/^ */.exec(text)[0]}print("@${tag}")\n${text}`,
    strictly: "python3 -W error maze.py",
  },
};
