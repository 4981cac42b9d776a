import type { Diagnostic, SourceFile } from "../../runtime.ts";
import { instrument } from "../instrument/program.ts";
import type { Location } from "../instrument/unit.ts";
import { isProvided } from "../run/console.ts";
import type { Program } from "../run/execute.ts";
import { hookPrefix } from "../sites.ts";
import type { Clang } from "./clang.ts";
import { isPlatformName, linkerDiagnostics } from "./diagnostics.ts";
import { translate } from "./front-end.ts";
import { codeOf, originalText } from "./source.ts";

export async function build(clang: Clang, files: SourceFile[]): Promise<Program | Diagnostic[]> {
  const { texts, isCpp, irs, diagnostics } = await translate(clang, files);
  if (diagnostics.length) return diagnostics;
  const mains = irs.filter((ir) => /^define .*@(main|__main_argc_argv)\(/m.test(ir)).length;
  if (!mains) return [{ file: 0, line: 0, column: 0, message: "undefined reference to 'main'" }];

  const { units, sites, firstCalls } = instrument(irs, texts);
  // Older C compilers make one variable of an `int top;` in a header that several files include.
  const link = (irs: string[]) => clang.link(irs, isCpp, !isCpp && mains === 1);
  let linked = await link(units);
  // The student's variable `open` or `read` has the name of a function that the library calls.
  const clashes = linked.made
    ? []
    : [...linked.errors.matchAll(/symbol type mismatch: (\w+)/g)].map(([, name]) => name);
  const clash = new RegExp(`@(${clashes.join("|")})(?![\\w.$])`, "g");
  if (clashes.length) linked = await link(units.map((ir) => ir.replace(clash, "@$1.own")));
  if (!linked.made) return linkerDiagnostics(linked.errors);
  const module = await WebAssembly.compile(linked.made);

  const code = codeOf(texts.join("\n"));
  const missing = WebAssembly.Module.imports(module)
    .filter(({ module, name }) => module === "env" && !name.startsWith(hookPrefix) && !isProvided(name))
    .map(({ name }) => undefinedFunction(name, firstCalls.get(name), texts));
  return missing.length ? missing : { module, sites, catches: /\bcatch\s*\(/.test(code) };
}

function undefinedFunction(symbol: string, call: Location | undefined, texts: string[]): Diagnostic {
  const name = originalText(demangled(symbol));
  const lacks = isPlatformName(name, texts) || /^_ZN?K?St/.test(symbol);
  const place = call ?? { file: 0, line: 0, column: 0 };
  return { ...place, message: `undefined reference to '${name}'`, ...(lacks && { lacks: name }) };
}

/** The names at the start of a C++ symbol, each of which follows its length. */
function demangled(symbol: string): string {
  const names: string[] = [];
  let rest = symbol.match(/^_ZN?K?L?(.*)/)?.[1] ?? "";
  for (let length = Number.parseInt(rest, 10); length > 0; length = Number.parseInt(rest, 10)) {
    rest = rest.slice(String(length).length);
    names.push(rest.slice(0, length));
    rest = symbol.startsWith("_ZN") ? rest.slice(length) : "";
  }
  return names.join("::") || symbol;
}
