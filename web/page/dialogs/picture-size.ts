import { html, nothing, type TemplateResult } from "lit/html.js";
import type { PictureOptions, Reading } from "../../../wasm/engine/index.ts";
import { button, type Markup } from "../../widgets/widgets.ts";
import type { DialogContext } from "./dialog.ts";

type Size = NonNullable<PictureOptions["size"]>;

/** Shows the rows and columns that were found in a picture, and lets the user give others. */
export function pictureSize(
  { words }: DialogContext,
  reading: Reading | undefined,
  size: Size | undefined,
  choose: (size: Size | undefined) => void,
): Markup {
  const shown = size ?? (reading && "value" in reading.maze ? reading.maze.value : undefined);
  // Where no grid was found, both boxes start empty, and one number alone says nothing yet.
  const change = (event: Event): void => {
    const boxes = (event.currentTarget as HTMLElement).querySelectorAll("input");
    const [rows, cols] = Array.from(boxes, (box) => Math.round(box.valueAsNumber));
    if (!Number.isNaN(rows) && !Number.isNaN(cols)) choose({ rows, cols });
  };
  const box = (axis: keyof Size): TemplateResult =>
    html`<input type="number" min="1" aria-label=${words.picture[axis]} .value=${String(shown?.[axis] ?? "")}>`;
  return html`<div class="row" @change=${change}>
    <span class="aside">${words.picture.size}</span>
    <span class="row">${box("rows")}<span aria-hidden="true">×</span>${box("cols")}</span>
    ${size ? button(words.picture.findSize, () => choose(undefined)) : nothing}
  </div>`;
}
