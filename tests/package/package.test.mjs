import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { unlessAll } from "../all.mjs";
import { classicArray, classicPath, inBrackets } from "../mazes.mjs";

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });

const program = `
import { load, type Cell } from "mazewalk";
const engine = await load();
const walk = engine.walk(engine.read(${JSON.stringify(classicArray)}).maze);
walk.seek(Infinity);
console.log(walk.path().map((cell: Cell) => cell.row + "," + cell.col).join(" "));
// @ts-expect-error The types must be real ones, not "any".
walk.nothing;`;

const solvers = ["stack.c", "stack.py"].map((name) => resolve("web/content/programs", name));

const packed = (folder) => join(folder, run(".", "npm", "pack", "--silent", "--pack-destination", folder).trim());
// This installs the last commit, not the working tree, and builds it from nothing.
const gitUrl = () => `git+${pathToFileURL(".")}`;

for (const [name, source, skip] of [
  ["npm pack", packed],
  ["a git URL", gitUrl, unlessAll],
]) {
  test(`installed from ${name}, the command and the typed engine solve the classic maze`, { skip }, (t) => {
    const folder = mkdtempSync(join(tmpdir(), "mazewalk-"));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    writeFileSync(join(folder, "maze.c"), classicArray);
    writeFileSync(join(folder, "main.ts"), program);
    run(folder, "npm", "install", "--no-audit", "--no-fund", source(folder));

    assert.equal(run(folder, "node_modules/.bin/mazewalk", "solve", "maze.c"), `${inBrackets(classicPath, "-->")}\n`);
    // The command finds the page beside itself, through the link that npm makes.
    assert.match(run(folder, "node_modules/.bin/mazewalk", "assign", "--title", "T", "--format", "html"), /<script>/);
    // And the runtimes, which the package must carry.
    for (const solver of solvers) {
      assert.match(run(folder, "node_modules/.bin/mazewalk", "run", solver, "--mazes", "0"), /^Right\./);
    }
    run(folder, "tsc", "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
    assert.equal(run(folder, "node", "main.js"), `${classicPath.join(" ")}\n`);
    for (const file of ["index.html", "lesson.html", "lesson.zh.html", "mazewalk.js", "mazewalk-watch.js"]) {
      assert.ok(existsSync(join(folder, "node_modules/mazewalk/dist", file)), file);
    }
  });
}
