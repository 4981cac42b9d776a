// Released versions must open for ever: the formats are in docs/homework-formats.md.
import { checksum, refuse, type WasmEngine } from "../../../wasm/engine/index.ts";
import { decodeText } from "../../files/decode.ts";
import { filesInZip, isZip } from "../../files/unzip.ts";
import { Assignment, assignmentVersion, type WantedSettings } from "./assignment.ts";

const jsonFormat = "mazewalk-assignment";
export const assignmentFileName = "assignment.json";
const largestPage = 2 ** 23;
const settingNames = ["title", "seed", "mazes", "rows", "cols", "search", "order", "goal", "base"];

function checkVersion(version: number): void {
  if (version > assignmentVersion) refuse("assignment_newer", "", version);
  if (version !== assignmentVersion) refuse("assignment_damaged");
}

export function assignmentFromCode(engine: WasmEngine, code: string): Assignment {
  const fields = code.split(".");
  checkVersion(fields.length > 1 ? Number(fields[0]) : 0);
  const [, search, order, goal, ...rest] = fields;
  const [base, rows, cols, mazes, seed] = rest.map(Number);
  const [title, sum] = rest.slice(5);
  // Whatever follows the checksum is from the sentence that the link stood in.
  const isWhole = sum?.startsWith(checksum(engine, fields.slice(0, 10).join("."))) && /^[\w-]+$/.test(title);
  if (!isWhole) refuse("assignment_damaged");
  const bytes = Uint8Array.from(atob(title.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const settings = {
    title: new TextDecoder().decode(bytes),
    seed,
    mazes,
    rows,
    cols,
    search,
    order: order.split("-"),
    goal,
    base,
  };
  return new Assignment(engine, settings as WantedSettings);
}

export function assignmentJson({ settings }: Assignment): string {
  return `${JSON.stringify({ format: jsonFormat, version: assignmentVersion, ...settings }, undefined, 2)}\n`;
}

function assignmentFromJson(engine: WasmEngine, text: string): Assignment {
  let json: Record<string, unknown>;
  try {
    json = JSON.parse(text);
  } catch {
    refuse("assignment_damaged");
  }
  checkVersion(json.format === jsonFormat ? Number(json.version) : 0);
  // A default in the place of a lost field would quietly make it another assignment.
  if (settingNames.some((name) => json[name] === undefined || json[name] === null)) refuse("assignment_damaged");
  return new Assignment(engine, json as unknown as WantedSettings);
}

/** From its JSON, or from any text that holds its link, its HTML file or its code. */
export function readAssignment(engine: WasmEngine, text: string): Assignment {
  if (text.trimStart().startsWith("{")) return assignmentFromJson(engine, text);
  const [, code = ""] = /(?:^\s*|data-assignment="|[#&;](?:assignment|homework)=)(\d+\.[\w.-]*)/.exec(text) ?? [];
  return assignmentFromCode(engine, code);
}

/** As `readAssignment`, or from a zip that was made for it. */
export async function assignmentInFile(engine: WasmEngine, file: Blob): Promise<Assignment> {
  // No page is larger, and what is cut off is refused as not whole.
  let bytes: Uint8Array = new Uint8Array(await file.slice(0, largestPage).arrayBuffer());
  if (isZip(bytes)) {
    const holdsIt = ({ name, size }: { name: string; size: number }): boolean =>
      ["index.html", assignmentFileName].includes(name.split("/").pop() ?? "") && size < largestPage;
    bytes = await ((await filesInZip(file)).find(holdsIt) ?? refuse("assignment_damaged")).read();
  }
  return readAssignment(engine, await decodeText(bytes));
}
