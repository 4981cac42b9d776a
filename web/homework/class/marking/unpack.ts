// What was handed in, as texts: loose files, a course platform's zip, and the zips and documents inside that.
import { csvFormatRows } from "d3-dsv";
import { problemOf, Refusal, type Result, refuse } from "../../../../wasm/engine/index.ts";
import { decodeText } from "../../../files/decode.ts";
import { filesInZip, isOldOfficeFile, isZip, mostFiles, type ZippedFile } from "../../../files/unzip.ts";

export interface HandedIn {
  name: string;
  size: number;
  open(): Promise<Blob>;
}

/** One file that is not a zip, or that could not be opened as one. */
export interface Submission {
  /** With the zips and folders that it lay in. */
  name: string;
  text: Result<string>;
}

const megabyte = 2 ** 20;
const largestText = 16 * megabyte;
/** What a zip may unpack to. One within it is a student's, and what they waste must not cost the others. */
const allowedBytes = { outer: 4096 * megabyte, inner: 256 * megabyte };
const deepestZip = 3;

interface Place {
  depth: number;
  allowance: { files: number; bytes: number; most: number };
  encoding: string | undefined;
}

/** What macOS and Windows leave in folders. */
export const isClutter = (name: string): boolean =>
  /(^|[/\\])(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/.test(name);

function checkTextSize(size: number): void {
  if (size > largestText) refuse("file_too_large", "", largestText / megabyte);
}

function checkSize({ name, size }: { name: string; size: number }): void {
  if (!/\.(zip|docx|xlsx|od[ts])$/i.test(name)) checkTextSize(size);
}

function submissionOf(name: string, value: string): Submission {
  checkTextSize(value.length);
  return { name, text: { value } };
}

/** An editor may put tags in the middle of a receipt, so they go without a trace, unless they end a line. */
function withoutMarkup(markup: string): string {
  const named: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', nbsp: " ", shy: "" };
  const character = (_: string, hex: string, decimal: string, name: string): string =>
    name ? named[name.toLowerCase()] : String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number(decimal));
  return markup
    .replace(/<((\w+:)?br\b|\/(\w+:)?(p|div|tr)>)/gi, "\n$&")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(?:#x([\da-f]+)|#(\d+)|(lt|gt|amp|quot|nbsp|shy));/gi, character);
}

/** A line for each row, as if it had been saved as CSV. */
async function textOfWorkbook(content: Blob | Uint8Array): Promise<string> {
  const { sheetsIn } = await import("../../../files/workbook.ts");
  const bytes = content instanceof Uint8Array ? content : new Uint8Array(await content.arrayBuffer());
  const sheets = await sheetsIn(bytes, mostFiles).catch(() => refuse("not_readable"));
  return csvFormatRows(sheets.flatMap(({ rows }) => rows));
}

async function textOf(name: string, bytes: Uint8Array, encoding?: string): Promise<string> {
  if (isOldOfficeFile(bytes)) return textOfWorkbook(bytes);
  const text = await decodeText(bytes, encoding);
  // A C program may print a zero byte, but only a file that is no text has other such bytes too.
  const printed = text.replaceAll("\0", "");
  const isBinary = printed !== text && /\p{Cc}/u.test(printed.replace(/\s/g, "").replaceAll("\x1B", ""));
  if (isBinary || text.startsWith("%PDF")) refuse("not_readable");
  return /\.html?$/i.test(name) ? withoutMarkup(printed) : printed;
}

/** Word, Excel and LibreOffice save a zip of XML files. */
const isPartOfDocument = ({ name }: ZippedFile): boolean =>
  ["[Content_Types].xml", "META-INF/manifest.xml"].includes(name);

async function textOfDocument(zip: Blob | Uint8Array, members: ZippedFile[], isWorkbook: boolean): Promise<string> {
  const parts = members.filter(({ name }) => isWorkbook || ["content.xml", "word/document.xml"].includes(name));
  // Markup takes far more room than the text in it.
  if (parts.reduce((sum, { size }) => sum + size, 0) > allowedBytes.inner)
    refuse("zip_too_large", "", allowedBytes.inner / megabyte);
  if (isWorkbook) return textOfWorkbook(zip);
  return parts.length ? withoutMarkup(await decodeText(await parts[0].read(), "utf-8")) : refuse("not_readable");
}

async function* inZip(
  name: string,
  zip: Blob | Uint8Array,
  { depth, allowance: outer, encoding }: Place,
): AsyncGenerator<Submission> {
  if (depth === deepestZip) refuse("bad_zip");
  const members = (await filesInZip(zip, encoding)).filter((member) => !isClutter(member.name));
  if (!members.length) refuse("empty_zip");
  if (members.some(isPartOfDocument))
    return yield submissionOf(name, await textOfDocument(zip, members, /\.(xls.?|ods)$/i.test(name)));
  const allowance = depth > 1 ? outer : { files: 0, bytes: 0, most: depth ? allowedBytes.inner : allowedBytes.outer };
  if (allowance.files + members.length > mostFiles) refuse("too_many_files", "", mostFiles);
  allowance.files += members.length;
  for (const member of members) {
    const read = (): Promise<Uint8Array> => {
      checkSize(member);
      if (member.size > allowedBytes.inner) refuse("file_too_large", "", allowedBytes.inner / megabyte);
      if (allowance.bytes + member.size > allowance.most) refuse("zip_too_large", "", allowance.most / megabyte);
      allowance.bytes += member.size;
      return member.read();
    };
    yield* open(`${name}/${member.name}`, read, { depth: depth + 1, allowance, encoding });
  }
}

/** Whatever goes wrong here is the fault of this one file. */
async function* open(name: string, read: () => Promise<Blob | Uint8Array>, place: Place): AsyncGenerator<Submission> {
  try {
    const content = await read();
    if (content instanceof Uint8Array && !isZip(content))
      yield submissionOf(name, await textOf(name, content, place.encoding));
    else yield* inZip(name, content, place);
  } catch (error) {
    yield { name, text: { problem: error instanceof Refusal ? error.problem : problemOf("not_opened") } };
  }
}

/** Each file gives one submission at least. */
export async function* unpack(files: HandedIn[], encoding?: string): AsyncGenerator<Submission> {
  if (files.length > mostFiles) refuse("too_many_files", "", mostFiles);
  for (const file of files) {
    const read = async (): Promise<Blob | Uint8Array> => {
      checkSize(file);
      const blob = await file.open();
      // A class's zip may be too large to hold in memory.
      return file.size > largestText ? blob : new Uint8Array(await blob.arrayBuffer());
    };
    yield* open(file.name, read, { depth: 0, allowance: { files: 0, bytes: 0, most: 0 }, encoding });
  }
}
