// The two sides of "My program", which are two modes: the source, and what it printed.
import { html, type TemplateResult } from "lit/html.js";
import type { Words } from "../locales/list.ts";
import { type Draft, inPlaceOf } from "../state/draft.ts";
import type { Model } from "../state/model.ts";
import { tabs } from "../widgets/tabs.ts";
import type { PanelActions, PanelContext } from "./context.ts";

type Side = keyof Words["run"]["sides"];

export function programSides({ actions, model, words }: PanelContext<Words>): TemplateResult {
  const { name, sides } = words.run;
  const { mode } = model.settings;
  if (model.locked) return html`<strong>${mode === "run" ? name : words.check.title}</strong>`;
  return tabs(name, Object.entries(sides), mode, (side) => actions.set({ mode: side }));
}

/** For text that was given to the wrong side. */
export function handToSide(mode: Side, text: string, { actions, model }: PanelContext): void {
  actions.set({ mode });
  model.activity.receive?.(text);
}

export function showInEditor(draft: Draft, model: Model, set: PanelActions["set"]): void {
  model.draft = inPlaceOf(model.draft, draft);
  set({ mode: "run", stage: undefined, program: undefined });
  model.events.redraw();
}
