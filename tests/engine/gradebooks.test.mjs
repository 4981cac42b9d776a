import assert from "node:assert/strict";
import { test } from "node:test";
import { example, receiptFor } from "../homework.mjs";
import { assignment, mark, refusal, zipped } from "./homework-support.mjs";
import { engine, saved } from "./support.mjs";

const receipt = (id, how) => receiptFor(engine, example.settings, id, how);
const work = saved(
  "work.zip",
  zipped({
    "a.txt": receipt("007"),
    "b.txt": receipt("BROE", { slips: 8 }),
    "c.txt": receipt("2024004"),
    "009.pdf": "%PDF",
  }),
);
const written = (format, roster) => mark(assignment, work, "--roster", saved("roster.csv", roster), "--format", format);
const linesOf = ({ stdout }) => stdout.slice(1).trimEnd().split("\r\n");

const canvasExport = (heading) => `Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,${heading},Current Score
    Points Possible,,,,,,10.00,(read only)
"Doe, A",53,007,adoe,,S1,,
=Roe,54,008,broe,,S1,,
"Poe, C",55,009,cpoe,,S2,7,
"Moe, D",56,010,dmoe,,S2,,
"Student, Test",57,,${"5f1c".repeat(10)},,S1,,
`;

test("Canvas's file has its columns and its IDs as they are, and names those whom it leaves out", () => {
  const result = written("canvas", canvasExport("HW1 (88)"));
  assert.deepEqual(linesOf(result), [
    "Student,ID,SIS User ID,SIS Login ID,Section,Maze homework",
    "Points Possible,,,,,100",
    '"Doe, A",53,007,adoe,S1,100',
    "'=Roe,54,008,broe,S1,94",
  ]);
  assert.match(result.stderr, /not on the roster: 2024004\..*looked at their work: 009 Poe, C\./s);
});

test("an assignment that Canvas has already keeps its column and its points", () => {
  const result = written("canvas", canvasExport("Maze homework (88)"));
  assert.deepEqual(
    linesOf(result).map((line) => line.split(",").pop()),
    ["Maze homework (88)", "10", "10", "9.4"],
  );
  assert.match(result.stderr, /out of its 10 points/);
});

test("a Canvas export with its names in two columns and no SIS User ID serves too", () => {
  const result = written("canvas", "LastName,FirstName,ID,SIS Login ID,Section\nRoe,B,54,broe,S1\n");
  assert.equal(linesOf(result)[2], "Roe B,54,,broe,S1,94");
});

test("Moodle's file has the roster's marked students alone", () => {
  const result = written(
    "moodle",
    "First name,Last name,ID number,Email address\nA,Doe,007,a@x.edu\nB,Roe,008,broe@x.edu\nD,Moe,010,d@x.edu\n",
  );
  assert.deepEqual(linesOf(result), ["ID number,Name,Maze homework", "007,A Doe,100", "008,B Roe,94"]);
  assert.match(result.stderr, /not on the roster: 2024004\./);
});

test("a student with no ID number is marked under their mail address, and named as left out of Moodle's file", () => {
  const roster = "Name,ID number,Email address\nA Doe,007,a@x.edu\nB Roe,,broe@x.edu\n";
  assert.equal(written("csv", roster).brief[1], "broe@x.edu B Roe 94 marked");
  const result = written("moodle", roster);
  assert.deepEqual(linesOf(result).slice(1), ["007,A Doe,100"]);
  assert.match(result.stderr, /column of IDs is empty: B Roe\./);
});

test("a platform's file is refused without a roster that it can be made from", () => {
  const plain = saved("plain.csv", "ID,Name\n007,Ann\n");
  assert.match(
    refusal("mark", assignment, work, "--roster", plain, "--format", "canvas"),
    /plain\.csv: .*an export of Canvas's gradebook/,
  );
  assert.match(refusal("mark", assignment, work, "--format", "moodle"), /--roster: .*needs a roster/);
  assert.match(refusal("mark", assignment, work, "--format", "excel"), /csv, canvas, moodle/);
});
