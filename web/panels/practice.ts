import { html, type TemplateResult } from "lit/html.js";
import { icon } from "../icons.ts";
import { button } from "../widgets.ts";
import type { Frame } from "./frame.ts";

export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** Stands where the play controls do. Every direction is offered, so the buttons give nothing away. */
export function practiceControls({ host, model, words }: Frame): TemplateResult {
  const say = words.practice;
  const { engine, settings } = model;
  const disabled = model.practice?.finished;
  const another = (): void =>
    host.attempt(() => model.open(engine.similar(model.editor.maze(), { order: settings.order, seed: randomSeed() })));
  return html`<div class="controls practice" role="group" aria-label=${say.title}>
    <div class="buttons">${settings.order.map((direction) => {
      const label = say.push(words.directions[direction]);
      return html`<button type="button" class="way" aria-label=${label} title=${label} aria-disabled=${Boolean(disabled)}
        .style=${`--turn:${45 * engine.constants.directions.indexOf(direction)}deg`}
        @click=${() => model.tryDirection(direction)}>${icon("arrow")}</button>`;
    })}${button(say.pop, () => model.choose("pop"), { disabled, class: "way" })}</div>
    <div class="buttons">${[
      button(say.hint, () => model.choose("hint"), { disabled }),
      button(say.again, () => model.restartPractice()),
      button(say.another, another, { class: disabled ? "primary" : "" }),
    ]}</div>
  </div>`;
}
