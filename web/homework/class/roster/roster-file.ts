// A roster's file as text, so that a workbook goes the same way as cells that were pasted.
import { tsvFormatRows } from "d3-dsv";
import { type Problem, problemOf, refuse } from "../../../../wasm/engine/index.ts";
import { decodeText } from "../../../files/decode.ts";
import { isOldOfficeFile, isZip } from "../../../files/unzip.ts";
import type { Table } from "../../../files/workbook.ts";
import { headerPlace } from "./columns.ts";
import { mostStudents } from "./roster.ts";

export interface RosterFile {
  text: string;
  warnings: Problem[];
}

export const isWorkbook = (bytes: Uint8Array): boolean => isZip(bytes) || isOldOfficeFile(bytes);

/** A school puts each class on a sheet of its own, under the same headings. Sheets with other headings are named. */
function joined(sheets: Table[]): RosterFile {
  const headed = sheets
    .map(({ name, rows }) => {
      const filled = rows.filter((cells) => cells.some(Boolean));
      const place = headerPlace(filled.map((cells) => ({ line: 0, cells })));
      return {
        name,
        rows,
        size: filled.length,
        header: filled[place]?.join().replace(/,+$/, ""),
        body: filled.slice(place + 1),
      };
    })
    .filter(({ size }) => size);
  const main = headed.find(({ header }) => header) ?? headed[0] ?? refuse("roster_empty");
  const others = headed.filter((sheet) => sheet !== main);
  const alike = others.filter(({ header }) => header && header === main.header);
  return {
    text: tsvFormatRows([...main.rows, ...alike.flatMap(({ body }) => body)]),
    warnings: others.filter((sheet) => !alike.includes(sheet)).map(({ name }) => problemOf("roster_other_sheet", name)),
  };
}

export async function readRosterFile(bytes: Uint8Array, encoding?: string): Promise<RosterFile> {
  const workbook = (): Promise<typeof import("../../../files/workbook.ts")> => import("../../../files/workbook.ts");
  // Enough rows are read to tell that there are too many.
  if (isWorkbook(bytes))
    return joined(await (await workbook()).sheetsIn(bytes, 2 * mostStudents).catch(() => refuse("roster_unreadable")));
  // A roster has words enough to favour no encoding, and Müller would pass for GBK.
  const text = await decodeText(bytes, encoding, "com");
  const tabled = /<table\b/i.test(text) ? tsvFormatRows((await workbook()).rowsInHtml(text)) : text;
  if (text.includes("\0") || text.startsWith("%PDF") || (tabled !== text && !tabled.trim()))
    refuse("roster_unreadable");
  return { text: tabled, warnings: [] };
}
