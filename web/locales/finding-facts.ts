export interface Limits {
  files: number;
  sourceLength: number;
  steps: number;
  depth: number;
  memoryBytes: number;
  outputLength: number;
  runSeconds: number;
}

/** What a sentence about a student's run is made from. */
export interface Facts {
  /** Such as "Line 31". */
  line: string;
  cell: string;
  exit: string;
  /** Of an array or a container, or else the language's own message. */
  name: string;
  numbers: number[];
  direction: string;
  /** What Check says is wrong with the output. */
  answer: string;
  limits: Limits;
}

/** The numbers are the subscripts and then the side of the maze, from the top clockwise. A flat array has one subscript. */
export function subscripted({ name: given, numbers: [first, second, side] }: Facts): string {
  const name = given || "maze";
  return side >= 4 ? `${name}[${first}]` : `${name}[${first}][${second}]`;
}
