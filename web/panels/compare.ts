// What compare mode puts above and below each of its two boards.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Direction } from "../../wasm/api.ts";
import { describeMoment, orderText } from "../text/sentence.ts";
import { select } from "../widgets.ts";
import type { Frame } from "./frame.ts";

export function laneHeader({ host, model, moments, words }: Frame, lane: number): TemplateResult {
  const { search, order } = moments[lane];
  if (!model.editable) {
    return html`<header><strong>${words.searches[search]}</strong><span class="aside">${orderText(order, words)}</span></header>`;
  }
  // Each side is written out first, so that changing one does not change the other's default.
  const choose = (attribute: string, value: string): void => {
    const { versus } = model.settings;
    host.set("versus", versus.search);
    host.set("versus-order", versus.order.join());
    host.set(attribute, value);
  };
  const orders: Direction[][] = [...model.engine.constants.presets, ...moments].map((plan) => plan.order);
  const choices = Object.fromEntries(orders.map((choice) => [choice.join(), orderText(choice, words)]));
  const side = words.compare.sides[lane];
  return html`<header>
    ${select(`${side}: ${words.container.search}`, words.searches, search, (value) => choose(lane ? "versus" : "search", value))}
    ${select(`${side}: ${words.sheets.order}`, choices, order.join(), (value) => choose(lane ? "versus-order" : "order", value))}
  </header>`;
}

export function laneFooter({ model, moments, words }: Frame, lane: number): TemplateResult {
  const say = words.compare;
  const { pushes, largest, pathCells, finished } = moments[lane].status;
  const figures = [
    [moments[lane].search === "all-paths" ? say.pushes : say.visited, pushes],
    [say.largest, largest],
    [say.moves, pathCells ? pathCells - 1 : finished ? say.none : "–"],
  ];
  const sentence = html`<p class="sentence" tabindex="0" aria-live=${model.player.hurrying ? "off" : "polite"}>${describeMoment(model, moments[lane], words)}</p>`;
  return html`<dl>${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
    ${model.settings.panels.includes("sentence") ? sentence : nothing}`;
}
