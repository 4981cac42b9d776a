import { html, nothing } from "lit/html.js";
import { type Conventions, type Line, linesOf, type Notation, tagOf } from "../listings/listing.ts";
import type { FigureWords } from "../locales/en/figure.ts";
import type { Model } from "../state/model.ts";
import { tabs } from "../widgets/tabs.ts";
import { button, type Markup, select } from "../widgets/widgets.ts";
import type { Panel, PanelContext } from "./context.ts";

export interface Listing<W extends FigureWords> {
  notation: Notation<W>;
  conventions: Conventions;
  lines: Line[];
  canRecur: boolean;
}

/** The listing that the settings ask for. A search that has no recursion is shown as a loop. */
export function listingOf<W extends FigureWords>(model: Model, notations: Notation<W>[], words: W): Listing<W> {
  const { engine, settings, outline } = model;
  const [{ search, order, goal }] = model.plans;
  const notation = notations.find(({ name }) => name === settings.code) ?? notations[0];
  const canRecur = notation.source(search, true, words) !== undefined;
  const recursive = canRecur && settings.recursive;
  const offsets = order.map((direction) => engine.offsetOf(direction));
  const conventions = {
    traits: engine.traitsOf(search),
    recursive,
    order,
    offsets,
    goal,
    base: settings.base,
    outline,
  };
  const lines = linesOf(notation.source(search, recursive, words) ?? "", conventions, words);
  return { notation, conventions, lines, canRecur };
}

/** Scrolls the listing alone, where scrollIntoView would scroll the page too. */
function revealLines(box: HTMLElement): void {
  const lines = [...box.querySelectorAll<HTMLElement>(".wanted")];
  if (!lines.length) return;
  const last = lines[lines.length - 1];
  const [top, bottom] = [lines[0].offsetTop, last.offsetTop + last.offsetHeight];
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight) {
    box.scrollTop = Math.min(top, (top + bottom - box.clientHeight) / 2);
  }
}

const inks = ["", "comment", "literal", "keyword"];

/** Splitting by a pattern with three groups gives plain text, then those three, and so on by turns. */
function coloured(text: string, syntax: RegExp): unknown[] {
  return text
    .split(syntax)
    .flatMap((piece, index) =>
      piece ? (index % 4 ? html`<span class=${inks[index % 4]}>${piece}</span>` : piece) : [],
    );
}

/** The listing of the search, with the line of the last step lit. */
export class CodePanel<W extends FigureWords> {
  readonly #notations: Notation<W>[];

  constructor(notations: Notation<W>[]) {
    this.#notations = notations;
  }

  panel(context: PanelContext<W>, listing: Listing<W>): Panel | undefined {
    if (!listing.lines.length || !context.model.settings.panels.includes("code")) return undefined;
    return { title: context.words.code.title, render: () => this.#render(context, listing) };
  }

  #render(context: PanelContext<W>, listing: Listing<W>): Markup {
    const { words, model } = context;
    const [{ step, search }] = context.moments;
    const { notation, lines, conventions } = listing;
    context.afterRender((root) => {
      // Only when the line may have changed, so that the reader can scroll away from it.
      const box = root.querySelector<HTMLElement>(".listing") as HTMLElement;
      const shown = [model.player.position, notation.name, search, conventions.recursive, box.clientHeight].join();
      if (shown !== box.dataset.shown) revealLines(box);
      box.dataset.shown = shown;
    });
    // Before the first step, the line that is about to run is brought into view.
    const wanted = step ? tagOf(step) : "start";
    const longest = Math.max(...lines.map(({ text }) => text.replace(/[^ -~]/g, "ww").length));
    const syntax = notation.syntax(words);
    const [notations, buttons] = this.#choices(context, listing);
    const hasFooter = context.screen.shape === "wide";
    return html`<section class="panel code" aria-label=${words.code.title}>
      <header>${notations}${hasFooter ? nothing : buttons}</header>
      <div class="listing" tabindex="0" role="group" aria-label=${notation.title(words)} .style=${`--longest:${longest}`}>${lines.map(
        ({ text, tag }) =>
          html`<code class=${tag === wanted ? "wanted" : nothing} aria-current=${step && tag === wanted ? "step" : nothing}
            .style=${`--indent:${text.search(/\S|$/)}`}>${coloured(text, syntax)}</code>`,
      )}</div>${hasFooter ? html`<footer>${buttons}</footer>` : nothing}
    </section>`;
  }

  #choices({ actions, words, screen }: PanelContext<W>, { notation, conventions, canRecur }: Listing<W>): Markup[] {
    const say = words.code;
    const { recursive } = conventions;
    // Both are written each time, since `code="recursive"` stands for the two together.
    const choose = (code: string, recursion: boolean): void =>
      actions.set({ code, recursive: recursion ? "" : undefined });
    const choices = this.#notations.map((each): [string, string] => [each.name, each.title(words)]);
    const chooser = screen.width > 78 * screen.unit ? tabs : select;
    const recur = (): void => choose(notation.name, !recursive);
    return [
      choices.length > 1
        ? chooser(say.title, choices, notation.name, (code) => choose(code, recursive))
        : html`<strong>${notation.title(words)}</strong>`,
      html`<span class="buttons">${[
        canRecur ? button(say.recursive, recur, { icon: "recursive", captioned: true, pressed: recursive }) : nothing,
        notation.program
          ? button(say.copy, () => actions.showForm("program"), { icon: "copy", captioned: true })
          : nothing,
      ]}</span>`,
    ];
  }
}
