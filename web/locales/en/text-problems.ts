import type { ProblemWording } from "../problems.ts";

const sayWalls = "If that is wrong, say which symbols are walls.";

export const textProblems = {
  bad_encoding: () => "Some characters could not be decoded, as the file is not in Unicode. Save it as UTF-8.",
  spreadsheet_file: () =>
    "This file is in a program's own format, such as Excel's. If it is a spreadsheet, save it as CSV.",
  nested_too_deep: ({ a }) => `Brackets are nested more than ${a} deep. Give the maze's array alone.`,
  no_maze: () => "No maze was found. Give an array, a table of 0 and 1, or a drawing with # for walls.",
  not_a_grid: ({ text }) => `"${text}" does not look like a row of a maze. Give one row a line and one symbol a cell.`,
  no_open_cell: () => "Every cell is a wall. Say which symbols are walls.",
  several_grids: ({ a }) => `There are ${a} grids, and this one was read. If that is wrong, choose another.`,
  no_such_grid: ({ a, b }) => `There is no grid ${a}: the text has ${b === 1 ? "only one" : b}.`,
  several_starts: ({ a, b, c, cell }) =>
    `${a} cells are marked as the start, and ${cell(b, c)} was taken. Set the start to use another.`,
  several_exits: ({ a, b, c, cell }) =>
    `${a} cells are marked as the exit, and ${cell(b, c)} was taken. Set the exit to use another.`,
  unknown_symbol: ({ a: isKnown, text }) => {
    if (text === " ") return "An empty cell was read as open. If it is a wall, fill it in.";
    return `"${text}" ${isKnown ? "could mean several things here" : "is not a known symbol"}, and was read as open. ${sayWalls}`;
  },
  guessed_wall: ({ text }) => `"${text}" was read as a wall. ${sayWalls}`,
  guessed_exit: ({ text }) =>
    `"${text}" was read as the exit. If that is wrong, set the exit, or say that it is a wall.`,
  maybe_swapped: ({ text }) => `"${text}" was read as the start, but it may mark the exit. If so, set the ends.`,
  lone_wall: ({ text }) =>
    `The single "${text}" was read as a wall. If it marks the start or the exit, say which symbols are walls and set that end.`,
  wall_not_found: ({ text }) => `The wall symbol "${text}" is not in the maze. Check which symbols are walls.`,
  maybe_inverted: () =>
    "Walls and open cells may be the other way round here (1 was read as a wall). If so, say which symbols are walls.",
  key_disagrees: () =>
    "This key gives the numbers other meanings than they were read with. If it is right, set the walls or the ends by it.",
  size_disagrees: ({ a, b, c, d }) =>
    `The size is given as ${a} × ${b}, but the grid is ${c} × ${d}. Check for missing or extra cells.`,
  uneven_row: ({ a, b }) => `This row has ${a} cells where others have ${b}. Check it for missing or extra cells.`,
  rows_not_given: ({ a }) =>
    `The array is filled row by row, and only ${a} of its rows ${a === 1 ? "is" : "are"} written out. Check the others, or write out every row.`,
  empty_edge: () => "The empty rows or columns at the edge were read as open cells. If they are a margin, delete them.",
  unclosed: () => "A bracket is never closed. Check that the end of the maze is not missing.",
  elided: () => 'Part of the maze is left out with "...". Print it in full.',
  index_frame: () =>
    "The outer row and column look like numbering, not cells. Check the size, and remove them if it is wrong.",
  maybe_header: () =>
    "This line could be a header or a row of the maze. Check the size, and remove the line if it is a header.",
  ignored_line: ({ text }) =>
    `${text ? `"${text}"` : "An empty row"} was left out of the maze. If it is a row, make it like the others.`,
  ends_from_zero: () => "The start and exit were read as numbered from 0. If that is wrong, set them.",
  ends_in_code: ({ a, b, c, d, cell }) =>
    `The program seems to name another start or exit. ${cell(a, b)} and ${cell(c, d)} were taken: if that is wrong, set them.`,
  uneven_drawing: () => "The drawing's walls do not line up. Check it in a fixed-width font.",
} satisfies Partial<ProblemWording>;
