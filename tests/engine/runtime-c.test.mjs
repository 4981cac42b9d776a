// What the C and C++ runtime compiles, and what it records. Most programs here take the case to try as their input,
// since a compile is slow and a run is not.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, describe, test } from "node:test";
import { unlessAll } from "../all.mjs";
import { compile, compileFixture, errorsOf, limits, run } from "./c-runtime.mjs";
import { web } from "./programs.mjs";
import { engine, searches } from "./support.mjs";

const waysIn = (name, pattern) =>
  [...readFileSync(`tests/programs/tracing/${name}`, "utf8").matchAll(pattern)].map(([, way]) => way);

for (const name of ["containers.c", "containers.cpp"]) {
  describe(`the pushes and takes of ${name}`, () => {
    before(() => compileFixture(name));
    for (const way of waysIn(name, /^ +(?:\{|WAY\()"([\w-]+)"/gm)) {
      test(way, () => {
        const { sequences, events, output, end } = run(way);
        const said = ({ moves }) =>
          moves.map(({ kind, values }) => `${kind === "push" ? "+" : "-"}${values} `).join("");
        const found = sequences.find((sequence) => said(sequence) === output);
        assert.equal(end.reason, "exit");
        assert.ok(found, [output, ...sequences.map((one) => `${one.name}: ${said(one)}`)].join("\n"));
        // The program prints each move just after it, so the two must take turns.
        const printed = (at) => events.findLast(({ kind }, other) => kind === "output" && other < at)?.values[0] ?? 0;
        assert.deepEqual(
          found.moves.map(({ at }) => printed(at) / "+1,1 ".length),
          [...found.moves.keys()],
        );
      });
    }
  });
}

const maze = ["110001", "110001", "010100"];
const other = ["100001", "011001", "010111"];

for (const [name, skip] of [["grids.c"], ["grids.cpp", unlessAll]]) {
  describe(`the grids of ${name}`, { skip }, () => {
    before(() => compileFixture(name));
    for (const way of new Set(waysIn(name, /(?:IS\(|way == )"([\w-]+)"/g))) {
      const at = (row, col, job) => run(`${way} ${row} ${col}\n${maze.join("\n")}\n`, job);
      const isFlat = way === "flat";
      const placeOf = (row, col) => (isFlat ? [0, row * 6 + col] : [row, col]);

      test(`${way}: its size and contents`, () => {
        const { lastAccess, output, end } = at(2, 5);
        const { grid } = lastAccess;
        assert.deepEqual([end.reason, output], ["exit", maze.join("")]);
        assert.deepEqual([grid.rows, grid.cols], isFlat ? [1, 18] : [3, way === "fgets" ? 8 : 6]);
        assert.deepEqual([lastAccess.row, lastAccess.col], placeOf(2, 5));
        const told = maze.map((line, row) =>
          line.replace(/./g, (_, col) => grid.cells.get(`${placeOf(row, col)}`) & 1),
        );
        assert.deepEqual(told, maze);
        assert.ok(grid.name);
      });

      test(`${way}: a cell outside it`, () => {
        const sides =
          isFlat || way === "cast"
            ? []
            : [
                [1, 8],
                [1, -1],
              ];
        for (const [row, col] of [[3, 0], [-1, 0], ...sides]) {
          const { end, lastAccess } = at(row, col);
          assert.deepEqual(
            [end.reason, lastAccess.kind, lastAccess.row, lastAccess.col],
            ["outside", "get", ...placeOf(row, col)],
          );
        }
      });

      test(`${way}: another maze in its place`, () => {
        const { events, lastAccess } = at(0, 0);
        const firstRead = events.findIndex(
          ({ kind, values }) =>
            kind === "get" && values[0] === events.findLast((last) => last.kind === "get").values[0],
        );
        const notBefore = events.slice(0, firstRead).filter(({ kind }) => kind === "line").length;
        const zero = lastAccess.grid.isText ? 48 : 0;
        const cells = maze.flatMap((line, row) =>
          [...line].flatMap((from, col) => [...placeOf(row, col), zero + Number(from), zero + Number(other[row][col])]),
        );
        assert.equal(at(0, 0, { swap: { notBefore, cells: Int32Array.from(cells) } }).output, other.join(""));
        assert.equal(
          at(0, 0, { swap: { notBefore, cells: Int32Array.from(cells).fill(7, 2, 3) } }).output,
          maze.join(""),
        );
      });
    }
  });
}

const exit = ["exit"];
const endings = {
  "endings.c": {
    above: ["index", "few", 8, 8],
    below: ["index", "few", -1, 8],
    parameter: ["index", "few", 8, 8],
    pairs: ["index", "pairs", 5, 5],
    heap: ["index", "moving", 3, 3],
    "heap-below": ["index", "moving", -1, 3],
    full: ["index", "stack", 20, 20],
    null: ["null"],
    divide: ["error", "division by zero"],
    abort: ["error", "abort"],
    deep: ["depth"],
    wide: ["depth"],
    memory: ["memory"],
    spin: ["steps"],
    print: ["output"],
    menu: ["input"],
    starved: ["input"],
    ...Object.fromEntries(["one-past", "from-one", "open", "bytes", "large", "wait", "exit"].map((way) => [way, exit])),
  },
  "endings.cpp": {
    top: ["empty", "cells"],
    pop: ["empty", "waiting"],
    back: ["empty"],
    index: ["index", "few", 3, 3],
    at: ["index", "few", -1, 3],
    memory: ["memory"],
    menu: ["input"],
    "one-past": exit,
    throw: ["unsupported", "catch"],
  },
};

for (const [name, cases] of Object.entries(endings)) {
  describe(`the ends of ${name}`, { skip: name.endsWith("pp") && unlessAll }, () => {
    before(() => compileFixture(name));
    for (const [way, expected] of Object.entries(cases))
      test(way, () => assert.deepEqual(Object.values(run(way).end).slice(0, expected.length), expected));

    if (name === "endings.cpp") {
      test("two pairs are one test", () => {
        const tests = run("pairs").events.filter(({ kind }) => kind === "test");
        assert.deepEqual(
          tests.map(({ values }) => values.slice(1)),
          [[1, 2, 3, 4]],
        );
      });
      return;
    }
    test("the limits are kept to the step and the letter", () => {
      assert.equal(run("spin", { steps: 500 }).events.filter(({ kind }) => kind === "line").length, 500);
      assert.equal(run("print").output.length, limits.outputLength);
      assert.equal(run("spin", {}, (steps) => steps === 99).end.reason, "time");
    });
    test("a run with a clock and a seed is the same each time", () => assert.deepEqual(run("wait"), run("wait")));
  });
}

test("lines, calls, variables, tests and output stand in their order", async () => {
  await compile({
    program: `#include <stdio.h>
      struct Cell { int r, c; }; int y1 = 7;
      void down(struct Cell *cell, int by) {
        cell->r += by;
      }
      int main() {
        struct Cell at = {1, 2};
        down(&at, 3);
        if (at.r == y1) return 1;
        printf("路\\n");
      }`,
  });
  const { events, names } = run();
  const told = events.map(({ kind, values: [first, ...rest] }) =>
    [kind, /call|variable/.test(kind) ? names[first] : /line|test|end/.test(kind) ? [] : (first ?? []), rest]
      .flat()
      .join(" "),
  );
  assert.deepEqual(told, [
    ...["variable y1 7 1", "call main", "line 6", "line 7", "variable at.r 1 0", "variable at.c 2 0", "line 8"],
    ...["call down 1 2 3", "variable by 3 0", "line 3", "line 4", "variable at.r 4 0", "return", "line 8"],
    ...["variable at.r 4 0", "line 9", "test 4 7", "line 10", "output 2 1", "return", "end 0 0 0"],
  ]);
});

test("coursework for Windows runs as it is written", async () => {
  await compile({
    "Main.c": `\ufeff#include "stdafx.h"\r
      #include <Windows.h>
      #include <conio.h>
      #include <malloc.h>
      #include "..\\lib\\STACK.H"
      int time, index, link;
      inline int twice(int n) { return 2 * n; }
      missing() {}
      void\u00a0main()\u3000{
        char name[9], copy[9], letter, line[20]; int n, m; FILE *file; COORD place = {0, 0};
        SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
        SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), place);
        gets(line);
        scanf_s("%s %c %d", name, sizeof name, &letter, 1, &n);
        strcpy_s(copy, 9, name);
        fopen_s(&file, "D:\\\\work\\\\Maze.TXT", "r");
        fscanf_s(file, "%d", &m);
        fscanf(fopen("other.txt", "r"), "%s", name);
        fprintf(fopen("out.txt", "w"), "lost");
        fprintf(stderr, "lost");
        missing(); push(); Sleep(9999); system("pause"); _getch();
        printf("%s|%s|%c|%d|%d|%s|%d", line, copy, letter, twice(n), m, name, top);
        return;
      }`,
    "stack.h": "int top; void push();",
    "stack.c": '#include "stack.h"\nvoid push() { top++; }',
  });
  const { output, end } = run("a b\r\nmaze x 4\r\n", { dataFiles: [{ name: "maze.txt", text: "5" }] });
  assert.deepEqual([output, end.reason], ["a b|maze|x|8|5|a|1", "exit"]);
});

test("a textbook's C with references is compiled as C++", async () => {
  await compile({
    program: '#include <stdio.h>\nvoid up(int &n) { n++; }\nmain() { int n = 1; up(n); printf("%d", n); }',
  });
  assert.equal(run().output, "2");
});

test("errors have their place, and say what is not the student's fault", async () => {
  const [syntax] = await errorsOf({ "a.c": '#include "b.h"\nint main() {}', "b.h": '\nchar *y1 = "路" int x;' });
  assert.deepEqual(syntax, { file: 1, line: 2, column: 15, message: "expected ';' after top level declarator" });
  const [header] = await errorsOf({ program: "#include <graphics.h>\nint main() {}" });
  assert.deepEqual([header.line, header.lacks], [1, "graphics.h"]);
  assert.deepEqual(await errorsOf({ program: "int main() {\n  solve();\n  clrscr();\n}" }), [
    { file: 0, line: 2, column: 3, message: "undefined reference to 'solve'" },
    { file: 0, line: 3, column: 3, message: "undefined reference to 'clrscr'", lacks: "clrscr" },
  ]);
  const [large] = await errorsOf({ program: "int maze[9000][9000];\nint main() { return maze[1][1]; }" });
  assert.equal(large.lacks, "more memory");
  assert.match((await errorsOf({ program: "int solve() {}" }))[0].message, /main/);
});

test("C++ that other compilers accept", { skip: unlessAll }, async () => {
  await compile({
    "main.cpp": `#include <iostream.h>
      #include <vector>
      #include <stack>
      #include "stack.cpp"
      int size = 2, count, time, move[4][2];
      int nothing() {}
      void main() {
        freopen("in.txt", "r", stdin);
        freopen("out.txt", "w", stdout);
        char text[9], *word = "a";
        int n;
        cin >> n;
        int seen[n][n] = {0};
        vector<int> row = {3, 1, 2};
        sort(row.begin(), row.end());
        stack own;
        own.push(row.size() + size + count + time + move[0][0] + seen[1][1]);
        nothing();
        sprintf_s(text, "%d", own.top);
        cout << text << row[0] << word;
      }`,
    "stack.h": "#pragma once\nstruct stack { int top; void push(int); };",
    "stack.cpp": '#include "stack.h"\nvoid stack::push(int n) { top = n; }',
  });
  assert.equal(run("3").output, "51a");
});

test("a queue's first entry may come from its initialiser", async () => {
  await compile({
    program: `int main() {
      int queue[20][2] = {{4, 0}}, front = 0, rear = 1;
      for (; front < rear; front++) {
        if (queue[front][1] == 2) continue;
        queue[rear][0] = 4;
        queue[rear][1] = queue[front][1] + 1;
        rear++;
      }
    }`,
  });
  const moves = run().sequences[0].moves.map(({ kind, values }) => `${kind} ${values}`);
  assert.deepEqual(moves, ["push 4,0", "push 4,1", "take 4,0", "push 4,2", "take 4,1", "take 4,2"]);
});

describe("the code panel's own programs", { skip: unlessAll }, () => {
  const [words] = web.languages;
  const drawing = "S...#\n.#...\n..#.#\n#.#.E\n";
  const order = ["S", "E", "N", "W"];
  const offsets = order.map((direction) => engine.internal.offsetOf(direction));
  const shared = { order, offsets, goal: "exit", base: 0, outline: engine.read(drawing).maze };

  for (const notation of web.notations.filter(({ name }) => name === "c" || name === "cpp")) {
    for (const search of searches) {
      for (const recursive of [false, true].filter((each) => notation.source(search, each, words))) {
        test(`${notation.name}, ${search}${recursive ? ", recursive" : ""}: each push is in the trace`, async () => {
          const conventions = { ...shared, recursive, traits: engine.internal.traitsOf(search) };
          const listing = web.linesOf(notation.source(search, recursive, words), conventions, words);
          const whole = web.wholeProgram(notation.program, listing, drawing, conventions, words);
          await compile({ program: whole.map(({ text }) => text).join("\n") });
          const { output, sequences, end } = run();
          const printed = [...output.matchAll(/^push \((\d,\d)\)/gm)].map(([, cell]) => cell).join(" ");
          // A heap's entry begins with its cost and its age.
          const told = sequences.flatMap(({ pushes }) =>
            [0, 2].map((at) => pushes.map((values) => values.slice(at, at + 2)).join(" ")),
          );
          assert.equal(end.reason, "exit");
          assert.ok(printed && told.includes(printed), [printed, ...told].join("\n"));
        });
      }
    }
  }
});
