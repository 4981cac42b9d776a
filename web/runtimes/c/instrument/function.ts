import { originalText } from "../compile/source.ts";
import type { Access, OwnFunction } from "../sites.ts";
import { isScalar } from "../types.ts";
import { watchAddress } from "./addresses.ts";
import { Body } from "./body.ts";
import { watchCall } from "./calls.ts";
import { type Instruction, isInteger, parseInstruction, sizeOf, splitList, typeIn, valueIn } from "./ir.ts";
import type { Unit } from "./unit.ts";

const declaration = /^ {4}#dbg_declare\(ptr (%"[^"]*"|%[^,]+), !(\d+)/;

export function instrumentFunction(unit: Unit, header: string, lines: string[]): string {
  const { debug, linkage } = unit;
  const subprogram = header.match(/!dbg !(\d+)/)?.[1];
  const body = new Body(unit, lines);
  const own: OwnFunction = { name: originalText(debug.get(subprogram, "name") ?? ""), variables: [] };
  const parameters: string[] = [];
  // The prologue makes room for the variables, and stores the arguments.
  let prologueEnd = lines.findIndex((line, at) => at > 0 && !line.includes(" = alloca "));
  for (const [at, line] of lines.entries()) {
    const [, slot, node] = line.match(declaration) ?? [];
    if (!slot) continue;
    // An object that is passed by value, or built where it will be returned, is declared by a pointer to it.
    const store = line.includes("DW_OP_deref") ? lines.find((other) => other.includes(`, ptr ${slot}, `)) : undefined;
    const address = store?.match(/store ptr (\S+),/)?.[1] ?? slot;
    own.variables[body.operand(address)] = unit.variable(node);
    if (!debug.get(node, "arg")) continue;
    parameters.push(address);
    prologueEnd = at + 1;
  }

  const labels = new Set<string>();
  let lastLine = "";
  for (const [at, line] of lines.entries()) {
    if (at === prologueEnd) {
      body.hook("enter", linkage.sites.functions.push(own) - 1);
      const start = unit.locationOf(subprogram);
      for (const address of parameters) body.hook("parameter", body.operand(address), address);
      body.hook("begin");
      if (start) body.hook("line", start.file, start.line);
      for (const early of lines.slice(0, at)) watchDeclaration(body, own, early, parameters);
    }
    const instruction = parseInstruction(line);
    if (instruction?.result) body.definitions.set(instruction.result, instruction);
    if (line.startsWith("    #dbg_")) {
      if (at >= prologueEnd) watchDeclaration(body, own, line, parameters);
    } else if (!instruction || at < prologueEnd || instruction.opcode === "phi") {
      const label = line.match(/^(\S+):/)?.[1];
      if (label) labels.add(label);
      lastLine = "";
      body.lines.push(line);
    } else {
      lastLine = watchLine(body, instruction, lastLine);
      const targets = instruction.opcode === "br" ? [...line.matchAll(/label %([^\s,]+)/g)] : [];
      if (targets.some(([, target]) => labels.has(target))) body.hook("loop");
      watchInstruction(body, instruction, line);
    }
  }
  return [header, ...body.lines, "}"].join("\n");
}

function watchDeclaration(body: Body, own: OwnFunction, line: string, parameters: string[]): void {
  const address = line.match(declaration)?.[1];
  if (!address || parameters.includes(address) || !body.isLocal(address)) return;
  const operand = body.operand(address);
  const declared = own.variables[operand]?.type;
  if (!declared || isScalar(declared) || declared.kind === "pointer") return;
  const [type, count] = splitList(body.definitions.get(address)?.rest ?? "");
  const size = count.startsWith("i32 ") ? body.compute(`mul ${count}, ${sizeOf(type)}`) : sizeOf(type);
  body.hook("local", operand, address, size);
}

/** Gives the line that the function is now known to be on. */
function watchLine(body: Body, instruction: Instruction, lastLine: string): string {
  const location = body.unit.locationOf(instruction.location);
  if (!location) return lastLine;
  const { file, line, column } = location;
  // A closing brace is no step, though the jumps and destructors that end a block are placed on it.
  if (body.unit.linkage.sources[file][line - 1]?.[column - 1] === "}") return lastLine;
  if (lastLine !== `${file}:${line}`) body.hook("line", file, line);
  return `${file}:${line}`;
}

function watchInstruction(body: Body, instruction: Instruction, line: string): void {
  const { opcode, rest, result = "" } = instruction;
  const { sites } = body.unit.linkage;
  const [first = "", second = ""] = splitList(rest);
  if (opcode === "call") {
    watchCall(body, instruction, line);
    return;
  }
  if (opcode === "store") {
    watchStore(body, first, valueIn(second), line);
    return;
  }
  if (opcode === "load" && (first === "ptr" || !body.isLocal(valueIn(second)))) {
    const access: Access = { pointer: body.operand(valueIn(second)) };
    if (first === "ptr") body.pointerLoads.set(result, Object.assign(access, { value: body.operand(result) }));
    body.hook("read", sites.accesses.push(access) - 1, valueIn(second), sizeOf(first));
  } else if (opcode === "ret") {
    const pointer = typeIn(first) === "ptr" ? valueIn(first) : "null";
    body.hook("leave", body.operand(pointer), pointer);
  } else if (opcode === "icmp" && result.startsWith("%cmp")) {
    const [, type, left] = first.match(/^(?:eq|ne) (i\d+) (.*)/) ?? [];
    if (type) body.hook("test", sites.tests++, body.toInt32(type, left), body.toInt32(type, second));
  }
  body.lines.push(line);
  if (opcode === "getelementptr") watchAddress(body, instruction);
}

function watchStore(body: Body, stored: string, pointer: string, line: string): void {
  const value = valueIn(stored);
  const type = stored.slice(0, -value.length - 1);
  if (!/^(ptr|i\d+|float|double)$/.test(type)) {
    body.lines.push(line);
    return;
  }
  const access = { pointer: body.operand(pointer), value: type === "ptr" ? body.operand(value) : undefined };
  const site = body.unit.linkage.sites.accesses.push(access) - 1;
  body.hook("write", site, pointer, sizeOf(type));
  body.lines.push(line);
  body.hook("written", site, type === "ptr" ? value : "null", isInteger(type) ? body.counterOf(value) : "null");
}
