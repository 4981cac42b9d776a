import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Cell } from "../../wasm/api.ts";
import { cellName } from "../../wasm/messages/problems.ts";
import type { Entry } from "../../wasm/types.ts";
import { sameCell } from "../moment.ts";
import { isRecursive } from "../text/sentence.ts";
import { select } from "../widgets.ts";
import type { Frame } from "./frame.ts";
import { LongList, rowHeight } from "./long-list.ts";

export interface Pointing {
  /** Lit both on the maze and in the container. */
  pointed: Cell | undefined;
  point(cell: Cell | undefined): void;
}

type Column = [heading: string, value: (entry: Entry) => string | number];

function columnsOf({ model, moments: [{ search, order }], words }: Frame): Column[] {
  const say = words.container;
  const name = (cell?: Cell): string => (cell ? cellName(cell, model.settings.base) : "–");
  const way = (place: number): string => words.shortDirections[order[place]] ?? "–";
  const cell: Column = [say.cell, (entry) => (isRecursive(model) ? "walk" : "") + name(entry)];
  if (search === "queue") return [cell, [say.parent, ({ parent }) => name(parent)]];
  if (search === "astar") return [cell, ["g", ({ g }) => g], ["h", ({ h }) => h], ["f", ({ g, h }) => g + h]];
  const tried: Column = [say.tried, (entry) => way(entry.tried - 1)];
  // In practice, the next direction is for the student to work out.
  if (model.practice) return [cell, tried];
  return [cell, tried, [say.next, (entry) => (sameCell(entry, model.outline.exit) ? "–" : way(entry.tried))]];
}

function placeName({ moments: [{ usesStack, search, status }], words }: Frame, place: number): string {
  const say = words.container;
  if (usesStack) return place === 0 ? say.top : "";
  if (search === "astar") return place === 0 ? say.first : "";
  return [place === 0 && say.head, place === status.size - 1 && say.tail].filter(Boolean).join(" ");
}

/** The stack, queue or priority queue, from the entry that would leave first. */
export class ContainerPanel {
  readonly list: LongList;

  constructor(redraw: () => void) {
    this.list = new LongList(redraw, 1);
  }

  render(frame: Frame, pointing: Pointing): TemplateResult {
    const { host, model, words } = frame;
    const [{ status, search, usesStack }] = frame.moments;
    const say = words.container;
    const nickname = isRecursive(model) ? say.callStack : search === "astar" ? say.priorityQueue : "";
    const title = nickname || words.searches[search];
    const heading = model.editable
      ? html`${select(say.search, words.searches, search, (value) => host.set("search", value))}
          <span class="aside nickname">${nickname}</span>`
      : html`<strong>${title}</strong>`;
    return html`<section class="panel container" aria-label=${title}>
      <header>${heading}<span class="aside size">${usesStack ? say.depth : say.length} <b>${status.size}</b></span></header>
      ${this.list.render(title, status.size, this.#table(frame, pointing))}
    </section>`;
  }

  #table(frame: Frame, pointing: Pointing): TemplateResult {
    const [{ walk, status, search, step, usesStack }] = frame.moments;
    const { pointed } = pointing;
    const wanted = pointed && status.size ? walk.placeOf(pointed) : undefined;
    const { first, count } = this.list.window(status.size, wanted);
    const rows = walk.entries(first, count).map((entry, index) => ({ entry, place: first + index }));
    // A queue has two ends, so the last row is kept for its tail.
    const last = status.size - 1;
    const pinsTail = search === "queue" && count > 1 && first + count <= last && wanted !== first + count - 1;
    if (pinsTail) rows[count - 1] = { entry: walk.entries(last, 1)[0], place: last };

    const columns = columnsOf(frame);
    const way = step?.kind === "pop" ? 1 : step?.kind === "push" && usesStack ? -1 : 0;
    const slide = way * rowHeight * (1 - frame.model.player.phase) ** 2;
    return html`<table @pointerleave=${() => pointing.point(undefined)}>
      <thead><tr><th><span class="unseen">${frame.words.container.place}</span></th>${columns.map(([heading]) => html`<th>${heading}</th>`)}</tr></thead>
      <tbody .style=${`translate:0 ${slide}px`}>${rows.map(({ entry, place }) => {
        const classes = [
          place === 0 && "first",
          sameCell(entry, pointed) && "lit",
          pinsTail && place === last && "apart",
        ];
        return html`<tr class=${classes.filter(Boolean).join(" ")} @pointermove=${() => pointing.point(entry)}
          @click=${() => pointing.point(entry)}><td>${placeName(frame, place)}</td>${columns.map(([, value]) => html`<td>${value(entry)}</td>`)}</tr>`;
      })}</tbody>
    </table>${status.size ? nothing : html`<p class="empty">${frame.words.container.empty}</p>`}`;
  }
}
