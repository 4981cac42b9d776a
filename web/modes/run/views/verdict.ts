// What is said of a run, and the buttons that act on it.
import { html, nothing } from "lit/html.js";
import { type CourseName, courses } from "../../../content/courses.ts";
import type { Words } from "../../../locales/list.ts";
import { orderText, searchTitle } from "../../../panels/names.ts";
import { canRunOn, verdictOf } from "../../../programs/examine.ts";
import { mazeAsSource } from "../../../programs/maze-as-source.ts";
import { wordExamined, wordOthers, wordRun } from "../../../programs/wording.ts";
import { CopyBox } from "../../../widgets/copy-box.ts";
import { button, type Markup } from "../../../widgets/widgets.ts";
import type { RecordedWalk } from "../recorded-walk.ts";
import type { Outcome, RunState } from "../state.ts";
import type { Context } from "./context.ts";
import { fold } from "./fold.ts";
import { rolesForm } from "./roles.ts";

/** So that colour is not all that tells them apart. */
const signs = {
  right: "m5.5 10.5 3 3 6-7",
  wrong: "m6.5 6.5 7 7m0-7-7 7",
  unsure: "M7.5 7.7a2.6 2.6 0 1 1 3.6 2.4c-.8 .4-1.1 .9-1.1 1.6m0 2.8v.1",
};

function wordMatch({ run }: RecordedWalk, words: Words): string {
  const { matches } = run.recording.summary;
  if (!matches) return "";
  // A walk may never need its last direction.
  const fits = (order: string[]): boolean =>
    order.length - matches.order.length <= 1 && matches.order.every((direction, place) => direction === order[place]);
  const course = (Object.keys(courses) as CourseName[]).find(
    (name) => courses[name].search === matches.search && fits(courses[name].order.split(",")),
  );
  const [search, order] = [searchTitle(matches.search, words), orderText(matches.order, words)];
  return course
    ? words.run.matchesCourse(words.courses.list[course][0], search, order)
    : words.findings.matches(search, order);
}

export class Verdict {
  readonly #state: RunState;
  readonly #copyBox = new CopyBox();

  constructor(state: RunState) {
    this.#state = state;
  }

  render(context: Context): Markup {
    const { desk, outcome, shown, isStale, isRunning } = this.#state;
    // An old verdict helps while its fault is being mended, but not once another program has taken its place.
    if (!outcome || isRunning || (isStale && (desk.draft.arrival || desk.complaint))) return nothing;
    const { words } = context;
    const { examined, own, counterExample } = outcome;
    const counter = shown === counterExample ? counterExample : undefined;
    const other = shown === own ? undefined : shown;
    const verdict = other?.finding.verdict ?? verdictOf(examined);
    const lead = counter ? words.findings.others.counterExample : words.findings.verdicts[verdict];
    const sentences = other ? wordRun(other.program, other.run, words) : wordExamined(examined, words);
    const match = own && !other && verdict === "right" ? wordMatch(own, words) : "";
    const isOfOtherMaze = !shown && own?.run.recording.summary.maze !== undefined;
    return html`<div class="verdict ${verdict} ${isStale || isOfOtherMaze ? "stale" : ""}">
      <div role="status">${isStale ? html`<p class="changed-since">${words.run.stale}</p>` : nothing}
        <p class="finding"><svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="10" /><path d=${signs[verdict]} /></svg>
          <span><strong>${lead}</strong> ${words.join(...sentences, match)}</span></p>
        ${other ? nothing : this.#others(context, outcome)}</div>
      <div class="remedies">${this.#buttons(context, outcome)}</div>
    </div>`;
  }

  /** The folded parts: what was taken from the program's own maze, or the text of the other. */
  roles(context: Context): Markup {
    const state = this.#state;
    const { actions, words } = context;
    const { own } = state.outcome ?? {};
    if (!own || state.isRunning || state.isStale || own.finding.reason === "needs_input") return nothing;
    const other = state.shown === own ? undefined : state.shown;
    if (!other) {
      return fold(words.run.roles.title, state.isOpen, "roles", () => rolesForm(context, state, own), actions.redraw);
    }
    const text = (): Markup => html`${this.#copyBox.box(words.run.mazeText, mazeAsSource(own.program, other.run))}
      <div class="actions">${this.#copyBox.button(words.page, actions.redraw)}</div>`;
    return fold(words.run.mazeText, state.isOpen, "maze", text, actions.redraw);
  }

  #others({ words }: Context, { others }: Outcome): Markup {
    const { otherMazes } = this.#state;
    if (otherMazes) {
      const label = words.run.tryingOthers;
      return html`<p class="others">${label}<progress aria-label=${label} max=${otherMazes.count} value=${otherMazes.done}></progress></p>`;
    }
    if (!others) return nothing;
    return html`<p class="others">${others.counterExample ? words.run.failsElsewhere : wordOthers(others, words)}</p>`;
  }

  #buttons({ actions, model, words }: Context, { examined, own, counterExample }: Outcome): unknown[] {
    const state = this.#state;
    const say = words.run;
    const { shown } = state;
    const { verdict, step } = shown?.finding ?? {};
    const isOffBoard = own && !shown;
    const reason = own?.finding.reason;
    const canRunOnBoard = isOffBoard && !state.isStale && canRunOn(model.editor.maze(), own.run);
    const lacksMaze = isOffBoard && !canRunOnBoard && reason !== "needs_input" && reason !== "unsupported";
    const lacksSomething = reason === "unsupported" || examined.errors.some(({ lacks }) => lacks);
    return [
      verdict === "wrong" && button(say.goToFault(step ?? 0), () => state.showFault()),
      shown && shown !== own && button(say.backToOwn, () => state.show(own)),
      counterExample && shown === own && button(say.showCounterExample, () => state.show(counterExample)),
      canRunOnBoard && button(say.runOnBoard, () => state.runOnBoard(), { class: "primary" }),
      isOffBoard && own.run.recording.summary.maze && button(say.showOwn, () => state.show(own)),
      lacksMaze && button(say.roles.useBoard, () => state.correct({ maze: model.editor.maze() })),
      lacksSomething && !model.locked && button(say.checkOutput, () => actions.set({ mode: "check" })),
    ].filter(Boolean);
  }
}
