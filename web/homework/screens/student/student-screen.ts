import { html, nothing, type TemplateResult } from "lit/html.js";
import { checkedId } from "../../../../wasm/engine/index.ts";
import { download } from "../../../browser/download.ts";
import { fileNameFor } from "../../../files/text.ts";
import type { Words } from "../../../locales/list.ts";
import type { OpenMode } from "../../../modes/mode.ts";
import { moveButtons } from "../../../modes/practice/controls.ts";
import type { PracticeState } from "../../../modes/practice/state.ts";
import { ignoreRepeatedPress, watchClicks } from "../../../widgets/clicks.ts";
import { CopyBox } from "../../../widgets/copy-box.ts";
import { button, type Markup, notice } from "../../../widgets/widgets.ts";
import type { Assignment } from "../../class/assignment.ts";
import { ExerciseFigure, reworded } from "../exercise-figure.ts";
import type { Screen, ScreenHost } from "../screen.ts";
import { Attempt, type Brought } from "./attempt.ts";
import type { Keeper } from "./keeper.ts";
import { type Arrival, ruleOf, Welcome } from "./welcome.ts";
import { type Clash, clashOf, whichWork } from "./which-work.ts";

/** An assignment as the student sees it: their ID, their mazes one by one, and their receipt. */
export class StudentScreen implements Screen {
  readonly #host: ScreenHost;
  readonly #assignment: Assignment;
  readonly #keeper: Keeper;
  readonly #copyBox = new CopyBox();
  #welcome: Welcome;
  #clash: Clash | undefined;
  #attempt: Attempt | undefined;
  /** None while the receipt is on show. */
  #maze: { round: number; figure: ExerciseFigure } | undefined;
  #wantsFocus = true;

  constructor(host: ScreenHost, assignment: Assignment, keeper: Keeper) {
    this.#host = host;
    this.#assignment = assignment;
    this.#keeper = keeper;
    watchClicks();
    const student = keeper.student && checkedId(keeper.student);
    this.#welcome = new Welcome(host, assignment, keeper.isGradebook ? student : undefined);
    keeper.onChange = (hasNewProgress) =>
      hasNewProgress && this.#attempt ? this.#start(this.#attempt.student) : host.redraw();
    // A gradebook knows a student who has not yet been told the task.
    if (student && (!keeper.isGradebook || keeper.load(student))) this.#start(student);
  }

  render(): TemplateResult {
    const attempt = this.#attempt;
    const { warning } = this.#keeper;
    const warnings = notice(warning ? [this.#say[warning]] : [], "warning");
    const clash = this.#clash;
    if (clash)
      return whichWork(clash, this.#host.words, (isGoneOnFrom) =>
        this.#start(clash.student, { ...clash, isGoneOnFrom }),
      );
    if (!attempt) return html`${warnings}${this.#welcome.render((arrival) => this.#arrive(arrival))}`;
    return html`${warnings}${this.#maze ? html`${this.#bar(attempt, this.#maze.round)}${this.#maze.figure.render()}` : this.#receipt(attempt)}`;
  }

  afterRender(): void {
    if (this.#wantsFocus && document.hasFocus()) document.querySelector<HTMLElement>(".alone .first")?.focus();
    this.#wantsFocus = false;
  }

  onKey(event: KeyboardEvent): void {
    this.#maze?.figure.onKey(event);
  }

  dispose(): void {
    this.#maze?.figure.dispose();
    this.#keeper.close?.();
  }

  get #say(): Words["homework"]["student"] {
    return this.#host.words.homework.student;
  }

  #arrive({ student, receipt }: Arrival): void {
    this.#clash = receipt ? clashOf(this.#assignment, this.#keeper, student, receipt) : undefined;
    if (this.#clash) this.#show(0);
    else this.#start(student, receipt ? { receipt, isGoneOnFrom: true } : undefined);
  }

  #start(student: string, brought?: Brought): void {
    this.#clash = undefined;
    this.#attempt = new Attempt(this.#assignment, this.#keeper, student, brought);
    this.#show(this.#attempt.round);
  }

  /** For 0, the receipt. */
  #show(round: number): void {
    const attempt = this.#attempt;
    this.#maze?.figure.dispose();
    this.#maze = undefined;
    if (attempt && round) {
      const exercise = {
        assignment: this.#assignment,
        student: attempt.student,
        round,
        choices: attempt.choices[round - 1],
      };
      const figure = new ExerciseFigure(
        this.#host,
        exercise,
        (practice, state) => this.#withoutHelp(practice, state, round),
        () => attempt.save(),
      );
      this.#maze = { round, figure };
    }
    // A move may now lie where the button was.
    ignoreRepeatedPress();
    this.#wantsFocus = true;
    this.#host.redraw();
  }

  /** Practise with its moves alone: no hint, no undo, no fresh start and no other maze. */
  #withoutHelp(practice: OpenMode<Words>, state: PracticeState, round: number): Partial<OpenMode<Words>> {
    const goOn = (): void => this.#show(this.#attempt?.round ?? 0);
    const isLast = round === this.#assignment.settings.mazes;
    return {
      keys: (shift) => ({ ...practice.keys(shift), h: undefined }),
      keysHelp: () => this.#say.keys,
      regions: (context) => {
        const isDone = state.practice?.finished;
        if (isDone)
          context.afterRender((root) => root.matches(":focus") && root.querySelector<HTMLElement>(".primary")?.focus());
        const next = html`<div class="buttons">${button(isLast ? this.#say.finish : this.#say.next, goOn, { class: "primary way" })}</div>`;
        return {
          ...practice.regions(reworded(context, {})),
          controls: html`<div class="controls practice" role="group" aria-label=${context.words.practice.title}>${
            isDone ? next : html`${moveButtons(context, state)}<p class="aside keys">${this.#say.keys}</p>`
          }</div>`,
        };
      },
    };
  }

  #who({ student }: Attempt): Markup {
    const leave = (): void => {
      this.#keeper.forgetStudent?.();
      this.#attempt = undefined;
      this.#welcome = new Welcome(this.#host, this.#assignment);
      this.#show(0);
    };
    return html`<strong class="who">${student}</strong>${this.#keeper.isGradebook ? nothing : button(this.#say.notYou, leave, { class: "plain" })}`;
  }

  #bar(attempt: Attempt, round: number): TemplateResult {
    const { title, mazes } = this.#assignment.settings;
    const { words } = this.#host;
    return html`<div class="bar"><h2 title=${ruleOf(this.#assignment, words)}>${title}</h2><span class="round">${words.homework.mazeOf(round, mazes)}</span>
      ${this.#who(attempt)}${button(this.#say.receipt, () => this.#show(0))}</div>`;
  }

  #receipt(attempt: Attempt): TemplateResult {
    const { words } = this.#host;
    const say = this.#say;
    const { title } = this.#assignment.settings;
    const { now, best, student, round } = attempt;
    const { unaided, due } = now.marked;
    const isReported = this.#keeper.isGradebook && !this.#keeper.warning;
    const save = (): void =>
      download(`receipt-${fileNameFor(student)}.txt`, new Blob([`${title}\r\n${student}\r\n\r\n${best.receipt}\r\n`]));
    const goOn = (): void => {
      if (!round) attempt.startAgain();
      this.#show(attempt.round);
    };
    return html`<div class="homework"><section class="card alone receipt"><h2>${title}</h2><div class="row">${this.#who(attempt)}</div>
      <p class="score first" tabindex="-1">${say.score(now.marked.percent, unaided, due)}</p>
      <p>${words.join(round ? say.unfinished : "", best === now ? "" : say.best(best.marked.percent))}</p>
      ${this.#copyBox.box(say.receipt, best.receipt)}<p>${isReported ? say.reported : this.#keeper.isGradebook ? "" : say.handIn}</p>
      <div class="actions">${button(round ? say.goOn : say.again, goOn, { class: round ? "lead primary" : "lead" })}
        ${this.#copyBox.button(words.page, () => this.#host.redraw(), round ? "" : "primary")}${button(say.save, save)}</div>
    </section></div>`;
  }
}
