import { command as en } from "./en/command.ts";
import { command as zh } from "./zh/command.ts";

export type CommandWords = typeof en;

/** By language code. They are apart from the page's words, so that the page does not carry them. */
export const commandWords: Record<string, CommandWords> = { en, zh };
