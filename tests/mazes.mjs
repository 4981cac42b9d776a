// The textbook mazes and their answers, for every suite that runs under Node.
const classicRows = [
  "11111111111",
  "10110001001",
  "10001010011",
  "10111011001",
  "10000000101",
  "11101010001",
  "10001010101",
  "11011100001",
  "10000001101",
  "11011010001",
  "11111111111",
];

export const classicArray = `int m[11][11] = {\n${classicRows.map((row) => `{${[...row]}}`).join(",\n")}\n};`;

export const classicLooks =
  "1,1 1,2 2,1 2,2 2,3 2,4 3,3 2,2 1,3 3,2 2,1 1,2 3,1 3,2 4,1 4,2 4,3 4,4 4,5 4,6 4,7 4,8 5,7 5,8 5,9 5,10 6,9 6,10 7,9 7,10 8,9 8,10 9,9".split(
    " ",
  );

export const classicPath = "1,1 2,1 3,1 4,1 4,2 4,3 4,4 4,5 4,6 4,7 5,7 5,8 5,9 6,9 7,9 8,9 9,9".split(" ");

export const exerciseTable = [
  "00100010",
  "00100010",
  "00001101",
  "01110010",
  "00010000",
  "01000101",
  "01111001",
  "11000101",
  "11000000",
]
  .map((row) => `${[...row].join(" ")}\n`)
  .join("");

export const nameOf = ({ row, col }) => `${row},${col}`;
export const inBrackets = (names, separator) => names.map((name) => `(${name})`).join(separator);

/** As the reader takes it: # and . with S and E. */
export function drawingOf({ rows, cols, walls, start, exit }) {
  const symbols = Array.from(walls, (wall) => (wall ? "#" : "."));
  symbols[exit.row * cols + exit.col] = "E";
  symbols[start.row * cols + start.col] = "S";
  return Array.from({ length: rows }, (_, row) => symbols.slice(row * cols, (row + 1) * cols).join("")).join("\n");
}
