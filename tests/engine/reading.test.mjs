// What happens to text on its way to the core. The kinds of maze text are tested in tests/core.
import assert from "node:assert/strict";
import { test } from "node:test";
import { classicArray, drawingOf } from "../mazes.mjs";
import { classic, engine, mazewalk } from "./support.mjs";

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

test("a file that is not UTF-8 is refused by its cause", () => {
  const { status, stderr } = mazewalk(["solve"], Buffer.from(`\uFEFF${classicArray}`, "utf16le"));
  assert.equal(status, 2);
  assert.match(stderr, /Save it as UTF-8/);
});
