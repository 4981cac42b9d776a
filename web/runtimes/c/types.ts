// The program's own types, as far as the tracer needs them.

export const containerNames = ["vector", "deque", "list", "stack", "queue", "priority_queue", "basic_string"] as const;
export type ContainerName = (typeof containerNames)[number];

export interface Field {
  /** "" for a base class or an anonymous member. */
  name: string;
  offset: number;
  type: Type;
}

export interface Type {
  /** A `bit` is an element of a `vector<bool>`. A reference is a `pointer`, and a `std::array` is an `array`. */
  kind: "integer" | "char" | "bool" | "bit" | "pointer" | "array" | "record" | "container" | "other";
  /** In bytes, or 0 where it is not known before the run. */
  size: number;
  isSigned?: boolean;
  /** What it points to or holds. */
  element?: Type;
  fields?: Field[];
  container?: ContainerName;
  /** The container that a stack, queue or priority queue keeps its entries in. */
  inner?: Type;
  /** A string literal: its last element is the terminator. */
  isLiteral?: boolean;
}

export const unknownType: Type = { kind: "other", size: 0 };
export const charType: Type = { kind: "char", size: 1, isSigned: true };
export const bitType: Type = { kind: "bit", size: 1 };

export const arrayOf = (element: Type, length: number): Type => ({
  kind: "array",
  size: element.size * length,
  element,
});

export const isScalar = ({ kind }: Type): boolean =>
  kind === "integer" || kind === "char" || kind === "bool" || kind === "bit";

/** A struct that points to its own kind. */
export const isNode = (type: Type): boolean => type.fields?.some((field) => field.type.element === type) ?? false;
