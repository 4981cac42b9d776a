// What the instrumenter knows of each instruction that it watches. A hook's first argument is a place in one of
// these lists.
import type { Type } from "./types.ts";

/** A pointer in the code: from 0, one of its function's values; below 0, `~operand` is a place in `Sites.globals`. */
export type Operand = number;

export interface Variable {
  /** Its own within the program, from 1. */
  id: number;
  name: string;
  type: Type;
}

export interface OwnFunction {
  name: string;
  /** By operand. */
  variables: (Variable | undefined)[];
}

/** A load or a store. */
export interface Access {
  pointer: Operand;
  /** Only if a pointer is loaded or stored. */
  value?: Operand;
  /** The pointer that is loaded is then subscripted. */
  isRow?: boolean;
}

/** An address worked out from another: a field, or an element. */
export interface Step {
  base: Operand;
  result: Operand;
}

export type CallKind = "own" | "allocate" | "free" | "input" | "library";

export interface Call {
  kind: CallKind;
  /** Without its class or template arguments: "push_back", "operator[]", "scanf". */
  name: string;
  /** Its pointer arguments, with `this` first. A reference is read by the call. */
  pointers: { operand: Operand; isReference: boolean }[];
  /** The type of `this`, for a member of a library class. */
  self?: Type;
  /** What the first argument of a library function refers to. */
  subject?: Type;
  isConst: boolean;
  /** Where a pointer that it returns goes. */
  result?: Operand;
  /** What that pointer points to. */
  resultType?: Type;
  /** The temporary that it returns a struct in. */
  returnedIn?: Operand;
  isResultUsed: boolean;
}

export class Sites {
  readonly globals: (Variable | undefined)[] = [];
  readonly functions: OwnFunction[] = [];
  readonly accesses: Access[] = [];
  readonly steps: Step[] = [];
  readonly calls: Call[] = [];
  variables = 0;
  tests = 0;
}

/** The hooks, with the types of their arguments. run/tracer.ts says what each means. */
export const hookArguments = {
  global: "i32, ptr",
  enter: "i32",
  local: "i32, ptr, i32",
  parameter: "i32, ptr",
  begin: "",
  leave: "i32, ptr",
  line: "i32, i32",
  loop: "",
  field: "i32, ptr, ptr, i32",
  element: "i32, ptr, i32, i32, i32, ptr",
  move: "i32, ptr, i32, i32, ptr",
  row: "i32, ptr, i32, i32, i32",
  read: "i32, ptr, i32",
  write: "i32, ptr, i32",
  written: "i32, ptr, ptr",
  test: "i32, i32, i32",
  pass: "i32, ptr",
  call: "i32, i32, i32",
  called: "i32, i32",
} as const;

export type HookName = keyof typeof hookArguments;
export const hookPrefix = "__mw_";
/** Each unit exports one function of this name and its number, which tells where its globals are. */
export const startPrefix = `${hookPrefix}start`;

/** In place of a counter's address: the index is a remainder that no one variable gives, as `(front + count) % n`. */
export const ringCounter = 1;

export const stackBytes = 16 * 2 ** 20;
