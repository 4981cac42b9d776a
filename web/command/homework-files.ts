// The files that the homework commands read.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal, type WasmEngine } from "../../wasm/engine/index.ts";
import type { Assignment } from "../homework/class/assignment.ts";
import { checkHandedIn, type HandedIn, isClutter } from "../homework/class/marking/unpack.ts";
import { assignmentInFile, readAssignment } from "../homework/class/read-assignment.ts";
import { type Roster, readRoster } from "../homework/class/roster/roster.ts";
import { type Flags, languageFlag } from "./flags.ts";
import { complain, readFile } from "./io.ts";
import { wordError } from "./outcome.ts";

export const rosterFlags = ["encoding", "id-column"];

/** Several files are named on one line, so a refusal must say which it is about. */
async function naming<T>(file: string, flags: Flags, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const words = languageFlag(flags);
    throw new Error(`${file}: ${words.join(wordError(error, flags), words.command.hints[error.problem.code] ?? "")}`);
  }
}

/** From a file, or from a link that is given in a file's place. */
export function assignmentNamed(engine: WasmEngine, name: string, flags: Flags): Promise<Assignment> {
  return naming(name, flags, () => {
    if (name.includes("#") && !existsSync(name)) return readAssignment(engine, name);
    engine.checkTextSize(statSync(name).size);
    return assignmentInFile(engine, readFileSync(name));
  });
}

export async function rosterNamed(engine: WasmEngine, file: string, flags: Flags): Promise<Roster> {
  const roster = await naming(file, flags, async () =>
    readRoster(await readFile(engine, file, flags.encoding), flags["id-column"]),
  );
  const words = languageFlag(flags);
  for (const warning of roster.warnings) complain("warning", `${file}: ${words.problem(warning, 0)}`);
  return roster;
}

/** A folder stands for all the files in it. */
export function readHandedIn(names: string[]): HandedIn[] {
  const paths = names.flatMap((name) =>
    statSync(name).isDirectory()
      ? readdirSync(name, { recursive: true, encoding: "utf8" })
          .sort()
          .map((inner) => join(name, inner))
          .filter((path) => !isClutter(path) && statSync(path, { throwIfNoEntry: false })?.isFile())
      : name,
  );
  checkHandedIn(
    paths.length,
    paths.reduce((bytes, path) => bytes + statSync(path).size, 0),
  );
  return paths.map((name) => ({ name, bytes: readFileSync(name) }));
}
