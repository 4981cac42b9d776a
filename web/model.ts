import type { Cell, Direction, Marking, Maze, Step, Verdict } from "../wasm/api.ts";
import type { Editor } from "../wasm/editor.ts";
import type { FullEngine } from "../wasm/engine.ts";
import type { PracticeHandle } from "../wasm/practice.ts";
import type { Outline, Tool } from "../wasm/types.ts";
import type { WalkHandle } from "../wasm/walk.ts";
import { Player } from "./player.ts";
import type { Plan, Settings } from "./settings.ts";

export interface ModelEvents {
  redraw(): void;
  emit(type: "step" | "finish" | "change" | "score", detail?: object): void;
}

/** What the student last did in practice mode. */
export type Attempt = { hint: Step } | { verdict: Verdict; from: Cell; cell?: Cell };

/** What a student can try in practice mode. A cell stands for a push of it. */
export type Choice = Cell | "pop" | "hint";

/** One element's maze and the walks over it. Everything it owns in wasm is freed by `dispose`. */
export class Model {
  readonly engine: FullEngine;
  readonly editor: Editor;
  readonly player: Player;
  settings: Settings;
  outline: Outline;
  practice: PracticeHandle | undefined;
  /** All that the student has tried in this practice. Trying them again restores it, score included. */
  choices: Choice[] = [];
  attempt: Attempt | undefined;
  marking: Marking | undefined;
  /** Goes up with each change to the maze. */
  edition = 0;

  readonly #events: ModelEvents;
  #solvingLive: boolean | undefined;

  constructor(engine: FullEngine, maze: Maze, settings: Settings, events: ModelEvents) {
    this.engine = engine;
    this.settings = settings;
    this.#events = events;
    this.editor = engine.edit(maze);
    this.outline = this.editor.outline();
    this.player = new Player({
      redraw: events.redraw,
      stepped: () => this.#announceStep(),
      finished: () => this.#announceEnd(),
    });
    try {
      this.configure(settings);
      this.#restart(settings.step);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  get plans(): Plan[] {
    const { search, order, mode, versus } = this.settings;
    return mode === "compare" ? [{ search, order }, versus] : [{ search, order }];
  }

  get editable(): boolean {
    return !this.settings.readonly && !this.practice;
  }

  /** A student who was handed a practice is not handed its answer too. */
  get hidesAnswer(): boolean {
    return this.settings.readonly && this.practice !== undefined;
  }

  offset(direction: Direction): Cell {
    const { offsets, directions } = this.engine.constants;
    return offsets[directions.indexOf(direction)];
  }

  configure(settings: Settings): void {
    const key = (): string => JSON.stringify([this.plans, this.settings.mode === "practice"]);
    const before = key();
    // A marking holds only for the numbering that the output was read in.
    if (settings.mode !== "check" || settings.base !== this.settings.base) this.marking = undefined;
    this.settings = settings;
    this.player.speed = settings.speed;
    this.player.loop = settings.loop;
    if (key() !== before) this.#restart(this.#showsAnswer() ? Infinity : 0);
  }

  stroke(tool: Tool, from: Cell, to: Cell): void {
    if (!this.editor.stroke(tool, from, to)) return;
    this.#solvingLive ??= this.#showsAnswer();
    // At the start there is nothing to show, so the survey can wait for the end of the stroke.
    this.#restart(this.#solvingLive ? Infinity : undefined);
  }

  endStroke(keep: boolean): void {
    const position = this.#solvingLive ? Infinity : 0;
    this.#solvingLive = undefined;
    if (keep ? this.editor.endStroke() : this.editor.cancelStroke()) this.#changed(position);
  }

  /** An edit in mid-walk rewinds, and one after the end solves again. Returning false means no change. */
  edit(change: (editor: Editor) => unknown): void {
    const position = this.#showsAnswer() ? Infinity : 0;
    if (change(this.editor) !== false) this.#changed(position);
  }

  open(maze: Maze, position = 0): void {
    this.editor.replace(maze);
    this.#changed(position);
  }

  choose(choice: Choice): void {
    const { practice } = this;
    if (!practice || practice.finished) return;
    this.choices.push(choice);
    this.#events.redraw();
    if (choice === "hint") {
      this.attempt = { hint: practice.hint() as Step };
      return;
    }
    const cell = choice === "pop" ? undefined : choice;
    const [from] = practice.walk.entries(0, 1);
    const verdict = cell ? practice.push(cell) : practice.pop();
    this.attempt = { verdict, from, cell };
    if (verdict !== "correct") return;
    this.player.animate();
    const { finished, score } = practice;
    this.#announceStep();
    if (!finished) return;
    this.#announceEnd();
    this.#events.emit("score", score);
  }

  tryDirection(direction: Direction): void {
    const [top] = this.practice?.walk.entries(0, 1) ?? [];
    const { row, col } = this.offset(direction);
    if (top) this.choose({ row: top.row + row, col: top.col + col });
  }

  restartPractice(): void {
    this.#restart(0);
  }

  check(output: string): void {
    this.marking = undefined;
    this.marking = this.engine.check(this.editor.maze(), output, this.settings);
    this.player.goTo(this.marking.difference?.step ?? Infinity);
  }

  dispose(): void {
    this.player.unload();
    this.practice?.dispose();
    this.editor.dispose();
  }

  #showsAnswer(): boolean {
    return !this.practice && this.player.atEnd;
  }

  #changed(position: number): void {
    this.edition++;
    this.#restart(position);
    this.#events.emit("change");
  }

  #restart(position: number | undefined): void {
    this.player.unload();
    this.practice?.dispose();
    this.practice = this.attempt = this.marking = undefined;
    this.choices = [];
    this.outline = this.editor.outline();
    if (this.settings.mode === "practice") {
      this.practice = this.engine.practice(this.editor.maze(), this.settings);
      this.player.load([this.practice.walk]);
      return;
    }
    const walks: WalkHandle[] = [];
    try {
      for (const plan of this.plans) walks.push(this.editor.walk(plan));
    } finally {
      // Even if the second is refused, the player must own the first in order to free it.
      this.player.load(walks, position);
    }
  }

  #announceStep(): void {
    this.#events.emit("step", { position: this.player.position, ...this.player.lastStep });
  }

  #announceEnd(): void {
    // A listener for the step may already have moved on.
    const status = this.player.walks[0]?.status();
    if (!status?.finished) return;
    const found = status.pathCells > 0;
    this.#events.emit("finish", { position: this.player.position, found, moves: found ? status.pathCells - 1 : null });
  }
}
