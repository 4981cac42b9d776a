import { arrayOf, bitType, charType, containerNames, type Field, type Type, unknownType } from "../types.ts";
import { unquote } from "./ir.ts";

/** One unit's debug metadata: the source's names, lines and types. A node is known by its number. */
export class DebugInfo {
  private readonly nodes = new Map<string, string>();
  private readonly types = new Map<string, Type>();

  constructor(lines: string[]) {
    for (const line of lines) {
      if (line[0] === "!") this.nodes.set(line.slice(1, line.indexOf(" ")), line);
    }
  }

  /** A field of a node, without its quotes or its "!". */
  get(node: string | undefined, key: string): string | undefined {
    const text = this.nodes.get(node ?? "")?.match(`[( ]${key}: !?("[^"]*"|[^,)]+)`)?.[1];
    return text?.startsWith('"') ? unquote(text) : text;
  }

  list(node: string | undefined, key: string): string[] {
    const items = this.nodes.get(this.get(node, key) ?? "")?.match(/!\{(.+)\}/)?.[1];
    return items?.replaceAll("!", "").split(", ") ?? [];
  }

  hasFlag(node: string | undefined, flag: string): boolean {
    return this.get(node, "flags")?.includes(`DIFlag${flag}`) ?? false;
  }

  /** The file of a function or a variable, or of a location's scope. */
  fileOf(node: string | undefined): string {
    return this.get(this.get(node, "file") ?? this.get(this.get(node, "scope"), "file"), "filename") ?? "";
  }

  type(node: string | undefined): Type {
    if (!node) return unknownType;
    const known = this.types.get(node);
    if (known) return known;
    const tag = this.get(node, "tag")?.replace("DW_TAG_", "");
    if (tag === "typedef" || tag === "const_type" || tag === "volatile_type" || tag === "restrict_type")
      return this.type(this.get(node, "baseType"));

    // It is known before it is filled in, since a node's type leads back to itself.
    const type: Type = { kind: "other", size: Number(this.get(node, "size") ?? 0) / 8 };
    this.types.set(node, type);
    if (tag === "array_type") return Object.assign(type, this.array(node));
    if (tag === "enumeration_type") return Object.assign(type, { kind: "integer", isSigned: true });
    if (tag === "structure_type" || tag === "class_type") return Object.assign(type, this.record(node));
    if (tag?.match(/^(pointer|reference|rvalue_reference)_type$/)) {
      Object.assign(type, { kind: "pointer", size: 4 });
      return Object.assign(type, { element: this.type(this.get(node, "baseType")) });
    }
    const encoding = this.get(node, "encoding") ?? "";
    if (encoding.endsWith("boolean")) type.kind = "bool";
    else if (encoding.endsWith("char")) type.kind = "char";
    else if (/signed|UTF/.test(encoding)) type.kind = "integer";
    type.isSigned = encoding.includes("_signed");
    return type;
  }

  /** A side of a variable-length array counts as 0, and so the array's size is 0. */
  private array(node: string): Type {
    const sides = this.list(node, "elements").map((side) => this.nodes.get(side)?.match(/count: (\d+)/)?.[1]);
    return sides.reduceRight((type, side) => arrayOf(type, Number(side ?? 0)), this.type(this.get(node, "baseType")));
  }

  private record(node: string): Partial<Type> {
    const isLibrary = this.get(this.get(node, "scope"), "name") === "__2";
    const name = isLibrary ? this.get(node, "name") : undefined;
    if (name?.startsWith("basic_string<char,"))
      return { kind: "container", container: "basic_string", size: 12, element: charType };

    const argument = (place: number) => this.type(this.get(this.list(node, "templateParams")[place], "type"));
    if (name?.startsWith("array<")) return { kind: "array", element: argument(0) };
    const container = containerNames.find((known) => known !== "basic_string" && name?.startsWith(`${known}<`));
    if (container) {
      const element = name?.startsWith("vector<bool,") ? bitType : argument(0);
      return { kind: "container", container, element, inner: /stack|queue/.test(container) ? argument(1) : undefined };
    }
    if (this.hasFlag(node, "FwdDecl") || (name && !/^(pair|tuple|__tuple_\w+)</.test(name))) return {};
    return { kind: "record", fields: this.list(node, "elements").flatMap((member) => this.field(member)) };
  }

  private field(member: string): Field[] {
    const isData = /^DW_TAG_(member|inheritance)$/.test(this.get(member, "tag") ?? "");
    if (!isData || ["StaticMember", "BitField", "Virtual", "Artificial"].some((flag) => this.hasFlag(member, flag)))
      return [];
    const name = this.get(member, "name")?.replace(/^__.*/, "") ?? "";
    const offset = Number(this.get(member, "offset") ?? 0) / 8;
    return [{ name, offset, type: this.type(this.get(member, "baseType")) }];
  }
}
