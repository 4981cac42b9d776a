import { fileNumberOf, originalText } from "../compile/source.ts";
import type { Operand, Sites, Variable } from "../sites.ts";
import { DebugInfo } from "./debug-info.ts";
import { symbolIn } from "./ir.ts";

/** What all of a program's units share while they are instrumented. */
export interface Linkage {
  sites: Sites;
  /** The lines of each of the program's files. */
  sources: string[][];
  /** The symbols of the functions that the student wrote. */
  ownFunctions: Set<string>;
  globals: Map<string, Operand>;
  /** Where each symbol is first called. */
  firstCalls: Map<string, Location>;
}

export interface Location {
  file: number;
  line: number;
  column: number;
}

/** One compiled source file. */
export class Unit {
  readonly lines: string[];
  readonly debug: DebugInfo;
  readonly linkage: Linkage;
  /** The debug node of each function that it defines, the library's templates among them. */
  readonly subprograms = new Map<string, string | undefined>();
  private readonly statics = new Map<string, Operand>();

  constructor(ir: string, linkage: Linkage) {
    this.lines = ir.split("\n");
    this.debug = new DebugInfo(this.lines);
    this.linkage = linkage;
    for (const line of this.lines) {
      if (!line.startsWith("define ")) continue;
      const symbol = symbolIn(line) ?? "";
      this.subprograms.set(symbol, line.match(/!dbg !(\d+)/)?.[1]);
      if (this.isOwn(symbol)) linkage.ownFunctions.add(symbol);
    }
  }

  isOwn(symbol: string): boolean {
    const node = this.subprograms.get(symbol);
    return fileNumberOf(this.debug.fileOf(node)) !== undefined && !this.debug.hasFlag(node, "Artificial");
  }

  locationOf(node: string | undefined): Location | undefined {
    const file = fileNumberOf(this.debug.fileOf(node));
    const line = Number(this.debug.get(node, "line"));
    return file !== undefined && line ? { file, line, column: Number(this.debug.get(node, "column")) } : undefined;
  }

  /** Makes a symbol this unit's own, whatever other units call by that name. */
  declareStatic(symbol: string): void {
    this.statics.set(symbol, this.newGlobal());
  }

  global(symbol: string): Operand {
    const { globals } = this.linkage;
    const operand = this.statics.get(symbol) ?? globals.get(symbol) ?? this.newGlobal();
    if (!this.statics.has(symbol)) globals.set(symbol, operand);
    return operand;
  }

  /** The compiler's own variables, such as those of a range-for, have no name. */
  variable(node: string | undefined): Variable {
    const name = originalText(this.debug.get(node, "name") ?? "").replace(/^__.*/, "");
    return { id: ++this.linkage.sites.variables, name, type: this.debug.type(this.debug.get(node, "type")) };
  }

  private newGlobal(): Operand {
    return ~(this.linkage.sites.globals.push(undefined) - 1);
  }
}
