import type { Body } from "./body.ts";
import { type Instruction, sizeOf, splitList, typeIn, valueIn } from "./ir.ts";

/** Follows a `getelementptr`, which at -O0 is one field, one subscript or one move of a pointer. */
export function watchAddress(body: Body, { rest, result = "" }: Instruction): void {
  const [type, pointer, ...indices] = splitList(rest);
  if (indices.length > 2) return;
  const base = valueIn(pointer);
  const site = body.unit.linkage.sites.steps.push({ base: body.operand(base), result: body.operand(result) }) - 1;
  const last = indices[indices.length - 1];
  const index = valueIn(last);
  const element = type.match(/^\[\d+ x (.*)\]$/)?.[1];

  if (indices.length === 2 && !element) {
    body.hook("field", site, base, result, sizeOf(type));
    return;
  }
  const position = body.toInt32(typeIn(last), index);
  if (indices.length === 2 && element) {
    body.hook("element", site, base, position, sizeOf(element), sizeOf(type), body.counterOf(index));
    return;
  }
  const load = body.pointerLoads.get(base);
  if (load) load.isRow = true;
  // The product that finds a row of a variable-length array is the compiler's, so it is not called "mul".
  const product = body.definitions.get(index);
  if (product?.opcode === "mul" && !index.startsWith("%mul")) {
    const [row, width] = splitList(product.rest);
    body.hook("row", site, base, valueIn(row), sizeOf(type), width);
  } else body.hook("move", site, base, position, sizeOf(type), body.counterOf(index));
}
