// Marks what student.c really prints, with and without its faults.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { exerciseTable } from "../mazes.mjs";
import { folder, mazewalk, saved } from "./support.mjs";

const maze = saved("exercise.txt", exerciseTable);

function outputOf(faults) {
  const flags = faults.split(" ").map((fault) => `-D${fault}`);
  execFileSync(process.env.CC ?? "cc", [...flags, "tests/engine/student.c", "-o", join(folder, "student")]);
  return saved(`${faults}.txt`, execFileSync(join(folder, "student")));
}

const cases = [
  ["SOUND", "match", /It matches\./],
  ["TRACE", "match", /It matches\./],
  ["SWAPPED", "illegal-path", /cause: row and column are swapped\. Allowing for that, it matches/],
  ["FROM_ONE", "illegal-path", /cause: rows and columns are numbered from 1\. Allowing for that, it matches/],
  ["REVERSED", "illegal-path", /cause: the path is printed in reverse/],
  ["SOUTH_FIRST", "other-path", /legal, but.*\(0,1\).*cause: the direction order is S /],
  ["TRACE NORTH_FIRST", "trace-differs", /\(-1,0\) on line 2 should be \(0,1\).*the direction order is N E S W/],
  [
    "SWAPPED FROM_ONE REVERSED",
    "illegal-path",
    /swapped; rows and columns are numbered from 1; the path is printed in reverse/,
  ],
  ["THROUGH_WALLS", "illegal-path", /\(0,2\) on line 1 is a wall\./],
  ["NEVER_BACKTRACKS", "missed-path", /there is no path, but there is one/],
  ["TRACE SILENT_AT_EDGE", "trace-differs", /should be \(-1,\d\)\.$/],
];

for (const [faults, outcome, message] of cases) {
  test(`${faults} is marked ${outcome}`, () => {
    const { status, stdout } = mazewalk(["check", maze, outputOf(faults), "--format", "json"]);
    const marking = JSON.parse(stdout);
    assert.deepEqual([marking.outcome, status], [outcome, outcome === "match" ? 0 : 1]);
    assert.match(marking.message, message);
  });
}

test("a course's own conventions are no fault", () => {
  assert.equal(
    mazewalk(["check", maze, outputOf("TRACE NORTH_FIRST FROM_ONE"), "--order", "N,E,S,W", "--base", "1"]).status,
    0,
  );
});

test("one unreadable output does not stop the marking of the rest", () => {
  const [crashed, sound] = [saved("crashed.txt", "Segmentation fault\n"), outputOf("SOUND")];
  const { status, stdout, stderr } = mazewalk(["check", maze, crashed, sound]);
  assert.deepEqual([status, stdout], [2, `${sound}: It matches.\n`]);
  assert.match(stderr, /crashed\.txt: No cells were found/);
});
