// Adds calls of the tracer's hooks to the IR of the functions that the student wrote.
import { fileNumberOf } from "../compile/source.ts";
import { hookArguments, hookPrefix, Sites, startPrefix, type Variable } from "../sites.ts";
import { arrayOf, charType } from "../types.ts";
import { hookCall } from "./body.ts";
import { instrumentFunction } from "./function.ts";
import { symbolIn } from "./ir.ts";
import { type Linkage, type Location, Unit } from "./unit.ts";

export interface Instrumented {
  units: string[];
  sites: Sites;
  firstCalls: Map<string, Location>;
}

export function instrument(irs: string[], sources: string[]): Instrumented {
  const linkage: Linkage = {
    sites: new Sites(),
    sources: sources.map((text) => text.split("\n")),
    ownFunctions: new Set(),
    globals: new Map(),
    firstCalls: new Map(),
  };
  const units = irs.map((ir) => new Unit(ir, linkage));
  return { units: units.map(instrumentUnit), sites: linkage.sites, firstCalls: linkage.firstCalls };
}

function instrumentUnit(unit: Unit, number: number): string {
  const globals = withSeparateLiterals(unit.lines.filter((line) => line[0] === "@"));
  const start = globals.flatMap((line) => registerGlobal(unit, line));
  const code: string[] = [];
  for (let at = 0; at < unit.lines.length; at++) {
    const line = unit.lines[at];
    if (line.startsWith("define ") && unit.isOwn(symbolIn(line) ?? "")) {
      const end = unit.lines.indexOf("}", at);
      code.push(instrumentFunction(unit, line, unit.lines.slice(at + 1, end)));
      at = end;
    } else if (line[0] !== "@" && line[0] !== "!" && !line.startsWith("    #dbg_")) code.push(line);
  }
  const hooks = Object.entries(hookArguments).map(([name, types]) => `declare void @${hookPrefix}${name}(${types})`);
  const name = `${startPrefix}${number}`;
  const starter = [`define void @${name}() "wasm-export-name"="${name}" {`, ...start, "  ret void", "}"];
  return withoutMetadata([...code, ...globals, ...hooks, ...standardScans(unit), ...starter].join("\n"));
}

/** Calls of `scanf_s` become calls of `scanf`, which the unit may not have declared. */
const standardScans = ({ lines }: Unit): string[] =>
  lines
    .filter((line) => /^declare .*@[fs]?scanf_s\(/.test(line))
    .map((line) => line.replace("scanf_s(", "scanf("))
    .filter((line) => !lines.some((other) => other.startsWith("declare ") && symbolIn(other) === symbolIn(line)));

/** The debug information has been read, and would only slow the back end. */
const withoutMetadata = (ir: string): string => ir.replace(/(,? ![\w.]+ !\d+)+(?=( \{)?$)/gm, "");

/** Equal rows of a `const char*` table are one literal. Each gets its own, so that a `Swap` can make them differ. */
function withSeparateLiterals(globals: string[]): string[] {
  const copies: string[] = [];
  const changed = globals.map((line) =>
    line.replace(/ptr (@\.str[.\d]*)/g, (use, literal) => {
      const definition = globals.find((other) => other.startsWith(`${literal} = `));
      if (!definition) return use;
      const copy = `${literal}.copy${copies.length}`;
      copies.push(copy + definition.slice(literal.length));
      return `ptr ${copy}`;
    }),
  );
  return [...changed, ...copies];
}

function registerGlobal(unit: Unit, line: string): string[] {
  const symbol = symbolIn(line) ?? "";
  if (/ = (private|internal) /.test(line)) unit.declareStatic(symbol);
  const variable = globalIn(unit, line);
  if (!variable) return [];
  const operand = unit.global(symbol);
  unit.linkage.sites.globals[~operand] = variable;
  return [hookCall("global", [~operand, `@${symbol}`])];
}

function globalIn(unit: Unit, line: string): Variable | undefined {
  const length = line.match(/^@\.str\S* = .*?\[(\d+) x i8\]/)?.[1];
  if (length) return { ...unit.variable(undefined), type: { ...arrayOf(charType, Number(length)), isLiteral: true } };
  const node = unit.debug.get(line.match(/!dbg !(\d+)$/)?.[1], "var");
  return fileNumberOf(unit.debug.fileOf(node)) === undefined ? undefined : unit.variable(node);
}
