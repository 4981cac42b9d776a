import type { Cell } from "../../wasm/api.ts";
import type { Base, Outline } from "../../wasm/types.ts";
import type { Model } from "../model.ts";
import type { Moment } from "../moment.ts";
import type { Palette } from "./palette.ts";

/** A frame around a cell. */
export interface Outlined {
  cell: Cell;
  ink: keyof Palette;
  dashed?: boolean;
}

/** All that one picture of a maze shows. */
export interface Scene extends Outline, Pick<Moment, "walk" | "usesStack" | "step" | "from" | "here"> {
  /** Of the directions in the walk's order. */
  offsets: Cell[];
  base: Base;
  /** On the start and the exit. */
  letters: readonly string[];
  palette: Palette;
  /** Of the last step's animation, from 0 to 1. */
  phase: number;
  outlined: Outlined[];
}

/** A still picture of a moment. */
export function sceneOf(model: Model, moment: Moment, letters: readonly string[], palette: Palette): Scene {
  const offsets = moment.order.map((direction) => model.offset(direction));
  return { ...model.outline, ...moment, offsets, base: model.settings.base, letters, palette, phase: 1, outlined: [] };
}

/** A maze on which nothing has happened yet. */
export function stillScene(
  maze: Outline,
  walk: Scene["walk"],
  base: Base,
  letters: readonly string[],
  palette: Palette,
): Scene {
  return { ...maze, walk, usesStack: true, offsets: [], base, letters, palette, phase: 1, outlined: [] };
}
