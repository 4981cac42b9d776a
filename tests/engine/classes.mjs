// Made-up classes, with their files named, packed and printed as students and platforms do it.
import iconv from "iconv-lite";
import { drawingOf } from "../mazes.mjs";
import { rawZip } from "./homework-support.mjs";
import { engine, stepsOf } from "./support.mjs";

export function randomFrom(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

export const encodings = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text}`),
  (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  (text) => iconv.encode(text.replaceAll("\n", "\r\n"), "gbk"),
];

// In GBK, 谢伟 and 钱强 are valid UTF-8 as well.
const [families, givens] = [[..."谢钱张李王欧"], ["伟", "强", "小明", "雨桐", "玥", "三丰", "三"]];
const western = [
  ["Ann", "Bo", "José", "Mary Jane"],
  ["Lee", "O'Neil", "van Dijk"],
];

/** No two have the same name. */
export function studentsOf(random, size, { areChinese = false } = {}) {
  const names = families.flatMap((family) =>
    givens.map((given) => ({ name: family + given, inMoodle: `${given} ${family}` })),
  );
  for (const given of areChinese ? [] : western[0]) {
    for (const family of western[1]) names.push({ name: `${family}, ${given}`, inMoodle: `${given} ${family}` });
  }
  return Array.from({ length: size }, (_, place) => ({
    id: String(20240101 + place),
    ...names.splice(random.below(names.length), 1)[0],
  }));
}

export const rosterOf = (students) => `学号,姓名\n${students.map(({ id, name }) => `${id},"${name}"\n`).join("")}`;

const inside = (folder, files) => files.map(({ name, content }) => ({ name: folder + name, content }));

/** Each names the student in another way. Moodle's number is the ID of someone else. */
export const wrappings = [
  ({ id }, files) => inside(`${id}-`, files),
  ({ id, name }, files) => inside(`${id}${name}/实验3/`, files),
  ({ name }, files) => inside(`计科2班_${name}/`, files),
  ({ id }, files) => inside(`lab3_${id}\\`, files),
  ({ id }, files) => [{ name: `${id} (1).zip`, content: rawZip(files) }],
  ({ name }, files) => [{ name: `${name}.zip`, content: rawZip(inside("lab/", files)) }],
  ({ id, inMoodle }, files) => inside(`${inMoodle}_${Number(id) + 1}_assignsubmission_file/`, files),
  ({ inMoodle }, files) => inside(`${inMoodle}_517_assignsubmission_file_`, files),
  ({ name }, files) => inside(`${name.toLowerCase().replace(/\P{L}/gu, "")}_LATE_53_9001_`, files),
];

const cell = ({ row, col }, base = 0) => `(${row + base},${col + base})`;
const movesOf = (path, names) =>
  path
    .slice(1)
    .map(
      ({ row, col }, place) =>
        names[row > path[place].row ? 0 : row < path[place].row ? 1 : col > path[place].col ? 2 : 3],
    );

export function painted(maze, path, [wall, open, mark]) {
  const rows = drawingOf(maze)
    .split("\n")
    .map((row) => [...row].map((symbol) => (symbol === "#" ? wall : open)));
  for (const { row, col } of path) rows[row][col] = mark;
  return rows.map((row) => row.join("")).join("\n");
}

const prints = [
  (path) => path.map((each) => cell(each)).join(" "),
  (path) => path.map((each) => cell(each)).join("\n"),
  (path) => `迷宫的一条通路：\n${path.map((each) => cell(each, 1)).join("→")}\n请按任意键继续. . .`,
  (path) =>
    `Path:\n${path
      .toReversed()
      .map((each) => cell(each))
      .join(" <- ")}\n`,
  (path) => movesOf(path, "DURL").join(""),
  (path) => movesOf(path, "下上右左").join(" "),
  (path, maze) => painted(maze, path, "■□★"),
  (path, maze) =>
    `The maze:\n${drawingOf(maze)}\nPath: ${path.map((each) => cell(each)).join("->")}\n\n${painted(maze, path, "# *")}`,
];
export const printStyles = prints.length;

/** `change` may spoil the path before it is printed. */
export function printed(settings, student, round, style, { search = settings.search, change = (path) => path } = {}) {
  const maze = engine.exercise({ ...settings, student, round });
  return `${prints[style](change(stepsOf(maze, { search }).path), maze)}\n`;
}
