// The runtimes and the core together, on our own programs and on the styles that students write in.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { isAll } from "../all.mjs";
import { closeSandboxes, judged, running } from "../running.mjs";
import { setUp, web } from "./programs.mjs";
import { searches, stepsOf } from "./support.mjs";

after(closeSandboxes);

test("the runtimes and the core number events, ends and shapes alike", () => {
  const header = readFileSync("core/trace/events.hpp", "utf8");
  const namesIn = (name) => new RegExp(`enum class ${name} .*?{(.*?)}`, "s").exec(header)[1].match(/\w+/g);
  const numbered = (names) => Object.fromEntries(names.map((name, place) => [name.replace(/^ret$/, "return"), place]));
  assert.deepEqual(running.Event, numbered(namesIn("Event")));
  assert.deepEqual(running.End, numbered(namesIn("End")));
  assert.deepEqual(running.Shape, numbered(namesIn("Shape").slice(0, -2)));
  assert.match(header, new RegExp(`most_values = ${running.mostValues};\n.*most_side = ${running.mostSide};`));
});

const faults = { c: "out-of-bounds", cpp: "empty", python: "endless" };
for (const { language, isFaulty, file } of running.examplePrograms.filter((one) => isAll || one.language !== "cpp")) {
  test(`the ${isFaulty ? "faulty" : "right"} example in ${language} is so`, async () => {
    const { finding, elsewhere } = await judged(file.name, file.text);
    assert.equal((elsewhere ?? finding).kind, isFaulty ? faults[language] : undefined);
    assert.notEqual(finding.verdict, "unsure");
  });
}

const [en] = web.languages;
const settings = [
  { drawing: web.examples.li.rows, order: "N,E,S,W", words: en, base: 0, goal: "exit" },
  { drawing: "S.##.. #.#.## #.#.#. ##.### ..#..E", order: "E,SE,S,SW,W,NW,N,NE", words: en, base: 1, goal: "exit" },
];
const endings = { python: "py", c: "c", ...(isAll && { cpp: "cpp" }) };
for (const notation of web.notations.filter(({ name }) => endings[name])) {
  for (const [turn, search] of searches.entries()) {
    for (const recursive of [false, true].filter((recursive) => notation.source(search, recursive, en))) {
      test(`our ${notation.name} listing of ${search}${recursive ? ", recursive," : ""} is right`, async () => {
        for (const setting of isAll ? settings : [settings[turn % 2]]) {
          const { whole, maze, options } = setUp(notation, search, recursive, setting);
          const source = whole.map(({ text }) => `${text}\n`).join("");
          const got = await judged(`maze.${endings[notation.name]}`, source, { count: 4 });
          assert.deepEqual([got.finding.reason, got.elsewhere, got.maze], ["prints_path", undefined, maze]);
          const cellsOf = (steps) =>
            new Set(
              steps.flatMap(({ kind, row, col }) =>
                kind === "push" && !maze.walls[row * maze.cols + col] ? `${row},${col}` : [],
              ),
            );
          const pushed = cellsOf(got.steps);
          assert.deepEqual(
            [...cellsOf(stepsOf(maze, options).steps)].filter((cell) => !pushed.has(cell)),
            [],
          );
        }
      });
    }
  }
}

test("a counter-example's rows, put in the place of the program's, make it fail there", async () => {
  const source = readFileSync("tests/programs/own/13.py", "utf8");
  const { rows, elsewhere } = await judged("a.py", source);
  const pasted = await judged("a.py", source.replace(/(?<=plan = \[\n)[^\]]+/, rows));
  assert.deepEqual([pasted.finding.kind, pasted.finding.cell], [elsewhere.kind, elsewhere.cell]);
});

// The first line of each says what must be found of it: its reason, that on another maze, and its container.
for (const name of readdirSync("tests/programs/styles")) {
  test(`styles/${name}`, async () => {
    const source = readFileSync(`tests/programs/styles/${name}`, "utf8");
    const { finding, elsewhere, roles } = await judged(name, source, {
      input: /input: (.*)/.exec(source)?.[1].replaceAll("/", "\n"),
    });
    assert.deepEqual(
      [finding.reason, elsewhere?.reason ?? "-", roles.use ?? "-"],
      source.split("\n")[0].split(" ").slice(1, 4),
    );
  });
}
