// Makes coursework into text that Clang takes. No line moves.
import type { SourceFile } from "../../runtime.ts";

/** The compiler sees each file under its number, whatever letters its name has. */
export const pathOf = (file: number): string => `source-${file}`;

export function fileNumberOf(path: string): number | undefined {
  const number = path.match(/(?:^|\/)source-(\d+)$/)?.[1];
  return number === undefined ? undefined : Number(number);
}

export const baseName = (path: string): string => path.replace(/^.*[\\/]/, "").toLowerCase();

const renamedSuffix = "_mw_";

/** Takes the renaming back out of a name, a message or a part of a line. */
export const originalText = (text: string): string => text.replaceAll(renamedSuffix, "");

/** POSIX's headers take these names, and Microsoft's do not. No solver wants the functions. */
const posixNames = ["y0", "y1", "yn", "j0", "j1", "jn", "index", "rindex", "link", "pipe", "access", "gamma", "pause"];

const comment = /\/\/.*|\/\*[\s\S]*?\*\//;
const literal = /R"(?<fence>[^\s(]*)\([\s\S]*?\)\k<fence>"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const include = /^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]/gm;
const notCode = new RegExp(`${include.source}|${comment.source}|${literal.source}`, "gm");

/** The text with its comments, literals and `#include` lines blanked. */
export const codeOf = (text: string): string => text.replace(notCode, (found) => found.replace(/[^\n]/g, " "));

/** Replaces what a pattern finds in the code alone. */
function replaceInCode(text: string, pattern: RegExp, replace: (found: string) => string): string {
  let result = "";
  let done = 0;
  for (const { 0: found, index } of codeOf(text).matchAll(pattern)) {
    result += text.slice(done, index) + replace(text.slice(index, index + found.length));
    done = index + found.length;
  }
  return result + text.slice(done);
}

/** Gives the student's uses of these names another spelling than the library's. */
export function rename(text: string, names: string[]): string {
  const pattern = new RegExp(`(?<!std\\s*::\\s*)\\b(${names.join("|")})\\b`, "g");
  return replaceInCode(text, pattern, (name) => name + renamedSuffix);
}

export const includesOf = (text: string): string[] => [...text.matchAll(include)].map(([, name]) => name);

export function prepare(source: string, files: SourceFile[]): string {
  let text = source
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    // A page that shows code turns its spaces into these, in literals too.
    .replaceAll("\u00a0", " ");
  text = replaceInCode(text, /[\u1680\u2000-\u200d\u202f\u205f\u2060\u3000\ufeff]/g, () => " ");
  text = replaceInCode(text, /\bvoid(?=\s+(main|_tmain)\s*\()/g, () => "int ");
  text = replaceInCode(text, /(?<=(^|[;}]|#.*\n)\s*)main(?=\s*\([^)]*\)\s*\{)/g, () => "int main");
  text = text.replace(include, (line, name: string) => {
    const file = files.findIndex((other) => baseName(other.name) === baseName(name));
    if (file >= 0) return `#include "${pathOf(file)}"`;
    return line.replace(name, () => name.trim().replace(/\\+/g, "/").toLowerCase());
  });
  return rename(text, posixNames);
}
