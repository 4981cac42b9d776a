// `mazewalk run`, on the solvers of tests/programs/.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isAll } from "../all.mjs";
import { folder, mazewalk, saved } from "./support.mjs";

const at = (name) => join("tests/programs", name);
const cases = JSON.parse(readFileSync(at("cases.json"), "utf8"));
// Between them: each language and container, a folder, GBK, a file that is opened, and each kind of verdict.
const quick = /0[36]|1[58]|23|27|32|36/;

for (const wanted of cases.filter(({ program }) => isAll || quick.test(program))) {
  test(`${wanted.program} is ${wanted.expect}: ${wanted.note}`, () => {
    const input = wanted.input ? ["--input", at(wanted.input)] : [];
    const { stdout, status } = mazewalk(["run", at(wanted.program), ...input, "--format", "json"]);
    const got = JSON.parse(stdout);
    assert.deepEqual([got.verdict, status], wanted.expect === "right" ? ["right", 0] : ["wrong", 1], got.message);
    assert.equal(got.counterExample !== null, wanted.expect === "latent");
    if (got.fault) assert.ok(wanted.faults.includes(got.fault.kind), got.message);
    if (got.fault && wanted.lines) assert.ok(wanted.lines.includes(got.fault.line), got.message);
    if (got.fault?.kind === "compile") return;
    assert.equal(got.maze, `${wanted.maze.replaceAll(" ", "\n")}\n`);
    assert.equal(got.container, wanted.container);
    const rows = wanted.maze.split(" ");
    const pushes = got.steps.filter(({ kind, row, col }) => kind === "push" && (rows[row]?.[col] ?? "#") !== "#");
    const cells = new Set(pushes.map(({ row, col }) => `${row},${col}`)).size;
    // The exit may be seen and not pushed.
    if (wanted.pushes) assert.ok(Math.abs(cells - wanted.pushes) <= 1, `${cells} cells are pushed`);
  });
}

test("a fault is told in either language, with the maze", () => {
  const { stdout } = mazewalk(["run", at("own/06.py")]);
  assert.match(stdout, /^Wrong\.\nLine 16 reads labyrinth\[-1\]\[7\], above the top row.*\n.*\n\nS\.{7}\n/);
  assert.match(
    mazewalk(["run", at("own/06.py"), "--lang", "zh"]).stdout,
    /^有错。\n第 16 行读取了 labyrinth\[-1\]\[7\]/,
  );
});

test("--mazes 0 tries no other, and --maze must be the program's own", () => {
  const latent = ["run", at("own/39.py"), "--mazes", "0"];
  const own = cases.find(({ program }) => program === "own/39.py").maze.replaceAll(" ", "\n");
  assert.equal(mazewalk([...latent, "--maze", saved("own.txt", own)]).status, 0);
  const other = mazewalk([...latent, "--maze", saved("other.txt", own.replace("S..#", "S.##"))]);
  assert.deepEqual([other.status, other.stdout.split("\n")[0]], [2, "Unsure."]);
});

test("a program that was given none of its input is not judged", () => {
  const { status, stdout } = mazewalk(["run", at("own/24.c")]);
  assert.equal(status, 2);
  assert.match(stdout, /^Unsure\.\nLine \d+ waits for input/);
});

test("what cannot be run is refused with its cause", () => {
  mkdirSync(join(folder, "empty"));
  for (const [args, cause] of [
    [[], /takes a program/],
    [[saved("Main.java", "class Main {}")], /cannot compile Java/],
    [[saved("blank.c", " \n")], /no program/],
    [[join(folder, "empty")], /no program/],
    [[saved("report.txt", "My report")], /does not look like a program/],
    [[saved("huge.py", "#".repeat(200_001))], /200,000 characters/],
    [[at("own/01.py"), at("own/03.c")], /one program at a time/],
    [[at("own/01.py"), "--mazes", "1001"], /--mazes/],
    [[at("own/01.py"), at("own/04.py")], /more than one program/],
    [[at("own/03.c"), at("own/07.c")], /more than one program/],
    [[saved("report.docx", "PK\x03\x04\0\0 main();")], /text/],
    [["nowhere.c"], /no file called/],
  ]) {
    const { status, stderr } = mazewalk(["run", ...args]);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("a program's own words cannot reach the terminal as controls", () => {
  const { stdout } = mazewalk(["run", saved("loud.py", 'raise ValueError("\\x1b[2Jgone")')]);
  assert.match(stdout, /gone/);
  assert.ok(!stdout.includes("\x1b"));
});
