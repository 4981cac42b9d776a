import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Tool, tools } from "../../wasm/types.ts";
import { button, select } from "../widgets.ts";
import type { Frame } from "./frame.ts";

export interface ToolChoice {
  tool: Tool | "pan";
  choose(tool: Tool | "pan"): void;
}

export function toolbar({ host, model, words }: Frame, choice: ToolChoice): TemplateResult {
  const say = words.toolbar;
  const { editor, outline } = model;
  const undo = button(say.undo, () => model.edit(() => editor.undo()), {
    icon: "undo",
    disabled: !editor.canUndo,
    class: "apart",
  });
  const drawing = html`<div class="buttons" role="group" aria-label=${say.label}>
    ${tools.map((tool) => button(say.tools[tool], () => choice.choose(tool), { icon: tool, captioned: true, pressed: tool === choice.tool }))}
    ${undo}
    ${button(say.redo, () => model.edit(() => editor.redo()), { icon: "redo", disabled: !editor.canRedo })}
    ${button(say.clear, () => model.edit(() => editor.clear()), { icon: "clear", class: "roomy" })}
    ${button(`${words.sheets.titles.size} ${outline.rows}×${outline.cols}`, () => host.showSheet("size"), { icon: "size", captioned: true })}
  </div>`;
  return html`<div class="toolbar">${model.editable ? drawing : editor.canUndo ? undo : nothing}
    ${select(say.mode, words.modes, model.settings.mode, (mode) => host.set("mode", mode))}
    ${button(words.sheets.titles.settings, () => host.showSheet("settings"), { icon: "settings" })}
  </div>`;
}
