import type { ReadOptions } from "../api.ts";
import { checkedCell } from "../boundary/arguments.ts";
import { unwrap } from "../boundary/refusal.ts";
import type { Reading } from "../types.ts";
import type { WasmEngine } from "../wasm-engine.ts";
import { checkedReadOptions } from "./read.ts";

export interface Picture {
  width: number;
  height: number;
  /** Three bytes a pixel (red, green, blue), or one (0 for black). */
  pixels: Uint8Array;
}

export interface PictureOptions extends ReadOptions {
  /** The maze's rows and columns, where the user gave them. */
  size?: { rows: number; cols: number };
}

/** Call before decoding a picture. */
export function checkPictureSize(engine: WasmEngine, width: number, height: number): void {
  unwrap(engine.wasm.checkPictureSize(width, height));
}

export function readPicture(
  engine: WasmEngine,
  { width, height, pixels }: Picture,
  { size, wall, start, exit }: PictureOptions,
): Reading {
  const given = size && checkedCell("size", { row: size.rows, col: size.cols });
  return engine.wasm.readPicture(width, height, pixels, checkedReadOptions({ wall, start, exit }), given);
}
