// Mends what other compilers accept and this one does not, going by its errors.
import type { CompilerError } from "./diagnostics.ts";
import { codeOf, rename } from "./source.ts";

const clash =
  /^(?:reference to|redefinition of|conflicting types for|static declaration of|typedef redefinition.*?) '(\w+)'/;

/** Gives the texts as they were if there is nothing to mend. */
export function repaired(texts: string[], errors: CompilerError[]): string[] {
  const code = codeOf(texts.join("\n"));
  const lines = texts.map((text) => text.split("\n"));
  const toRename = new Set<string>();
  const places = new Set<string>();
  // From the right, so that an edit moves none of the columns to come.
  for (const { file, line, column, message, involvesLibrary } of [...errors].sort((a, b) => b.column - a.column)) {
    if (!line || places.has(`${file}:${line}:${column}`)) continue;
    places.add(`${file}:${line}:${column}`);
    const text = lines[file][line - 1] ?? "";
    const edit = (from: RegExp, to: (found: string) => string) => {
      lines[file][line - 1] = text.slice(0, column - 1) + text.slice(column - 1).replace(from, to);
    };
    const name = involvesLibrary ? message.match(clash)?.[1] : undefined;
    // Renaming a global `size` would rename `v.size()` too.
    if (name && message.endsWith("ambiguous") && new RegExp(`(\\.|->)\\s*${name}\\s*\\(`).test(code))
      edit(/^/, () => "::");
    else if (name) toRename.add(name);
    // Every array starts as zeros here.
    else if (message.startsWith("variable-sized object may not be initialized"))
      edit(/=\s*(\{\s*)+(0|false)?(\s*\})+/, (found) => " ".repeat(found.length));
  }
  return lines.map((text) => (toRename.size ? rename(text.join("\n"), [...toRename]) : text.join("\n")));
}

/** Whether more of the library's headers might be all that it needs. */
export const mayLackHeader = ({ message }: CompilerError): boolean =>
  /undeclared identifier|no (member|template|type) named|unknown type|undefined template|incomplete type/.test(message);
