import { html, nothing, type TemplateResult } from "lit/html.js";
import type { ReportEnd } from "../../wasm/jobs.ts";
import type { Format } from "../../wasm/types.ts";
import { paletteOf } from "../board/palette.ts";
import { canvasPicture, svgPicture } from "../board/picture.ts";
import { sceneOf } from "../board/scene.ts";
import { momentsOf } from "../moment.ts";
import { runInSlices } from "../slices.ts";
import { messageOf } from "../text/language.ts";
import { button, field, notice, select } from "../widgets.ts";
import { printWorksheet } from "../worksheet.ts";
import type { Desk, Dialog } from "./dialog.ts";
import { CopyBox, download } from "./hand-over.ts";

type Kind = Format | "text" | "array" | "svg" | "png";

const fileNames: Partial<Record<Kind, string>> = {
  table: "steps.csv",
  json: "answer.json",
  text: "maze.txt",
  array: "maze.c",
  svg: "maze.svg",
  png: "maze.png",
};
const longestPreview = 200_000;
const longestDownload = 500_000_000;

/** The answer, the maze or the picture, to copy or to download. */
export class ExportDialog implements Dialog {
  readonly name = "export";

  readonly #desk: Desk;
  readonly #onMazeSaved: () => void;
  readonly #copyBox = new CopyBox();
  #kind: Kind = "path";
  #preview = "";
  #cut = false;
  #picture: HTMLCanvasElement | undefined;
  #warning = "";
  #job: AbortController | undefined;

  constructor(desk: Desk, onMazeSaved: () => void) {
    this.#desk = desk;
    this.#onMazeSaved = onMazeSaved;
    this.#choose("path");
  }

  render(): TemplateResult {
    const { say, words, model } = this.#desk;
    const kind = this.#kind;
    const print = (): void =>
      printWorksheet(model, words, () => {
        this.#warning = words.worksheet.blocked;
        this.#desk.redraw();
      });
    const working = html`<progress aria-label=${say.menu.export}></progress>${button(words.cancel, () => this.#job?.abort())}`;
    return html`${field(
      say.export.what,
      select(say.export.what, say.export.kinds, kind, (chosen) => this.#choose(chosen)),
    )}
      ${model.plans.length > 1 ? html`<p class="aside">${say.export.leftSide}</p>` : nothing}
      <div class="pair">${this.#picture ? html`<div class="preview picture">${this.#picture}</div>` : nothing}${
        kind === "png" ? nothing : this.#copyBox.box(say.export.kinds[kind], this.#preview)
      }</div>
      ${notice([this.#cut ? say.export.cut : "", this.#warning].filter(Boolean), "warning")}
      <div class="actions">${button(words.worksheet.print, print, { class: "lead" })}
        ${this.#job ? working : kind === "png" || this.#cut ? nothing : this.#copyBox.button(this.#desk)}
        ${button(say.download, () => this.#download(), { class: "primary", disabled: this.#job !== undefined })}</div>`;
  }

  dispose(): void {
    this.#job?.abort();
  }

  *#pieces(): Generator<string, ReportEnd | undefined> {
    const { model } = this.#desk;
    const kind = this.#kind;
    if (kind === "svg") yield new XMLSerializer().serializeToString(svgPicture(this.#scene()));
    else if (kind === "text" || kind === "array") yield model.engine.writeMaze(model.editor.maze(), kind);
    else if (kind !== "png")
      return yield* model.engine.report(model.editor.maze(), { ...model.settings, format: kind });
    return undefined;
  }

  #scene(): ReturnType<typeof sceneOf> {
    const { model, words } = this.#desk;
    return sceneOf(model, momentsOf(model)[0], words.letters, paletteOf(document.body));
  }

  /** Gathers text until there is more than `most` of it. Gives `undefined` if it is cancelled. */
  async #gather(most: number): Promise<{ pieces: string[]; cut: boolean } | undefined> {
    const { say, words, model } = this.#desk;
    this.#job?.abort();
    const job = new AbortController();
    this.#job = job;
    this.#desk.redraw();
    const pieces: string[] = [];
    let length = 0;
    try {
      const end = await runInSlices(this.#pieces(), job.signal, (piece) => {
        pieces.push(piece);
        length += piece.length;
        if (length > most) job.abort();
      });
      if (end?.hitLimit) this.#warning = say.export.incomplete;
    } catch (error) {
      this.#warning = messageOf(error)(words, model.settings.base);
      job.abort();
    }
    this.#desk.redraw();
    if (this.#job !== job) return undefined;
    this.#job = undefined;
    return job.signal.aborted && length <= most ? undefined : { pieces, cut: length > most };
  }

  async #choose(kind: Kind): Promise<void> {
    this.#kind = kind;
    this.#preview = this.#warning = "";
    this.#cut = false;
    this.#picture = kind === "svg" || kind === "png" ? canvasPicture(this.#scene()) : undefined;
    const text = await this.#gather(longestPreview);
    if (!text) return;
    this.#preview = text.pieces.join("").slice(0, longestPreview);
    this.#cut = text.cut;
    this.#desk.redraw();
  }

  async #download(): Promise<void> {
    const kind = this.#kind;
    const name = fileNames[kind] ?? `${kind}.txt`;
    if (kind === "png") return this.#picture?.toBlob((png) => png && download(name, png));
    const text = await this.#gather(longestDownload);
    if (!text) return;
    if (text.cut) this.#warning = this.#desk.say.export.tooLong;
    else download(name, new Blob(text.pieces));
    if (kind === "text" || kind === "array") this.#onMazeSaved();
    this.#desk.redraw();
  }
}
