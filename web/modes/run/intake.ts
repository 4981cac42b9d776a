// How files that are dropped or chosen become a draft.
import { decodeText } from "../../files/decode.ts";
import { plainText } from "../../files/plain-text.ts";
import { languageNameOf, type Obstacle, programOf } from "../../programs/program.ts";
import { limits, type SourceFile } from "../../runtimes/runtime.ts";
import { type Draft, isBlank } from "../../state/draft.ts";

const mostBytesInACharacter = 3;

/** The editor holds one kind of line end. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r+\n|\r/g, "\n");

/** What is past the limits is refused before any of it is read. */
export async function readFiles(files: File[]): Promise<SourceFile[] | Obstacle> {
  if (files.length > limits.files) return "too-many-files";
  if (files.reduce((sum, { size }) => sum + size, 0) > mostBytesInACharacter * limits.sourceLength) return "too-long";
  const read = async (file: File): Promise<SourceFile> => {
    const text = plainText(await decodeText(new Uint8Array(await file.arrayBuffer())));
    return { name: file.name, text: withPlainLineEnds(text) };
  };
  return Promise.all(files.map(read));
}

/** Headers, data and newer copies of its own files join the program in the editor. Any other source replaces it. */
function joins(draft: Draft, given: SourceFile[]): boolean {
  if (isBlank(draft)) return false;
  const isNewCopy = ({ name }: SourceFile): boolean => draft.files.some((file) => file.name === name);
  const isPart = (file: SourceFile): boolean => /\.h(pp)?$/i.test(file.name) || !languageNameOf(file);
  if (given.every(isNewCopy)) return true;
  // A lone file of any name may be source.
  const isLoneSource = given.length === 1 && !languageNameOf(given[0]) && programOf(given) !== "unknown-language";
  return !isLoneSource && given.every((file) => isNewCopy(file) || isPart(file));
}

/** A file that ends in .in is the program's input. */
export function withFiles(draft: Draft, all: SourceFile[]): Draft {
  const input = all.find(({ name }) => /\.in$/i.test(name));
  const given = all.filter((file) => file !== input);
  if (!joins(draft, given)) return { files: given, input: input?.text ?? "" };
  const byName = new Map([...draft.files, ...given].map((file) => [file.name, file]));
  return { files: [...byName.values()], input: input?.text ?? draft.input };
}
