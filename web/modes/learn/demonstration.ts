import type { Cell, Direction, Step } from "../../../wasm/engine/index.ts";
import { sameCell } from "../../board/same-cell.ts";
import { pseudocode } from "../../listings/pseudocode/notation.ts";
import type { Words } from "../../locales/list.ts";
import { CodePanel } from "../../panels/code.ts";
import { ContainerPanel } from "../../panels/container/panel.ts";
import { MazePanel, type MazeUse } from "../../panels/maze/maze-panel.ts";
import { Model } from "../../state/model.ts";
import { overlayOf } from "./overlay.ts";
import type { Progress } from "./progress.ts";
import { type Asked, Puzzle } from "./puzzle.ts";
import { letterOf } from "./questions/question.ts";
import { type StageName, stages } from "./stages.ts";

/** The live maze of one part. It has a model of its own, so that the user's maze is left as it is. */
export class Demonstration {
  readonly puzzle: Puzzle;
  readonly model: Model<MazeUse>;
  readonly mazePanel: MazePanel;
  readonly container = new ContainerPanel();
  readonly code = new CodePanel<Words>([pseudocode]);
  /** The place of the choice that the student has made, or -1. */
  chosen = -1;
  /** The student's last move, if it could not be made. */
  refused: Step | undefined;

  readonly #stage: StageName;
  readonly #place: number;
  readonly #progress: Progress;
  readonly #words: Words;
  readonly #onChoice: () => void;
  #asked: Asked | undefined;
  #isLeadingIn = false;

  constructor(host: Model, words: Words, progress: Progress, stage: StageName, place: number, onChoice: () => void) {
    const { parts, showsDirections } = stages[stage];
    const { redraw } = host.events;
    this.#stage = stage;
    this.#place = place;
    this.#progress = progress;
    this.#words = words;
    this.#onChoice = onChoice;
    this.puzzle = new Puzzle(host.engine, stages[stage], parts[place]);
    const { maze, plan, part } = this.puzzle;
    this.model = new Model<MazeUse>(
      host.engine,
      maze,
      {
        ...host.settings,
        ...plan,
        recursive: Boolean(part.recursive),
        panels: ["stack", "code"],
        readonly: true,
        loop: false,
        speed: 4,
        step: 0,
      },
      { ...host.events, emit: () => this.#holdBack() },
      () => ({ tap: (cell) => this.#tap(cell), overlay: () => overlayOf(this) }),
    );
    this.model.player.skipsBlocked = !showsDirections;
    this.mazePanel = new MazePanel(this.model, { redraw, spendsPress: () => false });
    for (const name of part.byHand ? progress.route(stage).split(",") : []) {
      const direction = plan.order.find((each) => each === name);
      if (direction) this.puzzle.go(direction);
    }
    this.#load();
    if (this.chosen >= 0 || matchMedia("(prefers-reduced-motion: reduce)").matches)
      this.model.player.seekNow(this.#pauseAt);
    else this.#isLeadingIn = this.model.player.position < this.limit;
    if (this.#isLeadingIn) this.model.player.play();
  }

  /** The question waits until the walk has played up to it, since it speaks of what is then on show. */
  get asked(): Asked | undefined {
    this.#isLeadingIn &&= this.model.player.playing;
    return this.#isLeadingIn ? undefined : this.#asked;
  }

  /** The student is making the moves. */
  get isWalking(): boolean {
    return Boolean(this.puzzle.part.byHand) && this.chosen < 0;
  }

  /** The walk goes no further until the student has predicted. */
  get limit(): number {
    return this.chosen < 0 ? (this.#asked?.askedAt ?? this.puzzle.route.length + 1) : Infinity;
  }

  choose(place: number): void {
    const { asked, model } = this;
    if (!asked?.choices[place] || this.chosen >= 0) return;
    const before = this.#progress.answers(this.#stage).slice(0, this.#place);
    this.#progress.setAnswers(this.#stage, before + letterOf(place));
    model.player.seekNow(asked.askedAt);
    this.chosen = place;
    this.refused = undefined;
    model.player.play();
    this.#onChoice();
  }

  go(direction: Direction): void {
    const step = this.puzzle.go(direction);
    this.refused = step.kind === "blocked" ? step : undefined;
    this.#progress.setRoute(this.#stage, this.puzzle.route.join());
    if (step.kind === "push") this.#load();
    this.model.events.redraw();
  }

  /** From where the walk is held back, it plays again from the start. */
  togglePlay(): void {
    const { player } = this.model;
    if (player.position >= this.limit) player.goTo(0);
    player.toggle();
  }

  get #pauseAt(): number {
    return this.#asked && this.chosen >= 0 ? this.#asked.shownAt : this.limit;
  }

  #load(): void {
    const { puzzle, model } = this;
    this.#asked = puzzle.ask(this.#words, model.settings.base);
    const letter = this.#progress.answers(this.#stage)[this.#place];
    this.chosen = this.#asked?.choices.findIndex((_, place) => letterOf(place) === letter) ?? -1;
    model.player.load([puzzle.walk()], puzzle.route.length);
    model.player.seekNow(puzzle.route.length + 1);
  }

  #holdBack(): void {
    const { player } = this.model;
    if (player.position > this.limit) player.seekNow(this.limit);
    if (player.position === this.#pauseAt) player.pause();
  }

  /** A student who has been walking by taps means a step back, and not an answer, by one more. */
  #tap(cell: Cell): void {
    const { asked, puzzle } = this;
    const direction = this.isWalking && puzzle.plan.order.find((each) => sameCell(puzzle.look(each), cell));
    if (direction) this.go(direction);
    else if (asked) this.choose(asked.choices.findIndex((choice) => sameCell(choice.cell, cell)));
  }
}
