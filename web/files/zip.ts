import { type Zippable, zipSync } from "fflate";
import { encodeText } from "./text.ts";

export function zipOf(files: Iterable<[name: string, content: string | Uint8Array]>): Uint8Array<ArrayBuffer> {
  const members: Zippable = {};
  for (const [name, content] of files) {
    const bytes = typeof content === "string" ? encodeText(content) : content;
    // A PNG is compressed already, and trying again on hundreds of them would hold up the page for seconds.
    members[name] = name.endsWith(".png") ? [bytes, { level: 0 }] : bytes;
  }
  return zipSync(members) as Uint8Array<ArrayBuffer>;
}
