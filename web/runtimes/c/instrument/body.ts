import { type Access, type HookName, hookArguments, hookPrefix, type Operand, ringCounter } from "../sites.ts";
import { type Instruction, splitList, symbolIn, valueIn } from "./ir.ts";
import type { Unit } from "./unit.ts";

export function hookCall(name: HookName, values: (string | number)[]): string {
  const types = hookArguments[name].split(", ");
  return `  call void @${hookPrefix}${name}(${values.map((value, place) => `${types[place]} ${value}`).join(", ")})`;
}

/** One function, as it is written out again with its hooks. */
export class Body {
  readonly unit: Unit;
  readonly lines: string[] = [];
  readonly definitions = new Map<string, Instruction>();
  /** By the value that each gives. */
  readonly pointerLoads = new Map<string, Access>();
  private readonly operands = new Map<string, Operand>();
  private readonly uses = new Map<string, number>();
  private added = 0;

  constructor(unit: Unit, lines: string[]) {
    this.unit = unit;
    for (const value of lines.join("\n").match(/%[\w.]+/g) ?? []) this.uses.set(value, (this.uses.get(value) ?? 0) + 1);
  }

  hook(name: HookName, ...values: (string | number)[]): void {
    this.lines.push(hookCall(name, values));
  }

  /** Adds an instruction, and gives its value. */
  compute(instruction: string): string {
    const value = `%mw.${this.added++}`;
    this.lines.push(`  ${value} = ${instruction}`);
    return value;
  }

  toInt32(type: string, value: string): string {
    if (type === "i32") return value;
    const wider = Number(type.slice(1)) > 32 ? "trunc" : "sext";
    return this.compute(`${type === "ptr" ? "ptrtoint" : type === "i1" ? "zext" : wider} ${type} ${value} to i32`);
  }

  operand(value: string): Operand {
    const symbol = value[0] === "%" ? undefined : symbolIn(value);
    if (symbol) return this.unit.global(symbol);
    if (!this.operands.has(value)) this.operands.set(value, this.operands.size);
    return this.operands.get(value) ?? 0;
  }

  isUsed(value: string | undefined): boolean {
    return (this.uses.get(value ?? "") ?? 0) > 1;
  }

  isLocal(value: string): boolean {
    return this.definitions.get(value)?.opcode === "alloca";
  }

  /** The address of the variable that an integer comes from, as `top` in `top - 1` or `(top + 1) % n`; or "null". */
  counterOf(value: string): string {
    const { opcode = "", rest = "" } = this.definitions.get(value) ?? {};
    const [first = "", second = ""] = splitList(rest);
    if (opcode === "load") return valueIn(second);
    if (/^(sext|zext|trunc)$/.test(opcode)) return this.counterOf(first.split(" ")[1]);
    const isShift = /^(add|sub)$/.test(opcode) && /^-?\d+$/.test(second);
    if (isShift || opcode === "and") return this.counterOf(valueIn(first));
    if (opcode !== "srem" && opcode !== "urem") return "null";
    return this.counterOf(valueIn(first)).replace(/^null$/, `inttoptr (i32 ${ringCounter} to ptr)`);
  }
}
