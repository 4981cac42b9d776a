// Gets a language's pack, and keeps it for the next visit.
import { resultOf, tableOpener } from "../../browser/database.ts";
import type { Language } from "../list.ts";
import { isPackOf, packBytes } from "../pack.ts";

export interface LoadOptions {
  signal?: AbortSignal;
  onProgress?(doneBytes: number, totalBytes: number): void;
}

/** One pack a language, so a new release's takes the place of the old. The Cache API is only for https. */
const openTable = tableOpener("mazewalk-runtimes", "packs");

/** Of mazewalk.js, and empty in the page itself. It can be read only while the script is first running. */
const scriptAddress = (document.currentScript as HTMLScriptElement | null)?.src;

async function keptPack(language: Language): Promise<Blob | undefined> {
  const bytes = new Uint8Array(await resultOf((await openTable()).get(language.name)));
  return isPackOf(language, bytes) ? new Blob([bytes]) : undefined;
}

async function download(language: Language, { signal, onProgress }: LoadOptions): Promise<Blob | undefined> {
  const address = new URL(`runtimes/${language.pack}`, scriptAddress || location.href);
  if (address.protocol === "file:") return undefined;
  // The browser's own cache might hold an older release's, and need not hold a second copy of this one.
  const { ok, body } = await fetch(address, { signal, cache: "no-store" });
  if (!ok || !body) return undefined;
  const total = packBytes(language);
  const reader = body.getReader();
  const chunks: BlobPart[] = [];
  for (let done = 0; done <= total; ) {
    onProgress?.(done, total);
    const { value } = await reader.read();
    if (!value) return acceptPack(language, new Blob(chunks));
    chunks.push(value);
    done += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** Gives undefined unless the file is this release's pack for the language. */
export async function acceptPack(language: Language, file: Blob): Promise<Blob | undefined> {
  if (file.size !== packBytes(language)) return undefined;
  const bytes = await file.arrayBuffer();
  if (!isPackOf(language, new Uint8Array(bytes))) return undefined;
  // As bytes, since Safari's private windows keep no blob. Where nothing can be kept, it is got again at the next visit.
  await openTable()
    .then((table) => resultOf(table.put(bytes, language.name)))
    .catch(() => {});
  return new Blob([bytes]);
}

/** Gives undefined where it is neither kept nor to be had from runtimes/. It fails only if `signal` is aborted. */
export async function loadPack(language: Language, options: LoadOptions = {}): Promise<Blob | undefined> {
  const none = () => undefined;
  const pack = (await keptPack(language).catch(none)) ?? (await download(language, options).catch(none));
  options.signal?.throwIfAborted();
  return pack;
}
