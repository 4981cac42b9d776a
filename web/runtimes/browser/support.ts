import type { Language } from "../list.ts";

const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** Sections of wasm that only a browser with the feature can read. */
const referenceTypes = [1, 5, 1, 0x60, 1, 0x6f, 0]; // (type (func (param externref)))
const exceptions = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 0x40, 0x19, 11, 11]; // (func try catch_all end)

const wasmNeeds = { c: [referenceTypes], python: [referenceTypes, exceptions] };

/** Whether this browser has all that the language and its sandbox need. */
export function canRun({ name }: Language): boolean {
  const hasSandbox = typeof Worker === "function" && "sandbox" in HTMLIFrameElement.prototype;
  const canUnpack = typeof DecompressionStream === "function" && "instantiateStreaming" in WebAssembly;
  const canRead = (sections: number[]) => WebAssembly.validate(Uint8Array.of(...header, ...sections));
  return hasSandbox && canUnpack && wasmNeeds[name].every(canRead);
}
