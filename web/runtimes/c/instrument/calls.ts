import type { Call, CallKind } from "../sites.ts";
import type { Body } from "./body.ts";
import { type Instruction, isInteger, splitList, symbolIn, typeIn, valueIn } from "./ir.ts";
import type { Unit } from "./unit.ts";

const inputNames = /^(f?scanf|f?gets|getchar|f?getc|fread|getline|get|operator>>)$/;

/** `malloc(sizeof(Node*))` works by luck on a desktop, whose smallest block is larger than ours. */
const mallocPadding = 32;

export function watchCall(body: Body, instruction: Instruction, line: string): void {
  const { unit } = body;
  const { rest, result, location } = instruction;
  const callee = rest.match(/ (@"[^"]*"|[@%][-\w.$]+)\(/);
  const symbol = symbolIn(callee?.[1] ?? "") ?? "";
  let args = callee ? splitList(rest.slice((callee.index ?? 0) + callee[0].length)) : [];
  if (/^llvm\.mem(cpy|move|set)/.test(symbol)) watchCopy(body, args, line);
  else if (!callee || symbol.startsWith("llvm.")) body.lines.push(line);
  if (!callee || symbol.startsWith("llvm.")) return;

  const place = unit.locationOf(location);
  if (place && !unit.linkage.firstCalls.has(symbol)) unit.linkage.firstCalls.set(symbol, place);
  const integers = args.filter((argument) => isInteger(typeIn(argument)));
  const [first = "0", second = "1"] = integers.slice(0, 2).map((one) => body.toInt32(typeIn(one), valueIn(one)));
  const withArguments = (others: string[]) => line.replace(`(${args.join(", ")})`, () => `(${others.join(", ")})`);

  let written = line;
  if (symbol === "malloc" && integers.length === 1)
    written = withArguments([`i32 ${body.compute(`add i32 ${first}, ${mallocPadding}`)}`]);
  // Microsoft's versions take each buffer's size after it. Without the sizes, they are the standard's.
  if (/^[fs]?scanf_s$/.test(symbol))
    written = withArguments(args.filter((argument) => typeIn(argument) === "ptr")).replace("scanf_s(", "scanf(");

  const call = describe(unit, symbol.replace(/scanf_s$/, "scanf"), body.isUsed(result));
  if (args[0]?.includes(" sret(")) {
    call.returnedIn = body.operand(valueIn(args[0]));
    args = args.slice(1);
  }
  const site = unit.linkage.sites.calls.push(call) - 1;
  for (const argument of args.filter((one) => typeIn(one) === "ptr")) {
    const operand = body.operand(valueIn(argument));
    const isReference = argument.includes(" byval(") || (call.kind !== "own" && argument.includes(" dereferenceable("));
    call.pointers.push({ operand, isReference });
    body.hook("pass", operand, valueIn(argument));
  }
  const counter = call.name === "operator[]" || call.name === "at" ? body.counterOf(valueIn(integers[0] ?? "")) : "";
  body.hook("call", site, first, counter ? body.toInt32("ptr", counter) : second);
  body.lines.push(written);

  const type = result && rest.slice(0, callee.index).match(/(?:^| )(ptr|i\d+)(?: \(.*\))?$/)?.[1];
  if (result && type === "ptr") call.result = body.operand(result);
  body.hook("called", site, result && type ? body.toInt32(type, result) : 0);
}

/** A struct's assignment, an initialiser, or `memcpy` and its like. */
function watchCopy(body: Body, [to, from, length]: string[], line: string): void {
  const { accesses } = body.unit.linkage.sites;
  const size = body.toInt32(typeIn(length), valueIn(length));
  const source = typeIn(from) === "ptr" ? valueIn(from) : "null";
  if (source !== "null") body.hook("read", accesses.push({ pointer: body.operand(source) }) - 1, source, size);
  const site = accesses.push({ pointer: body.operand(valueIn(to)) }) - 1;
  body.hook("write", site, valueIn(to), size);
  body.lines.push(line);
  body.hook("written", site, source, "null");
}

function describe(unit: Unit, symbol: string, isResultUsed: boolean): Call {
  const { debug } = unit;
  const subprogram = unit.subprograms.get(symbol);
  const name = debug.get(subprogram, "name")?.match(/^operator(\W{1,2}(?=<|$)|.*)|^[^<]+/)?.[0] ?? nameIn(symbol);
  const call: Call = {
    kind: kindOf(unit, symbol, name),
    name,
    pointers: [],
    isConst: symbol.startsWith("_ZNK"),
    isResultUsed,
  };
  if (call.kind !== "library") return call;
  const [returned, first] = debug.list(debug.get(subprogram, "type"), "types");
  call.subject = debug.type(first).element;
  if (debug.hasFlag(first, "ObjectPointer")) call.self = call.subject;
  if (debug.type(returned).kind === "pointer") call.resultType = debug.type(returned).element;
  return call;
}

/** The members of strings and streams are compiled into the library, and so are known only by their symbols. */
function nameIn(symbol: string): string {
  const member = symbol.match(/^_ZNK?St3__2\d+basic_(?:string|istream)IcN.*?EE+(?:rs|2at|3get|7getline)E/)?.[0];
  return member?.replace(/rsE$/, "0operator>>E").match(/\d(\D+)E$/)?.[1] ?? symbol;
}

function kindOf(unit: Unit, symbol: string, name: string): CallKind {
  if (!symbol || unit.linkage.ownFunctions.has(symbol)) return "own";
  if (/^(malloc|calloc|realloc|_Zn[wa]m)$/.test(symbol)) return "allocate";
  if (/^(free|_Zd[la]Pvm?)$/.test(symbol)) return "free";
  return inputNames.test(name) && (!symbol.startsWith("_Z") || symbol.includes("istream")) ? "input" : "library";
}
