// Reads LLVM's textual IR, as Clang writes it at -O0.

/** The items of a list, which ends with the text or at a closing bracket that it did not open. */
export function splitList(text: string): string[] {
  const items: string[] = [];
  let depth = 0;
  let start = 0;
  let at = 0;
  for (; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') at = Math.max(at, text.indexOf('"', at + 1));
    else if ("([{<".includes(letter)) depth++;
    else if (")]}>".includes(letter) && --depth < 0) break;
    else if (letter === "," && depth === 0) {
      items.push(text.slice(start, at).trim());
      start = at + 1;
    }
  }
  return [...items, text.slice(start, at).trim()].filter(Boolean);
}

/** "ptr noundef %x" gives "%x". A constant expression is kept whole. */
export const valueIn = (argument: string): string =>
  argument.match(/(?:getelementptr|inttoptr|ptrtoint) .*$|[%@]"[^"]*"$|\S+$/)?.[0] ?? "";

export const typeIn = (argument: string): string => argument.slice(0, argument.indexOf(" "));

/** The global that a value names, or that a constant expression starts from. */
export const symbolIn = (text: string): string | undefined => text.match(/@("[^"]*"|[-\w.$]+)/)?.[1];

export const isInteger = (type: string): boolean => /^i\d+$/.test(type);

/** A constant expression for a type's size, which leaves the layout to LLVM. */
export const sizeOf = (type: string): string => `ptrtoint (ptr getelementptr (${type}, ptr null, i32 1) to i32)`;

/** Strings escape their bytes as \XX. */
export const unquote = (text: string): string =>
  decodeURIComponent(text.replace(/^"|"$/g, "").replaceAll("%", "%25").replaceAll("\\", "%"));

export interface Instruction {
  result?: string;
  opcode: string;
  /** All after the opcode and its flags, without the metadata. */
  rest: string;
  /** The number of its debug location. */
  location?: string;
}

export function parseInstruction(line: string): Instruction | undefined {
  const flags = "(?:(?:inbounds|nuw|nusw|nsw|volatile|exact|nneg) )*";
  const parts = line.match(new RegExp(`^  (?:(%"[^"]*"|%\\S+) = )?(?:tail )?([a-z]+) ?${flags}(.*)$`));
  if (!parts) return undefined;
  const rest = parts[3].replace(/(, ![\w.]+ !\d+)+$/, "");
  return { result: parts[1], opcode: parts[2], rest, location: line.match(/!dbg !(\d+)/)?.[1] };
}
