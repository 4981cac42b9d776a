// A pack holds a language's files, each gzipped. The build says where each is, so only its own packs can be read.
import { buf as crc32 } from "crc-32";
import packs from "#packs";
import type { Language } from "./list.ts";
import type { PackFiles } from "./runtime.ts";

export const packBytes = ({ name }: Language): number => packs[name].bytes;

/** False for a pack of another language or release, and for one that is damaged. */
export function isPackOf({ name }: Language, bytes: Uint8Array): boolean {
  return bytes.length === packs[name].bytes && crc32(bytes) === packs[name].checksum;
}

/** They are still gzipped. */
export function filesIn({ name }: Language, pack: Uint8Array<ArrayBuffer>): PackFiles {
  return Object.fromEntries(packs[name].files.map(([file, start, end]) => [file, pack.subarray(start, end)]));
}
