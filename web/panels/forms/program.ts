import { html, nothing, type TemplateResult } from "lit/html.js";
import { writeMaze } from "../../../wasm/engine/index.ts";
import type { Notation } from "../../listings/listing.ts";
import { mostCellsInProgram, wholeProgram } from "../../listings/program.ts";
import type { Words } from "../../locales/list.ts";
import { programOf } from "../../programs/program.ts";
import { CopyBox } from "../../widgets/copy-box.ts";
import { button, type Markup, notice } from "../../widgets/widgets.ts";
import { listingOf } from "../code.ts";
import type { PanelContext } from "../context.ts";
import { showInEditor } from "../program-sides.ts";
import type { Form, FormOpening } from "./form.ts";

type Copy = { text: string; fileName: string; run: string };
type Offer = Copy | { refusal: string };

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
      <div class="actions">${this.#runButton(context, offer)}${this.#copyBox.button(words.page, actions.redraw, "primary")}</div></div>`;
  }

  #runButton({ actions, model, words }: PanelContext<Words>, { fileName, text }: Copy): Markup {
    const draft = { files: [{ name: fileName, text }], input: "" };
    if (model.locked || typeof programOf(draft.files) === "string") return nothing;
    return button(words.run.openInEditor, () => {
      actions.showForm(undefined);
      showInEditor(draft, model, actions.set);
    });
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
