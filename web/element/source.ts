// Where an element's maze comes from, when no script has set one.
import type { WasmEngine } from "../../wasm/engine/index.ts";
import { readBlob } from "../browser/read-blob.ts";
import { classic } from "../content/classic.ts";
import type { Decode } from "../files/decode.ts";

export class UnreachableSource extends Error {
  readonly src: string;

  constructor(src: string) {
    super(`The maze at "${src}" could not be fetched.`);
    this.src = src;
  }
}

async function fetchBlob(src: string): Promise<Blob> {
  const response = await fetch(src).catch(() => undefined);
  if (!response?.ok) throw new UnreachableSource(src);
  return response.blob();
}

/** Course editors turn line breaks into markup. */
function textWithin(node: Node): string {
  if (node instanceof Text) return node.data;
  const inner = [...node.childNodes].map(textWithin).join("");
  const breaksLine = ["BR", "P", "DIV"].includes(node.nodeName) && !node.nextSibling?.nodeValue?.startsWith("\n");
  return breaksLine ? `${inner}\n` : inner;
}

export async function sourceText(engine: WasmEngine, element: Element, decode: Decode): Promise<string> {
  const src = element.getAttribute("src");
  if (src) return readBlob(engine, await fetchBlob(src), decode);
  const text = textWithin(element);
  return text.trim() ? text : classic;
}

/** With the script in <head>, an element is made before its text has been parsed. */
export async function documentParsed(): Promise<void> {
  if (document.readyState !== "loading") return;
  await new Promise((resume) => document.addEventListener("DOMContentLoaded", resume, { once: true }));
}
