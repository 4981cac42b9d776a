// Holds every listing, and the program that Copy makes of it, to the engine's steps.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { describe, test } from "node:test";
import { isAll } from "../all.mjs";
import { probes, run, setUp, web } from "./programs.mjs";
import { engine, searches, stepsOf } from "./support.mjs";

const { notations, languages, tagOf, mostCellsInProgram } = web;
const [en, zh] = languages;

// Between them: both goals and bases, diagonals, a maze with no walls around it, and one with no path.
const cases = [
  { drawing: web.examples.li.rows, order: "N,E,S,W", words: en, base: 0, goal: "exit" },
  { drawing: "#S##### #..#..# #..#.E# #.....# #.#..## #####.#", order: "W,N,E,S,SE", words: zh, base: 1, goal: "edge" },
  { drawing: "S.#.. ..#.# .#... .##.E", order: "N,NE,E,SE,S,SW,W,NW", words: zh, base: 1, goal: "exit" },
  { drawing: "...#. .S.#E ..#..", order: "S,W,E,N", words: en, base: 0, goal: "exit" },
];

test("a copied program reads back as its maze, however odd that is", () => {
  const sameEnds = (cell) => `//\tmazewalk:\tstart\t${cell}\texit\t${cell}`;
  for (const drawing of ["S . E", "SE", "S E", "S.#E", `${sameEnds("0,0")} S`, `${sameEnds("1,1")} ### #S. #..`]) {
    for (const notation of notations.filter(({ program }) => program)) {
      const { maze, whole } = setUp(notation, "stack", false, { ...cases[0], drawing });
      assert.deepEqual(engine.read(whole.map(({ text }) => text).join("\n")), { maze, warnings: [] });
    }
  }
});

/** Each push and pop, and each path as it is found. */
function expectedOutput({ maze, options, base }) {
  const name = ({ row, col }) => `(${row + base},${col + base})`;
  const walk = engine.walk(maze, options);
  const lines = [];
  for (const step of walk) {
    if (step.kind === "push" || step.kind === "pop") lines.push(`${step.kind} ${name(step)}`);
    if (step.kind === "found") lines.push(walk.path().map(name).join("-->"));
  }
  if (!walk.stats().paths) lines.push("No Way Out!");
  walk.dispose();
  return lines;
}

const linesIn = (output) => output.trimEnd().split(/\r?\n/);

/** Where a step lights two lines, the first speaks for both. A comment cannot. */
function announcing(lines, { announce }) {
  return lines.map(({ text, tag }, place) => {
    const speaks = tag && tag !== "limit" && lines.findIndex((line) => line.tag === tag) === place;
    return { text: speaks ? announce(tag, text, lines[place - 1].text) : text };
  });
}

const listings = notations.flatMap((notation) =>
  searches.flatMap((search) =>
    [false, true]
      .filter((recursive) => notation.source(search, recursive, en))
      .map((recursive) => ({
        notation,
        search,
        recursive,
        title: `${search} as ${recursive ? "recursive " : ""}${notation.name}`,
        with: (example) => setUp(notation, search, recursive, example),
      })),
  ),
);

test("every notation has a loop for each search, and recursion for those whose stack is their calls", () => {
  assert.deepEqual(
    notations.map(({ name }) => name),
    ["pseudocode", "c", "cpp", "java", "python"],
  );
  for (const notation of notations) {
    const has = (recursive) =>
      searches.filter((search) => languages.every((words) => notation.source(search, recursive, words)));
    assert.deepEqual(has(false), searches);
    assert.deepEqual(has(true), ["stack", "stack-unmark", "all-paths"]);
  }
});

for (const listing of listings) {
  test(`${listing.title} has no mark left, and a line to light for each step`, () => {
    for (const example of cases.flatMap((each) => languages.map((words) => ({ ...each, words })))) {
      const { maze, listing: lines, whole = [], options } = listing.with(example);
      assert.doesNotMatch([...lines, ...whole].map(({ text }) => text).join("\n"), /\$|(\/\/|#)[?@]/);
      const steps = [undefined, 9].flatMap((budget) => stepsOf(maze, { ...options, budget }).steps);
      assert.deepEqual(
        steps.filter((step) => !lines.some(({ tag }) => tag === tagOf(step))),
        [],
      );
    }
  });
}

test("in Chinese, every comment of a listing is in Chinese", () => {
  for (const listing of listings.filter(({ notation }) => notation.program)) {
    const comments = listing
      .with(cases[1])
      .listing.flatMap(({ text }) => /(?:\/\/|\/\*|(?:^| )#) (.*)/.exec(text)?.[1] ?? []);
    assert.ok(comments.length > 2, listing.title);
    for (const comment of comments) assert.match(comment, /\p{Script=Han}/u, listing.title);
  }
});

describe("the whole programs", { concurrency: availableParallelism() }, () => {
  for (const [place, listing] of listings.filter(({ notation }) => notation.program).entries()) {
    const { name, program } = listing.notation;
    // The listings take the cases in turn, so that each language meets them all.
    const someOf = (examples) => (isAll ? examples : [examples[place % examples.length]]);

    test(`${listing.title} runs as it stands, moves as the engine does, and passes Check`, async () => {
      for (const example of someOf(cases)) {
        const made = listing.with(example);
        const output = await run(program.fileName, made.whole, program.run);
        assert.deepEqual(linesIn(output), expectedOutput(made));
        assert.equal(engine.check(made.maze, output, { ...made.options, base: made.base }).outcome, "match");
      }
    });

    test(`${listing.title} compiles without a warning, and runs the line that each step lights`, async () => {
      for (const example of someOf([cases[1], cases[3]])) {
        const { maze, whole, options } = listing.with(example);
        const output = await run(program.fileName, announcing(whole, probes[name]), probes[name].strictly);
        // A copy is popped before it can be seen to be marked.
        const tags = stepsOf(maze, options).steps.flatMap((step) =>
          tagOf(step) === "dropped" ? ["pop", "dropped"] : tagOf(step),
        );
        assert.deepEqual(
          linesIn(output).flatMap((line) => (line[0] === "@" ? line.slice(1) : [])),
          tags,
        );
      }
    });
  }

  for (const listing of listings.filter(({ notation, search }) => notation.program && search === "stack")) {
    test(`${listing.title} runs on the largest maze that Copy allows, with every cell on the stack`, async () => {
      const side = Math.sqrt(mostCellsInProgram[listing.recursive ? "recursive" : "loop"]);
      const rows = Array.from({ length: side }, () => ".".repeat(side));
      rows[0] = `S${rows[0].slice(1)}`;
      rows[side - 1] = side % 2 ? `${rows[1].slice(1)}E` : `E${rows[1].slice(1)}`;
      const made = listing.with({ ...cases[0], drawing: rows.join(" "), order: "E,W,S" });
      const { fileName, run: command } = listing.notation.program;
      assert.equal(
        linesIn(await run(fileName, made.whole, command))
          .at(-1)
          .split("-->").length,
        side * side,
      );
    });
  }
});
