import { html, nothing, type TemplateResult } from "lit/html.js";
import { paletteOf } from "../../board/palette.ts";
import { download } from "../../browser/download.ts";
import { runInSlices } from "../../browser/slices.ts";
import type { Export, Subject } from "../../export/export.ts";
import { sceneOf } from "../../panels/maze/scene-of.ts";
import { orderText, searchTitle } from "../../panels/names.ts";
import { messageOf } from "../../state/message.ts";
import { momentsOf } from "../../state/moment.ts";
import type { Plan } from "../../state/settings.ts";
import { CopyBox } from "../../widgets/copy-box.ts";
import { button, type Markup, notice } from "../../widgets/widgets.ts";
import type { DialogContext } from "./dialog.ts";

const longestPreview = 200_000;
const longestDownload = 500_000_000;

/** One file of an export, with its preview and its buttons. With a `lane`, it is for that side of a comparison. */
export class ExportedFile {
  readonly #page: DialogContext;
  readonly #kind: Export;
  readonly #lane: number | undefined;
  readonly #onMazeSaved: () => void;
  readonly #copyBox = new CopyBox();
  readonly #picture: HTMLCanvasElement | undefined;
  #preview = "";
  #cut = false;
  #warning = "";
  #job: AbortController | undefined;

  constructor(page: DialogContext, kind: Export, lane: number | undefined, onMazeSaved: () => void) {
    this.#page = page;
    this.#kind = kind;
    this.#lane = lane;
    this.#onMazeSaved = onMazeSaved;
    this.#picture = kind.picture?.(this.#subject);
    this.#makePreview();
  }

  render(firstButton: Markup): TemplateResult {
    const { say, words, model } = this.#page;
    const [kind, lane] = [this.#kind, this.#lane];
    const side = lane === undefined ? undefined : `${words.compare.sides[lane]}: ${this.#titleOf(model.plans[lane])}`;
    const working = html`<progress aria-label=${say.menu.export}></progress>${button(words.cancel, () => this.cancel())}`;
    return html`<section aria-label=${side ?? nothing}>${side && html`<strong>${side}</strong>`}
      <div class="pair">${this.#picture ? html`<div class="preview picture">${this.#picture}</div>` : nothing}${
        kind.text ? this.#copyBox.box(say.export.kinds[kind.name] ?? kind.name, this.#preview) : nothing
      }</div>
      ${notice([this.#cut ? say.export.cut : "", this.#warning].filter(Boolean), "warning")}
      <div class="actions">${firstButton}
        ${this.#job ? working : !kind.text || this.#cut ? nothing : this.#copyBox.button(say, () => this.#page.redraw())}
        ${button(say.download, () => this.#download(), { class: "primary", disabled: this.#job !== undefined })}</div></section>`;
  }

  cancel(): void {
    this.#job?.abort();
  }

  #titleOf({ search, order }: Plan): string {
    const { words } = this.#page;
    return `${searchTitle(search, words)} · ${orderText(order, words)}`;
  }

  get #subject(): Subject {
    const { model } = this.#page;
    const scenes: Subject["scenes"] = () =>
      momentsOf(model).map((moment) => ({
        ...sceneOf(model, moment, paletteOf(document.body)),
        title: model.plans.length > 1 ? this.#titleOf(moment) : undefined,
      }));
    return { model, plan: model.plans[this.#lane ?? 0], scenes };
  }

  /** Gathers text until there is more than `most` of it. Gives `undefined` if it is cancelled. */
  async #gather(most: number): Promise<{ pieces: string[]; cut: boolean } | undefined> {
    const { say, words, model } = this.#page;
    const job = new AbortController();
    this.#job = job;
    this.#page.redraw();
    const pieces: string[] = [];
    let length = 0;
    try {
      const text = this.#kind.text?.(this.#subject);
      const end =
        text &&
        (await runInSlices(text, job.signal, (piece) => {
          pieces.push(piece);
          length += piece.length;
          if (length > most) job.abort();
        }));
      if (end?.hitLimit) this.#warning = say.export.incomplete;
    } catch (error) {
      this.#warning = messageOf(error)(words, model.settings.base);
      job.abort();
    }
    this.#job = undefined;
    this.#page.redraw();
    return job.signal.aborted && length <= most ? undefined : { pieces, cut: length > most };
  }

  async #makePreview(): Promise<void> {
    const text = await this.#gather(longestPreview);
    if (!text) return;
    this.#preview = text.pieces.join("").slice(0, longestPreview);
    this.#cut = text.cut;
    this.#page.redraw();
  }

  async #download(): Promise<void> {
    const kind = this.#kind;
    const fileName = this.#lane === undefined ? kind.fileName : `${["left", "right"][this.#lane]}-${kind.fileName}`;
    if (!kind.text) return this.#picture?.toBlob((png) => png && download(fileName, png));
    const text = await this.#gather(longestDownload);
    if (!text) return;
    if (text.cut) this.#warning = this.#page.say.export.tooLong;
    else download(fileName, new Blob(text.pieces));
    if (kind.savesMaze) this.#onMazeSaved();
    this.#page.redraw();
  }
}
