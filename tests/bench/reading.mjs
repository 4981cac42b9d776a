// Reading takes linear time up to the limits, and a refusal past them is quick.
import assert from "node:assert/strict";
import { load } from "../../dist/engine.mjs";
import { median, milliseconds, report } from "./measure.mjs";

const engine = await load();
const timed = (action) => Math.round(median([1, 2, 3].map(() => milliseconds(action))));

const kinds = {
  drawing: (side) => `${".#".repeat(side / 2)}\n`.repeat(side),
  table: (side) => `${"0 1 ".repeat(side / 2)}\n`.repeat(side),
  array: (side) => `{${`{${"0,1,".repeat(side / 2)}},\n`.repeat(side)}}`,
};

const table = {};
for (const [kind, write] of Object.entries(kinds)) {
  const [small, largest, tooLarge] = [1024, 4096, 4098].map(write);
  table[kind] = {
    "1024 a side": timed(() => engine.read(small)),
    "4096 a side": timed(() => engine.read(largest)),
    refused: timed(() => assert.throws(() => engine.read(tooLarge), { code: "too_large" })),
  };
}
console.log("Median milliseconds to read");
console.table(table);
report("slowest refusal", Math.max(...Object.values(table).map((row) => row.refused)), "ms", { most: 1000 });
