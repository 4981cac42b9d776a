import { words as en } from "./en/index.ts";
import { words as zh } from "./zh/index.ts";

export type Words = typeof en;

/** The first is for a reader whose language is not here. */
export const languages: Words[] = [en, zh];
