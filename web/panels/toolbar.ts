import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Tool, tools } from "../../wasm/engine/index.ts";
import { button, type Markup } from "../widgets/widgets.ts";
import { searchChoice } from "./container/panel.ts";
import type { PanelContext } from "./context.ts";

/** On a narrow screen the tools take the whole row, so a fresh maze draws with them still folded. */
export function showsTools({ model, screen }: PanelContext): boolean {
  return model.tool !== undefined && (screen.shape !== "narrow" || model.pickedTool !== undefined);
}

function drawingButtons(context: PanelContext, pick: (tool: Tool | "none") => void): TemplateResult {
  const { actions, model, words, screen } = context;
  const say = words.toolbar;
  const { editor, outline } = model;
  const unfolded = showsTools(context);
  const size = `${outline.rows}×${outline.cols}`;
  const tool = (name: Tool): TemplateResult =>
    button(say.tools[name], () => pick(name), { icon: name, captioned: true, pressed: name === model.tool });
  const undo = button(say.undo, () => model.travel("undo"), { icon: "undo", disabled: !editor.canUndo });
  const rest = [
    button(say.redo, () => model.travel("redo"), { icon: "redo", disabled: !editor.canRedo }),
    unfolded ? button(say.clear, () => model.edit(() => editor.clear()), { icon: "clear", class: "roomy" }) : nothing,
    button(`${words.forms.titles.size} ${size}`, () => actions.showForm("size"), { icon: "size", captioned: size }),
  ];
  return html`<div class="buttons" role="group" aria-label=${say.label}>
    ${button(say.draw, () => pick(unfolded ? "none" : "wall"), { icon: "draw", captioned: !unfolded, expanded: unfolded })}
    ${unfolded ? html`<span class="buttons tools">${tools.map(tool)}</span>` : nothing}
    ${undo}${unfolded || screen.shape !== "narrow" ? rest : nothing}</div>`;
}

/** `modeTabs` is empty where the page around the element shows them. */
export function toolbar(context: PanelContext, modeTabs: Markup, pick: (tool: Tool | "none") => void): TemplateResult {
  const { actions, model, moments, words, screen } = context;
  const isNarrow = screen.shape === "narrow";
  const seed = model.notes.recipe?.seed;
  const settings = html`${isNarrow && moments.length === 1 && !model.activity.supply ? searchChoice(context, moments[0]) : nothing}
    <div class="buttons last">${seed === undefined || isNarrow ? nothing : html`<span class="aside seed">${words.toolbar.seed(seed)}</span>`}
    ${button(words.forms.titles.settings, () => actions.showForm("settings"), { icon: "settings" })}</div>`;
  return html`<div class="toolbar">${modeTabs}${model.editable ? drawingButtons(context, pick) : nothing}${isNarrow && showsTools(context) ? nothing : settings}</div>`;
}
