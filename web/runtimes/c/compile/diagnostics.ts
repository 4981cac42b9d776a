import type { Diagnostic } from "../../runtime.ts";
import { fileNumberOf, includesOf, originalText } from "./source.ts";

/** One of Clang's errors. Its column counts the UTF-16 units of the text that was compiled. */
export interface CompilerError {
  file: number;
  line: number;
  column: number;
  message: string;
  /** It, or one of its notes, points into a header that is not the student's. */
  involvesLibrary: boolean;
}

/** An error inside a library's template is placed on the first of the student's lines that its notes name. */
export function parseErrors(log: string, texts: string[]): CompilerError[] {
  const errors: CompilerError[] = [];
  for (const [, path, line, bytes, level, message] of log.matchAll(/^(.+?):(\d+):(\d+): (?:fatal )?(\w+): (.*)$/gm)) {
    if (level === "error") errors.push({ file: 0, line: 0, column: 0, message, involvesLibrary: false });
    const error = errors[errors.length - 1];
    const file = fileNumberOf(path);
    if (!error) continue;
    if (file === undefined) error.involvesLibrary = true;
    else if (!error.line) {
      const before = new TextEncoder().encode(lineOf(texts, file, Number(line))).slice(0, Number(bytes) - 1);
      Object.assign(error, { file, line: Number(line), column: new TextDecoder().decode(before).length + 1 });
    }
  }
  return errors.length ? errors : [{ file: 0, line: 0, column: 0, message: log.trim(), involvesLibrary: true }];
}

const lineOf = (texts: string[], file: number, line: number) => texts[file].split("\n")[line - 1] ?? "";

export function diagnosticOf(error: CompilerError, texts: string[]): Diagnostic {
  const { file, line } = error;
  const message = originalText(error.message);
  const column = line && originalText(lineOf(texts, file, line).slice(0, error.column - 1)).length + 1;
  const header = message.match(/^'(.*)' file not found/)?.[1];
  const name = message.match(/^(?:use of undeclared identifier|unknown type name) '(\w+)'(?!; did you mean)/)?.[1];
  // With no line, the compiler itself has failed or the fault is in a header of ours.
  const lacks = header ?? (name && isPlatformName(name, texts) ? name : line ? undefined : message.split("\n")[0]);
  return { file, line, column, message, ...(lacks && { lacks }) };
}

const platformFunctions =
  /^(_\w+|\w+_s|itoa|ltoa|str(rev|lwr|upr|n?icmp)|clrscr|gotoxy|text(color|background|attr)|delay|randomize|fork|popen|signal|(set|long)jmp|pthread_\w+|tc[gs]etattr)$/;

/** Whether a name that is missing here may be one that the student's own system has. */
export function isPlatformName(name: string, texts: string[]): boolean {
  const usesWindows = texts.some((text) => includesOf(text).includes("windows.h"));
  return platformFunctions.test(name) || (usesWindows && /^([A-Z][A-Z_\d]{2,}|([A-Z][a-z]+){2,}[AW]?)$/.test(name));
}

export function linkerDiagnostics(log: string): Diagnostic[] {
  const messages = [...log.matchAll(/(?:error|warning): (?:\S+\.o\)?: )?(.*)/g)].map(([, text]) => originalText(text));
  return [...new Set(messages.length ? messages : [log.trim()])].map((message) => {
    const isStudents = /^(undefined|duplicate) symbol/.test(message);
    const lacks = /memory too small/.test(message) ? "more memory" : message;
    return { file: 0, line: 0, column: 0, message, ...(!isStudents && { lacks }) };
  });
}
