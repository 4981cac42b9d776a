import assert from "node:assert/strict";
import { crc32, deflateRawSync } from "node:zlib";
import { csvParse } from "d3-dsv";
import { strToU8, zipSync } from "fflate";
import { example } from "../homework.mjs";
import { mazewalk, saved } from "./support.mjs";

export const savedAssignment = (name, settings) =>
  saved(name, JSON.stringify({ format: "mazewalk-assignment", version: 1, ...settings }));

export const assignment = savedAssignment("example.json", example.settings);

export function zipped(files) {
  const entries = Object.entries(files).map(([name, body]) => [name, typeof body === "string" ? strToU8(body) : body]);
  return zipSync(Object.fromEntries(entries));
}

/** For what a library would not write: names that repeat or are bytes in any encoding, and headers that lie. */
export function rawZip(entries) {
  const numbers = (sizes, ...values) =>
    Buffer.concat(values.map((value, place) => Buffer.from(new Uint32Array([value]).buffer, 0, Number(sizes[place]))));
  const [bodies, list] = [[], []];
  let offset = 0;
  for (const { name, content, flags = typeof name === "string" ? 0x800 : 0, ...lies } of entries) {
    const [nameBytes, bytes] = [Buffer.from(name), Buffer.from(content)];
    const { size = bytes.length, checksum = crc32(bytes) } = lies;
    const packed = deflateRawSync(bytes);
    const header = numbers("222444422", 20, flags, 8, 0x210000, checksum, packed.length, size, nameBytes.length, 0);
    list.push(Buffer.from("PK\x01\x02\x14\0"), header, numbers("22244", 0, 0, 0, 0, offset), nameBytes);
    bodies.push(Buffer.concat([Buffer.from("PK\x03\x04"), header, nameBytes, packed]));
    offset += bodies.at(-1).length;
  }
  const end = numbers("422442", 0, entries.length, entries.length, Buffer.concat(list).length, offset, 0);
  return Buffer.concat([...bodies, ...list, Buffer.from("PK\x05\x06"), end]);
}

/** `brief` has each student as "ID name score status". */
export function mark(...args) {
  const { status, stdout, stderr } = mazewalk(["mark", ...args]);
  assert.equal(status, 0, stderr);
  const rows = csvParse(stdout.slice(1));
  const brief = rows.map(({ id, name, score, status }) => [id, name, score, status].filter(Boolean).join(" "));
  return { rows, brief, stdout, stderr };
}

export function refusal(...args) {
  const { status, stdout, stderr } = mazewalk(args);
  assert.deepEqual([status, stdout], [2, ""], stderr);
  return stderr;
}
