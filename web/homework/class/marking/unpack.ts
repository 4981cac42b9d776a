// What was handed in, as texts: loose files, a course platform's zip, and the zips and documents inside that.
import { unzipSync } from "fflate";
import { type Problem, problemOf, Refusal, type Result, refuse } from "../../../../wasm/engine/index.ts";
import { decodeText } from "../../../files/text.ts";

export interface HandedIn {
  name: string;
  bytes: Uint8Array;
}

export interface Submission {
  /** With the zips and folders that it lay in. */
  name: string;
  text: Result<string>;
}

const mostFiles = 50_000;
const mostBytes = 256 * 2 ** 20;
const deepestZip = 3;

const isZip = ([p, k, next]: Uint8Array): boolean => p === 0x50 && k === 0x4b && next < 8;
/** Folders, and what macOS and Windows leave in them. */
export const isClutter = (name: string): boolean =>
  /\/$|(^|[/\\])(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/.test(name);
/** Word, Excel and LibreOffice save a zip of XML files. */
const isDocument = (names: string[]): boolean => names.includes("[Content_Types].xml") || names.includes("content.xml");

export function checkHandedIn(files: number, bytes: number): void {
  if (files > mostFiles) refuse("too_many_files", "", mostFiles);
  if (bytes > mostBytes) refuse("files_too_large", "", mostBytes / 2 ** 20);
}

/** An editor may put tags in the middle of a receipt, so they go without a trace, unless they end a line. */
function withoutMarkup(markup: string): string {
  const character = (_: string, hex: string, decimal: string): string =>
    hex || decimal ? String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number(decimal)) : " ";
  return markup
    .replace(/<(br\b|\/(\w+:)?(p|div|si|c)>)/gi, "\n$&")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(?:#x([\da-f]+)|#(\d+)|nbsp|shy);/gi, character);
}

export function* unpack(files: HandedIn[], encoding?: string): Generator<Submission> {
  const total = { files: 0, bytes: 0 };

  // The sizes are counted from the zip's own list, before anything is unpacked.
  function unzip(bytes: Uint8Array): Result<Record<string, Uint8Array>> {
    const listed = { ...total };
    let isHonest = true;
    const count = ({ size, originalSize }: { size: number; originalSize: number }): boolean => {
      // Nothing grows much by being packed, so such a member would unpack to more than it claims.
      isHonest &&= size < 1.1 * originalSize + 256;
      listed.files++;
      listed.bytes += originalSize;
      checkHandedIn(listed.files, listed.bytes);
      return false;
    };
    try {
      unzipSync(bytes, { filter: count });
      Object.assign(total, listed);
      const filenameDecoder = (name: Uint8Array): string => decodeText(name, encoding);
      if (isHonest) return { value: unzipSync(bytes, { filter: ({ name }) => !isClutter(name), filenameDecoder }) };
    } catch (error) {
      if (error instanceof Refusal) return { problem: error.problem };
    }
    return { problem: problemOf("bad_zip") };
  }

  function* open({ name, bytes }: HandedIn, depth: number): Generator<Submission> {
    const failed = (problem: Problem): Submission => ({ name, text: { problem } });
    if (!isZip(bytes)) {
      const text = decodeText(bytes, encoding);
      if (text.includes("\0") || text.startsWith("%PDF")) yield failed(problemOf("not_readable"));
      else yield { name, text: { value: /\.html?$/i.test(name) ? withoutMarkup(text) : text } };
      return;
    }
    const unzipped = depth < deepestZip ? unzip(bytes) : { problem: problemOf("bad_zip") };
    if (unzipped.problem) {
      // One student's zip is set aside, but without the only one there is no class to mark.
      if (depth === 0 && files.length === 1) throw new Refusal(unzipped.problem);
      yield failed(unzipped.problem);
      return;
    }
    const members = unzipped.value;
    const names = Object.keys(members);
    if (isDocument(names)) {
      const parts = names.filter((member) =>
        /^(content|word\/document|xl\/(sharedStrings|worksheets\/\w+))\.xml$/.test(member),
      );
      yield { name, text: { value: parts.map((member) => withoutMarkup(decodeText(members[member]))).join("\n") } };
      return;
    }
    for (const member of names) yield* open({ name: `${name}/${member}`, bytes: members[member] }, depth + 1);
  }

  for (const file of files) yield* open(file, 0);
}
