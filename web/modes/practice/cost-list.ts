import { html, type TemplateResult } from "lit/html.js";
import type { Cell } from "../../../wasm/engine/index.ts";
import { cellName } from "../../locales/cell-name.ts";
import { costsOf } from "../../panels/container/details.ts";
import type { PanelContext } from "../../panels/context.ts";
import { isSecondClick } from "../../widgets/clicks.ts";
import { LongList } from "../../widgets/long-list.ts";

/** A priority queue for a student to choose from: every entry with its costs, in an order that gives nothing away. */
export class CostList {
  readonly #list: LongList;

  constructor(redraw: () => void) {
    this.#list = new LongList(redraw);
  }

  render(context: PanelContext, take: (cell: Cell) => void): TemplateResult {
    const { model, words, screen, pointing } = context;
    const [{ walk, status }] = context.moments;
    const say = words.container;
    context.afterRender((root) => this.#list.measure(root.querySelector(".container")));
    // A student's moves cannot make so many that sorting is slow.
    const entries = walk.entries(0, status.size).sort((a, b) => a.row - b.row || a.col - b.col);
    return this.#list.render(say.priorityQueue, entries.length, screen.line, (first, count) =>
      entries.slice(first, first + count).map((entry) => {
        const name = cellName(entry, model.settings.base);
        return html`<button type="button" aria-label="${say.take} ${name}, ${costsOf(entry)}"
          @pointermove=${() => pointing.point(entry)} @pointerleave=${() => pointing.point(undefined)}
          @click=${(event: MouseEvent) => isSecondClick(event) || take(entry)}><span class="frame"><b>${name}</b><span>${costsOf(entry)}</span></span></button>`;
      }),
    );
  }
}
