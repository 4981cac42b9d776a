// Checking takes linear time, whatever an output holds.
import { load } from "../../dist/engine.mjs";
import { median, milliseconds, report } from "./measure.mjs";

const engine = await load();
const maze = engine.generate({ rows: 11, cols: 11 });

const kinds = {
  chatter: "Press 1 to solve, or 2 to quit\n",
  cells: "(1,1) (1,2) ",
  log: "push (1,1)\npop (1,1)\n",
  directions: "down right\n",
  "rows of another maze": "# # ## ## #\n",
};

const table = {};
for (const [kind, piece] of Object.entries(kinds)) {
  const [small, large] = [200_000, 2_000_000].map((bytes) => {
    const output = `${piece.repeat(bytes / piece.length)}\nNo path`;
    return median([1, 2, 3].map(() => milliseconds(() => engine.check(maze, output))));
  });
  table[kind] = { "200 KB": Math.round(small), "2 MB": Math.round(large), ratio: Number((large / small).toFixed(1)) };
}
console.log("Median milliseconds to check");
console.table(table);
report("time for ten times the output", Math.max(...Object.values(table).map(({ ratio }) => ratio)), "×", { most: 15 });
