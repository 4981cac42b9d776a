// What happens to text on its way to the core. The kinds of maze text are tested in tests/core.
import assert from "node:assert/strict";
import { test } from "node:test";
import { classicArray, drawingOf } from "../mazes.mjs";
import { classic, engine, mazewalk, saved } from "./support.mjs";

const fullWidth = (text) => text.replace(/[!-~]/g, (symbol) => String.fromCharCode(symbol.charCodeAt(0) + 0xfee0));
const messes = {
  "a byte order mark": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no-break and ideographic spaces": (text) => text.replace(/^/gm, "\u00A0\u3000"),
  "full-width forms": fullWidth,
  "a title and a code fence": (text) => `Exercise 3: the maze\n\n\`\`\`\n${text}\n\`\`\`\n\n`,
};

for (const [name, mess] of Object.entries(messes)) {
  test(`text with ${name} reads as clean text does`, () => {
    for (const text of [classicArray, drawingOf(classic)]) {
      assert.deepEqual(engine.read(mess(text)), { maze: classic, warnings: [] });
    }
  });
}

test("options say which symbols are walls and where the ends are", () => {
  const { maze } = engine.read("1 0 1\n1 1 1", { wall: "0", start: { row: 0, col: 2 }, exit: { row: 0, col: 0 } });
  assert.equal(drawingOf(maze), "E#S\n...");
});

test("a warning has its code, its line and its words", () => {
  assert.deepEqual(engine.read("0 1 0\n0 7 0").warnings, [
    {
      code: "unknown_symbol",
      line: 2,
      message:
        'Line 2: "7" is not a known symbol, and was read as open. If that is wrong, say which symbols are walls.',
    },
  ]);
});

test("text past a limit is refused", () => {
  assert.throws(() => engine.read("0".repeat(2 ** 26 + 1)), { code: "text_too_long" });
  assert.throws(() => engine.read("0 1\n".repeat(4097)), { code: "too_large" });
  assert.throws(() => engine.read(`${"[".repeat(17)}0${"]".repeat(17)}`), { code: "nested_too_deep", line: 1 });
});

const drawn = (text, ...flags) => mazewalk(["solve", "--format", "matrix", ...flags], text);

test("UTF-16 and GBK need no flag, and the flag overrules what is detected", () => {
  assert.equal(drawn(Buffer.from(`\uFEFF${classicArray}`, "utf16le")).stdout, drawn(classicArray).stdout);
  const [wall, open] = ["\xA1\xF6", "\xA1\xF5"]; // ■ and □ in GBK
  const gbk = Buffer.from(`${open}${wall}${open}\n${open}${open}${open}\n`, "latin1");
  assert.equal(drawn(gbk).stdout, "S#.\n**E\n");
  assert.match(drawn(gbk, "--encoding", "utf-8").stderr, /^mazewalk: error: .*--encoding gbk\n$/);
  assert.equal(drawn(gbk, "--encoding", "gbk").stdout, "S#.\n**E\n");
});

test("a spreadsheet's own file is told to be saved as CSV", () => {
  const signatures = { "maze.xlsx": "504b030414000600", "maze.xls": "d0cf11e0a1b11ae10000" };
  for (const [name, hex] of Object.entries(signatures)) {
    const { status, stderr } = mazewalk(["solve", saved(name, Buffer.from(hex, "hex"))]);
    assert.equal(status, 2);
    assert.match(stderr, /spreadsheet, save it as CSV/);
  }
});

test("one of several grids is chosen by its number", () => {
  const text = "0 1 0\n0 0 0\n\n0 0 1\n1 0 0";
  assert.equal(drawingOf(engine.read(text, { grid: 2 }).maze), "S.#\n#.E");
  assert.throws(() => engine.read(text, { grid: 3 }), { code: "no_such_grid" });
  assert.throws(() => engine.read(text, { grid: 0 }), { code: "bad_option" });
  assert.match(drawn(text, "--grid", "3").stderr, /no grid 3: the text has 2/);
});

for (const [text, flags, remedy, solved] of [
  ["1 0 0\n1 1 0\n0 1 1", [], "--wall 0", "S##\n**#\n#*E\n"],
  ["0 1 0\n0 0 0\n\n0 0 1\n1 0 0", [], "--grid 2", "S*#\n#*E\n"],
  ["XS**XX\nX...EX", [], '--wall "X,*"', "#S####\n#***E#\n"],
  ["0 0 1\n1 0 1\n1 0 2", [], "--start 0,0 --exit 2,2", "S*#\n#*#\n#*E\n"],
  ["m = [[0,1,0],[0,0,0]]\ngoal = (0, 2)", ["--base", "1", "--lang", "zh"], "--exit 1,3", "S#E\n***\n"],
]) {
  test(`a warning names ${remedy}, which settles it`, () => {
    assert.ok(drawn(text, ...flags).stderr.endsWith(` ${remedy}\n`));
    const { stdout, stderr } = drawn(text, ...flags, ...remedy.replaceAll('"', "").split(" "));
    assert.deepEqual([stdout, stderr], [solved, ""]);
  });
}
