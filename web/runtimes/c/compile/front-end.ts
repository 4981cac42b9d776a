// From the student's files to LLVM IR, as C or as C++.
import type { Diagnostic, SourceFile } from "../../runtime.ts";
import type { Clang } from "./clang.ts";
import { type CompilerError, diagnosticOf, parseErrors } from "./diagnostics.ts";
import { headersFor } from "./headers.ts";
import { mayLackHeader, repaired } from "./repairs.ts";
import { codeOf, includesOf, pathOf, prepare } from "./source.ts";

export interface Translation {
  /** Each file, as it was compiled. */
  texts: string[];
  isCpp: boolean;
  irs: string[];
  diagnostics: Diagnostic[];
}

const mostAttempts = 4;
const cppEnding = /\.(cpp|cc|cxx|c\+\+|hpp)$/i;
const cppCode = /\b(using\s+namespace|template\s*<|class\s+\w+\s*[:{]|public\s*:)|\w::\w/;

export async function translate(clang: Clang, files: SourceFile[]): Promise<Translation> {
  const texts = files.map(({ text }) => prepare(text, files));
  const included = texts.flatMap(includesOf);
  const numbers = [...files.keys()];
  const sources = numbers.filter((file) => !/\.(h|hpp)$/i.test(files[file].name) && !included.includes(pathOf(file)));
  const units = sources.length ? sources : numbers.slice(0, 1);

  const namesCpp = files.some(({ name }) => cppEnding.test(name));
  const readsAsCpp =
    texts.some((text) => cppCode.test(codeOf(text))) ||
    included.some((name) => /^([a-z_]+|bits\/.*|(io|f)stream\.h)$/.test(name));
  const isMixed = namesCpp && units.some((file) => /\.c$/i.test(files[file].name));
  if (isMixed && texts.some((text) => /extern\s*"C"/.test(text)))
    return translateAs(clang, texts, units, (file) => cppEnding.test(files[file].name));
  if (namesCpp || readsAsCpp) return translateAs(clang, texts, units, () => true);

  const asC = await translateAs(clang, texts, units, () => false);
  if (!asC.diagnostics.length) return asC;
  // A textbook's "C" often has references in it.
  const asCpp = await translateAs(clang, texts, units, () => true);
  return asCpp.diagnostics.length < asC.diagnostics.length ? asCpp : asC;
}

async function translateAs(
  clang: Clang,
  prepared: string[],
  units: number[],
  isCppFile: (file: number) => boolean,
): Promise<Translation> {
  const isCpp = units.some(isCppFile);
  let texts = prepared;
  let isGenerous = false;
  for (let attempt = 1; ; attempt++) {
    const irs: string[] = [];
    const errors: CompilerError[] = [];
    const sources = Object.fromEntries(texts.map((text, file) => [pathOf(file), text]));
    for (const unit of units) {
      const headers = headersFor(codeOf(texts.join("\n")), isCppFile(unit), isGenerous);
      const outcome = await clang.toIr(pathOf(unit), { ...sources, headers }, isCppFile(unit), isGenerous);
      if (outcome.made === undefined) errors.push(...parseErrors(outcome.errors, texts));
      else irs.push(outcome.made);
    }
    if (!errors.length) return { texts, isCpp, irs, diagnostics: [] };

    const mended = repaired(texts, errors);
    const isMended = mended.some((text, file) => text !== texts[file]);
    const wantsHeaders: boolean = isCpp && !isGenerous && errors.some(mayLackHeader);
    if (attempt === mostAttempts || !(isMended || wantsHeaders)) {
      // A header's error comes once for each unit that includes it.
      const distinct = new Map(errors.map((error) => [JSON.stringify(error), diagnosticOf(error, texts)]));
      return { texts, isCpp, irs: [], diagnostics: [...distinct.values()] };
    }
    if (isMended) texts = mended;
    else isGenerous = true;
  }
}
