import { type Checked, checkOutput, type Judgement } from "../../../wasm/engine/index.ts";
import { nextPaint } from "../../browser/next-paint.ts";
import { readBlob } from "../../browser/read-blob.ts";
import { decodeText } from "../../files/decode.ts";
import { plainText } from "../../files/plain-text.ts";
import { type Message, messageOf } from "../../state/message.ts";
import type { Model } from "../../state/model.ts";
import type { CheckForm } from "../../state/notes.ts";

/** A text box that holds more stalls the page, and the browser gives a page little room for its notes. */
export const longestShownOutput = 200_000;

// Below both of these, a check is over before a notice could be read.
const quickOutput = 5_000;
const quickCells = 1_000;

/** An output, what is asked of it, and what came of checking it. */
export class CheckState {
  working = false;
  /** What the panel should bring into view once it is drawn: the marked text, or the result as well. */
  reveals: "text" | "result" | undefined;
  redraw = (): void => {};

  readonly #model: Model;
  #output: string | undefined;
  #form: CheckForm | undefined;
  #result: { checked?: Checked; refusal?: Message; base: number } | undefined;
  #isChecked: boolean | undefined;
  #turn = 0;
  #isAwaited = false;

  constructor(model: Model) {
    this.#model = model;
  }

  get output(): string {
    return this.#output ?? this.#model.notes.output ?? "";
  }

  get form(): CheckForm {
    return this.#form ?? this.#model.notes.check ?? {};
  }

  /** A result holds only for the numbering that the output was read in. */
  get result(): { checked?: Checked; refusal?: Message } | undefined {
    return this.#result?.base === this.#model.settings.base ? this.#result : undefined;
  }

  get verdict(): Judgement | undefined {
    return this.result?.checked?.verdict.value;
  }

  /** The output stays when the maze changes, and goes into the new maze's notes. */
  forget(): void {
    this.#result = undefined;
    this.working = false;
    this.#turn++;
    const { notes } = this.#model;
    if (this.#output !== undefined) notes.output = this.#output.length <= longestShownOutput ? this.#output : "";
    notes.check = this.#form ?? notes.check;
    notes.isChecked = this.#isChecked ?? notes.isChecked;
  }

  type(output: string): void {
    this.#output = output;
    this.#form = { ...this.form, answer: undefined };
    this.#isChecked = false;
    this.forget();
    this.redraw();
  }

  ask(changes: CheckForm): void {
    this.#form = { ...this.form, answer: undefined, ...changes };
    this.forget();
    if (this.output) this.check();
  }

  /** A picture can only be a maze. */
  takes(source: string | File): boolean {
    return typeof source === "string" || !source.type.startsWith("image/");
  }

  /** A file that cannot be read leaves the typed text alone. */
  async receive(source: string | File): Promise<void> {
    try {
      const text = typeof source === "string" ? source : await readBlob(this.#model.engine, source, decodeText);
      this.type(plainText(text));
      this.check();
    } catch (error) {
      this.#result = { refusal: messageOf(error), base: this.#model.settings.base };
      this.redraw();
    }
  }

  /** After a reload, or a change of the settings or the maze, an output that was checked is checked again. */
  refresh(): void {
    const isDue = (this.#isChecked ?? this.#model.notes.isChecked) && this.output && !this.result && !this.working;
    // A slow check would hold up every stroke of the pen.
    if (isDue && !(this.#model.tool && this.#isSlow)) this.check(this.#isAwaited);
  }

  /** For a change of settings that the student is waiting to see the effect of. */
  checkSoon(): void {
    this.#isAwaited = true;
  }

  get #isSlow(): boolean {
    const { engine, settings, outline } = this.#model;
    const hasBudget = engine.traitsOf(settings.search).popUnmarks || this.form.as === "count";
    return this.output.length > quickOutput || outline.rows * outline.cols > quickCells || hasBudget;
  }

  async check(goesToDifference = true): Promise<void> {
    const { engine, editor, settings, player, plans } = this.#model;
    this.#isChecked = true;
    this.forget();
    this.#isAwaited = false;
    const { output, form } = this;
    const turn = this.#turn;
    if (this.#isSlow) {
      this.working = true;
      this.redraw();
      await nextPaint();
      if (turn !== this.#turn) return;
    }
    this.working = false;
    const { base } = settings;
    try {
      this.#result = { checked: checkOutput(engine, editor.maze(), output, { ...plans[0], ...form, base }), base };
    } catch (error) {
      this.#result = { refusal: messageOf(error), base };
    }
    this.reveals ??= "text";
    if (goesToDifference && this.verdict) player.goTo(partingOf(this.verdict)?.step ?? Infinity);
    this.redraw();
  }
}

/** Where the student's walk leaves the search's, if it does. */
export function partingOf({ marking, walksPart }: Judgement): Judgement["marking"]["difference"] {
  return walksPart ? marking.difference : undefined;
}
