import type { ReadOptions } from "../api.ts";
import { unwrap } from "../boundary/refusal.ts";
import type { Reading } from "../types.ts";
import type { WasmEngine } from "../wasm-engine.ts";
import { checkedReadOptions } from "./read.ts";

/** One byte a pixel, 0 for black. */
export interface Picture {
  width: number;
  height: number;
  brightness: Uint8Array;
}

/** Call before decoding a picture. */
export function checkPictureSize(engine: WasmEngine, width: number, height: number): void {
  unwrap(engine.wasm.checkPictureSize(width, height));
}

export function readPicture(engine: WasmEngine, { width, height, brightness }: Picture, options: ReadOptions): Reading {
  return engine.wasm.readPicture(width, height, brightness, checkedReadOptions(options));
}
