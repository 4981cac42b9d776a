import type { Language } from "../list.ts";

export function canRun(_language: Language): boolean {
  return typeof Worker === "function" && typeof DecompressionStream === "function";
}
