// Compiles the C that the code panel shows, and holds its trace to the core's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { classic, engine, folder, orders, saved, searches, stepsOf } from "./support.mjs";

const outfile = join(folder, "listing.mjs");
await build({
  entryPoints: ["web/listings/listing.ts"],
  bundle: true,
  format: "esm",
  loader: { ".c": "text", ".h": "text" },
  outfile,
});
const { cListing, linesOf, tagOf } = await import(outfile);

const offsetOf = (way) => ({ row: way.includes("S") - way.includes("N"), col: way.includes("E") - way.includes("W") });

function run(lines, { rows, cols, walls, start, exit }) {
  const source = saved(
    "listing.c",
    `#define ROWS ${rows}
     #define COLS ${cols}
     int maze[ROWS][COLS] = {${[...walls]}};
     ${lines.map(({ text }) => text).join("\n")}
     int main(void) { printf("%d", solve(${[start.row, start.col, exit.row, exit.col]})); }`,
  );
  const flags = [
    "-std=c99",
    "-Wall",
    "-Werror",
    "-Wno-missing-braces",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
  ];
  execFileSync(process.env.CC ?? "cc", [...flags, source, "-o", join(folder, "listing")]);
  return execFileSync(join(folder, "listing"), { encoding: "utf8", maxBuffer: 2 ** 28 }).split("\n");
}

for (const program of [...searches, "recursive"]) {
  test(`the ${program} listing looks where the core looks, and has a line to light for each step`, () => {
    const search = program === "recursive" ? "stack" : program;
    const side = search === "all-paths" ? 3 : 14;
    for (const [index, order] of orders.entries()) {
      const maze = index ? engine.generate({ rows: side, cols: side + 1, style: "scatter", seed: index }) : classic;
      const base = index % 2;
      const lines = linesOf(cListing(program, order, order.map(offsetOf), base));
      const { steps, path } = stepsOf(maze, { search, order });
      const looks = steps.filter(({ kind }) => kind === "push" || kind === "blocked");
      const answer = search === "all-paths" ? steps.filter(({ kind }) => kind === "found").length : path.length;
      assert.deepEqual(run(lines, maze), [
        ...looks.map(({ row, col }) => `Position: ${row + base} ${col + base}`),
        String(answer),
      ]);
      assert.deepEqual(
        steps.filter((step) => !lines.some(({ tag }) => tag === tagOf(step))),
        [],
      );
    }
  });
}
