// Reads a zip a file at a time, so that one huge or damaged file does not stand in the way of the others.
import type { FileEntry } from "@zip.js/zip.js";
import { refuse } from "../../wasm/engine/index.ts";
import { decodeText } from "./decode.ts";

export interface ZippedFile {
  name: string;
  /** `read` fails if there is more. */
  size: number;
  read(): Promise<Uint8Array>;
}

export const mostFiles = 50_000;

export const isZip = ([p, k, next]: Uint8Array): boolean => p === 0x50 && k === 0x4b && next < 8;

/** As an .xls or a .doc from before 2007 begins. */
export const isOldOfficeFile = ([first, second, third]: Uint8Array): boolean =>
  first === 0xd0 && second === 0xcf && third === 0x11;

const failed = (): never => refuse("bad_zip");

/** Windows writes names in the computer's own encoding. One name is too short to tell which, so they go together. */
async function namesOf(entries: FileEntry[], encoding?: string): Promise<string[]> {
  const isUnicode = (entry: FileEntry): unknown =>
    entry.bitFlag?.languageEncodingFlag || entry.extraFieldUnicodePath?.valid;
  const bytes = entries.flatMap((entry) => (isUnicode(entry) ? [] : [...entry.rawFilename.filter(Boolean), 0]));
  const others = (await decodeText(Uint8Array.from(bytes), encoding)).split("\0").values();
  return entries.map((entry) =>
    (isUnicode(entry) ? entry.filename : (others.next().value ?? entry.filename)).replaceAll("\\", "/"),
  );
}

/** In the zip's order. Two may have the same name. */
export async function filesInZip(zip: Blob | Uint8Array, encoding?: string): Promise<ZippedFile[]> {
  const { BlobReader, Uint8ArrayReader, ZipReader } = await import("./zip-reader.ts");
  const source = zip instanceof Uint8Array ? new Uint8ArrayReader(zip) : new BlobReader(zip);
  // Nothing is written to a disk, so no name can do harm.
  const reader = new ZipReader(source, { strictness: "tolerant", useWebWorkers: false, checkSignature: true });
  const entries: FileEntry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (!entry.directory && entries.push(entry) > mostFiles) break;
    }
  } catch {
    failed();
  }
  if (entries.length > mostFiles) refuse("too_many_files", "", mostFiles);
  const names = await namesOf(entries, encoding);
  return entries.map((entry, place) => ({
    name: names[place],
    size: entry.uncompressedSize,
    read: async () => new Uint8Array(await entry.arrayBuffer().catch(failed)),
  }));
}
