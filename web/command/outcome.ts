import { Refusal } from "../../wasm/engine/index.ts";
import { baseFlag, type Flags, languageFlag } from "./flags.ts";

export const exitStatus = { yes: 0, no: 1, badInput: 2 } as const;

export function wordError(error: unknown, flags: Flags): string {
  const words = languageFlag(flags);
  if (error instanceof Refusal) return words.problem(error.problem, baseFlag(flags));
  if (!(error instanceof Error)) return String(error);
  const { code, path = "" } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return words.command.noSuchFile(path);
  if (code === "EISDIR") return words.command.isFolder;
  return code?.startsWith("ERR_PARSE_ARGS") ? words.command.badFlag(error.message) : error.message;
}
