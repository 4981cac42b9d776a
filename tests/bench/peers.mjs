// Mazewalk beside other packages and a plain loop, from matrix to path.
import assert from "node:assert/strict";
import { load } from "../../dist/engine.mjs";
import { shapes } from "./mazes.mjs";
import { geometricMean, medianMilliseconds, report } from "./measure.mjs";
import { mazewalk, peers, plainQueue, plainStack } from "./solvers.mjs";

const engine = await load();
const solvers = {
  "plain stack": plainStack,
  "plain queue": plainQueue,
  ...Object.fromEntries(["stack", "queue", "astar"].map((search) => [search, mazewalk(engine, search)])),
  ...peers,
};

const table = {};
for (const [shape, make] of Object.entries(shapes)) {
  const { walls, rows, cols, start, exit } = make(engine, 1001);
  const matrix = Array.from({ length: rows }, (_, row) => [...walls.subarray(row * cols, (row + 1) * cols)]);
  const task = { matrix, start, exit };
  for (const [name, solve] of Object.entries(solvers)) {
    const moves = (name.endsWith("stack") ? plainStack : plainQueue)(task);
    const run = () => assert.equal(solve(task), moves, `${name} on ${shape}`);
    table[name] = { ...table[name], [shape]: Number(medianMilliseconds(run, name in peers ? 5 : 21).toFixed(2)) };
  }
}
console.log("Median milliseconds at 1001 × 1001");
console.table(table);

const ratios = (over, under) =>
  Object.keys(shapes).map((shape) => Math.min(...over.map((name) => table[name][shape])) / table[under][shape]);
report("queue against pathfinding's BFS", geometricMean(ratios(["pathfinding BFS"], "queue")), "× as fast", { least: 25 });
report("astar against the fastest peer", geometricMean(ratios(Object.keys(peers), "astar")), "× as fast", { least: 8 });
for (const search of ["stack", "queue"]) {
  const each = ratios([search], `plain ${search}`);
  report(`${search} against the plain loop, at worst`, Math.max(...each), "× the time", { most: 1.5 });
}
