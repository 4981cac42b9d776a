import { walkFlags } from "../flags.ts";
import { mazeFlags } from "../maze-file.ts";
import { check, checkFlags } from "./check.ts";
import { generate } from "./generate.ts";
import { solve } from "./solve.ts";

const solvingFlags = [...mazeFlags, ...walkFlags, "format"];

export const commands = new Map([
  ["solve", { run: solve, flags: solvingFlags }],
  ["check", { run: check, flags: [...solvingFlags, ...checkFlags] }],
  ["generate", { run: generate, flags: ["rows", "cols", "style", "seed", "loops", "format"] }],
]);
