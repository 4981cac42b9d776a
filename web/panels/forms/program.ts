import { html, type TemplateResult } from "lit/html.js";
import { writeMaze } from "../../../wasm/engine/index.ts";
import type { Notation } from "../../listings/listing.ts";
import { mostCellsInProgram, wholeProgram } from "../../listings/program.ts";
import type { Words } from "../../locales/list.ts";
import { CopyBox } from "../../widgets/copy-box.ts";
import { notice } from "../../widgets/widgets.ts";
import { listingOf } from "../code.ts";
import type { PanelContext } from "../context.ts";
import type { Form, FormOpening } from "./form.ts";

type Offer = { text: string; fileName: string; run: string } | { refusal: string };

/** The listing as a whole program with the maze in it. It is shown as well as copied, since a frame may forbid copying. */
export class ProgramForm implements Form<Words> {
  readonly #notations: Notation<Words>[];
  readonly #copyBox = new CopyBox();

  constructor(notations: Notation<Words>[]) {
    this.#notations = notations;
  }

  title(words: Words): string {
    return words.listings.title;
  }

  onOpen(opening: FormOpening<Words>): void {
    const offer = this.#offer(opening);
    if ("text" in offer) this.#copyBox.copy(opening.actions.redraw, offer.text);
  }

  render(context: PanelContext<Words>): TemplateResult {
    const { actions, words } = context;
    const offer = this.#offer(context);
    if ("refusal" in offer) return html`<div class="form">${notice([offer.refusal], "warning")}</div>`;
    return html`<div class="form program"><p>${words.listings.howToRun(offer.fileName)} <code>${offer.run}</code></p>
      ${this.#copyBox.box(words.listings.title, offer.text)}
      <div class="actions">${this.#copyBox.button(words.page, actions.redraw, "primary")}</div></div>`;
  }

  #offer({ model, words }: FormOpening<Words>): Offer {
    const say = words.listings;
    const { notation, lines, conventions } = listingOf(model, this.#notations, words);
    const { program } = notation;
    if (!program) return { refusal: say.chooseLanguage };
    const most = mostCellsInProgram[conventions.recursive ? "recursive" : "loop"];
    if (model.outline.rows * model.outline.cols > most) {
      return { refusal: words.join(say.tooLarge(most), conventions.recursive ? say.tooDeep : "") };
    }
    const whole = wholeProgram(program, lines, writeMaze(model.engine, model.editor.maze()), conventions, words);
    return { ...program, text: whole.map(({ text }) => `${text}\n`).join("") };
  }
}
