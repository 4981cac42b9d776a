import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Accept } from "../../../../wasm/engine/index.ts";
import { download } from "../../../browser/download.ts";
import { runInSlices } from "../../../browser/slices.ts";
import { encodeText } from "../../../files/text.ts";
import { type Message, messageOf } from "../../../state/message.ts";
import { button, field, type Markup, notice, select, typedValue } from "../../../widgets/widgets.ts";
import type { Assignment } from "../../class/assignment.ts";
import { type Gradebook, markClass } from "../../class/marking/gradebook.ts";
import { gradebookCsv, summaryOf } from "../../class/marking/report.ts";
import { checkHandedIn, type HandedIn, unpack } from "../../class/marking/unpack.ts";
import type { Roster } from "../../class/roster/roster.ts";
import type { ScreenHost } from "../screen.ts";
import { bytesOf, fileButton } from "./file-button.ts";
import { fileNameOf } from "./hand-out.ts";
import { type MarksActions, marksTable, remarks } from "./marks-table.ts";

/** All that has been handed in. It is marked afresh whenever it, the assignment or the roster changes. */
export class Marking {
  accept: Accept = "exact";

  readonly #host: ScreenHost;
  readonly #classOf: () => { assignment?: Assignment; roster?: Roster };
  #files: HandedIn[] = [];
  #gradebook: Gradebook | undefined;
  #refusal: Message | undefined;
  #job: { cancel: AbortController; done: number } | undefined;
  #sought = "";
  #pastes = 0;

  constructor(host: ScreenHost, classOf: () => { assignment?: Assignment; roster?: Roster }) {
    this.#host = host;
    this.#classOf = classOf;
    // Students' work is never stored, so a reload would lose the marks.
    addEventListener("beforeunload", (event) => this.#files.length && event.preventDefault());
  }

  async add(files: File[]): Promise<void> {
    try {
      const sizes = [...this.#files.map(({ bytes }) => bytes.length), ...files.map(({ size }) => size)];
      checkHandedIn(
        sizes.length,
        sizes.reduce((sum, size) => sum + size, 0),
      );
      const added: HandedIn[] = [];
      // A folder that is dropped cannot be read as a file, and is set aside as not text.
      for (const file of files)
        added.push({ name: file.name, bytes: await bytesOf(file).catch(() => Uint8Array.of(0)) });
      await this.mark([...this.#files, ...added]);
    } catch (error) {
      this.#refusal = messageOf(error);
      this.#host.redraw();
    }
  }

  paste(text: string): void {
    const name = this.#host.words.homework.mark.pasted(++this.#pastes);
    if (text.trim()) this.mark([...this.#files, { name, bytes: encodeText(text) }]);
  }

  /** Files that are refused as a whole are not kept, and leave the marks as they were. */
  async mark(files = this.#files): Promise<void> {
    const { assignment, roster } = this.#classOf();
    const before = this.#files;
    const job = { cancel: new AbortController(), done: 0 };
    this.#job?.cancel.abort();
    [this.#job, this.#files, this.#refusal] = [job, files, undefined];
    const onPiece = (): unknown => ++job.done % 100 || this.#host.redraw();
    try {
      const marking =
        assignment && files.length ? markClass(assignment, unpack(files), { roster, accept: this.accept }) : undefined;
      const gradebook = marking && (await runInSlices(marking, job.cancel.signal, onPiece));
      if (this.#job === job) this.#gradebook = gradebook;
    } catch (error) {
      [this.#files, this.#refusal] = [before, messageOf(error)];
    }
    if (this.#job === job) this.#job = undefined;
    this.#host.redraw();
  }

  render(actions: MarksActions): TemplateResult {
    const { words } = this.#host;
    const say = words.homework.mark;
    const gradebook = this.#job ? undefined : this.#gradebook;
    // What is typed key by key is no receipt, so the box takes only what arrives whole.
    const onPaste = (event: ClipboardEvent): unknown =>
      event.clipboardData?.files.length || this.paste(event.clipboardData?.getData("text/plain") ?? "");
    const onInput = (event: InputEvent): void => {
      if (typedValue(event).length > 1 && event.inputType !== "insertFromPaste" && !event.isComposing)
        this.paste(typedValue(event));
      this.#host.redraw();
    };
    return html`<section class="card marking"><h2>${say.heading}</h2>
      <div class="hand-in"><textarea aria-label=${say.handedIn} placeholder=${say.example} .value=${live("")} @paste=${onPaste} @input=${onInput}></textarea>
        <div>${fileButton(say.choose, (files) => this.add(files), true)}${this.#files.length ? button(say.clear, () => this.mark([])) : nothing}</div></div>
      ${notice(this.#refusal ? [this.#refusal(words, 0)] : [], "error")}
      <div class="actions"><p class="lead summary" role="status" aria-busy=${Boolean(this.#job)}>${this.#job ? say.working(this.#job.done) : gradebook && summaryOf(gradebook, words)}</p>${gradebook && this.#tools(gradebook)}</div>
      ${gradebook && this.#results(gradebook, actions)}</section>`;
  }

  #tools(gradebook: Gradebook): TemplateResult {
    const { words } = this.#host;
    const say = words.homework.mark;
    const chooseAccept = (accept: Accept): void => {
      this.accept = accept;
      this.mark();
    };
    const seek = (event: Event): void => {
      this.#sought = typedValue(event);
      this.#host.redraw();
    };
    const save = (): void =>
      download(
        fileNameOf(this.#classOf().assignment as Assignment, "-marks.csv"),
        new Blob([gradebookCsv(gradebook, words)]),
      );
    const hasOutputs =
      this.accept !== "exact" || gradebook.lines.some(({ outputs, status }) => outputs.length || status === "unsure");
    return html`${hasOutputs ? field(say.accept, select(say.accept, words.check.accepts, this.accept, chooseAccept)) : nothing}
      <input type="search" aria-label=${say.find} placeholder=${say.find} .value=${this.#sought} @input=${seek}>${button(say.csv, save, { class: "primary" })}`;
  }

  #results(gradebook: Gradebook, actions: MarksActions): Markup {
    const { words } = this.#host;
    const { lines, setAside } = gradebook;
    const isOtherAssignment =
      !lines.some(({ receipt }) => receipt) && setAside.some(({ problem }) => problem.code === "receipt_foreign");
    return html`${notice(isOtherAssignment ? [words.homework.mark.otherAssignment] : [], "warning")}${remarks(gradebook, words)}${marksTable(gradebook, this.#sought, words, actions)}`;
  }
}
