// The sentence of a step, and beneath it the path or the steps that touched a cell.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Cell } from "../../../../wasm/engine/index.ts";
import { sameCell } from "../../../board/same-cell.ts";
import type { OutlinedCell } from "../../../board/scene.ts";
import { cellName } from "../../../locales/cell-name.ts";
import { cellsThatFit, pathText, sentencePanel } from "../../../panels/sentence/sentence.ts";
import type { Model } from "../../../state/model.ts";
import { button, type Markup } from "../../../widgets/widgets.ts";
import type { RecordedWalk } from "../recorded-walk.ts";
import type { RunState } from "../state.ts";
import type { Context } from "./context.ts";

const mostStepsListed = 7;

/** The cell that was clicked. It is listed until the walk goes to a step that did not touch it. */
export class Visits {
  readonly #model: Model;
  readonly #state: RunState;
  #clicked: { walk: RecordedWalk; cell: Cell; positions: number[]; at: number } | undefined;

  constructor(model: Model, state: RunState) {
    this.#model = model;
    this.#state = state;
  }

  /** The first click goes to the first step that touched the cell, and each further click to the next. */
  goToNext(cell: Cell): void {
    const { player } = this.#model;
    const walk = this.#state.shown;
    if (!walk) return;
    const positions = walk.run.recording.positionsOf(cell);
    const after = sameCell(cell, this.#current?.cell) ? player.target : 0;
    const at = positions.find((position) => position > after) ?? positions[0] ?? player.target;
    this.#clicked = { walk, cell, positions, at };
    player.goTo(at);
  }

  outlined(): OutlinedCell[] {
    const clicked = this.#current;
    return clicked ? [{ cell: clicked.cell, ink: "highlight" }] : [];
  }

  render({ words, screen }: Context): Markup | undefined {
    const clicked = this.#current;
    if (!clicked) return undefined;
    const { player, base } = this.#model;
    const { positions, cell } = clicked;
    const most = screen.shape === "narrow" ? 3 : mostStepsListed;
    const first = Math.max(0, Math.min(positions.indexOf(player.target) - (most >> 1), positions.length - most));
    const step = (position: number): TemplateResult =>
      button(String(position), () => player.goTo(position), { pressed: position === player.target });
    return html`<span class="visits">${words.run.touched(cellName(cell, base), positions.length)}
      ${first > 0 ? "…" : nothing}${positions.slice(first, first + most).map(step)}${first + most < positions.length ? "…" : nothing}</span>`;
  }

  get #current() {
    const { target } = this.#model.player;
    const clicked = this.#clicked;
    const holds =
      clicked?.walk === this.#state.shown && (clicked?.at === target || clicked?.positions.includes(target));
    if (!holds) this.#clicked = undefined;
    return this.#clicked;
  }
}

export function stepSentence(context: Context, state: RunState, visits: Visits): Markup {
  const { model, words, screen, moments } = context;
  const say = words.run;
  const [moment] = moments;
  const isWanted = model.settings.panels.includes("sentence");
  const { shown, outcome } = state;
  if (!shown) {
    const text = outcome?.own?.run.recording.summary.maze ? say.otherBoard : outcome ? say.noWalk : say.invitation;
    // On a phone the editor needs the room.
    return screen.tight && !outcome?.own ? nothing : sentencePanel(model, text, nothing, "", isWanted);
  }
  const { word, look, sentence } = shown.tell(moment.status.steps, moment.step, words);
  const kind = word ? html`<span class="kind ${look}" aria-hidden="true">${word}</span>` : nothing;
  // The editor may take half of the width.
  const path = () => pathText(moment, model.base, Math.max(5, cellsThatFit(context) >> 1));
  return sentencePanel(
    model,
    state.isRunning ? say.stages.running : state.isStale ? say.staleWalk : sentence,
    kind,
    visits.render(context) ?? path(),
    isWanted,
  );
}
