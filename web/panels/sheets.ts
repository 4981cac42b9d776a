// The forms that open over the element: size, generate and settings.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Style } from "../../wasm/api.ts";
import { runInSlices } from "../slices.ts";
import { type Message, messageOf } from "../text/language.ts";
import { button, field, notice, select, typedValue } from "../widgets.ts";
import type { Frame, Sheet } from "./frame.ts";
import { randomSeed } from "./practice.ts";

function sizeFields({ model, words }: Frame): TemplateResult[] {
  return (["rows", "cols"] as const).map((side) =>
    field(
      words.sheets[side],
      html`<input type="number" name=${side} min="1" max=${model.engine.constants.maxSide} value=${model.outline[side]}>`,
    ),
  );
}

function form(fields: unknown, onSubmit: (number: (name: string) => number | undefined) => void): TemplateResult {
  const submit = (event: Event): void => {
    // Or Enter would go on to press the button that gets the focus back.
    event.preventDefault();
    const inputs = (event.currentTarget as Element).querySelectorAll("input");
    onSubmit((name) => {
      const value = [...inputs].find((input) => input.name === name)?.value;
      return value ? Number(value) : undefined;
    });
  };
  // Not a <form>, which a sandboxed frame refuses to submit.
  const isSubmit = ({ target }: Event): boolean => (target as Element).matches(".primary");
  const isEnter = ({ key, target }: KeyboardEvent): boolean => key === "Enter" && target instanceof HTMLInputElement;
  return html`<div class="form" @click=${(event: Event) => isSubmit(event) && submit(event)}
    @keydown=${(event: KeyboardEvent) => isEnter(event) && submit(event)}>${fields}</div>`;
}

const submitButton = (label: string): TemplateResult => html`<button type="button" class="primary">${label}</button>`;

export class Sheets {
  open: Sheet | undefined;

  #error: Message | undefined;
  #style: Style = "backtracker";
  #loops = 10;
  #seedUsed: number | undefined;
  #job: { cancel: AbortController; progress: number } | undefined;

  show(sheet: Sheet | undefined): void {
    this.open = sheet;
    this.#error = this.#seedUsed = undefined;
    this.#job?.cancel.abort();
  }

  render(frame: Frame): TemplateResult | typeof nothing {
    if (!this.open) return nothing;
    const { host, words, model } = frame;
    const title = words.sheets.titles[this.open];
    const body =
      this.open === "size"
        ? this.#size(frame)
        : this.open === "generate"
          ? this.#generate(frame)
          : this.#settings(frame);
    return html`<section class="sheet" role="dialog" aria-label=${title}>
      <header><strong>${title}</strong>${button(words.close, () => host.showSheet(undefined), { icon: "close" })}</header>
      ${body}${notice(this.#error ? [this.#error(words, model.settings.base)] : [], "error")}
    </section>`;
  }

  async #try({ host }: Frame, action: () => unknown): Promise<void> {
    this.#error = undefined;
    try {
      await action();
    } catch (error) {
      this.#error = messageOf(error);
    }
    host.redraw();
  }

  #size(frame: Frame): TemplateResult {
    const { host, model, words } = frame;
    const edit = (change: () => void): Promise<void> =>
      this.#try(frame, () => {
        model.edit(change);
        host.showSheet(undefined);
      });
    return form(
      html`${sizeFields(frame)}<div class="actions">
        ${button(words.toolbar.clear, () => edit(() => model.editor.clear()))}
        ${button(`${words.sheets.titles.generate}…`, () => host.showSheet("generate"))}${submitButton(words.sheets.resize)}</div>`,
      (number) => edit(() => model.editor.resize(number("rows") ?? 0, number("cols") ?? 0)),
    );
  }

  #generate(frame: Frame): TemplateResult {
    const { host, model, words } = frame;
    const say = words.sheets;
    const generate = async (number: (name: string) => number | undefined): Promise<void> => {
      this.#job?.cancel.abort();
      const job = { cancel: new AbortController(), progress: 0 };
      const seed = number("seed") ?? randomSeed();
      this.#loops = number("loops") ?? 0;
      const options = {
        rows: number("rows") ?? 0,
        cols: number("cols") ?? 0,
        style: this.#style,
        loops: this.#loops,
        seed,
      };
      const maze = await runInSlices(model.engine.generating(options), job.cancel.signal, (progress) => {
        this.#job = Object.assign(job, { progress });
        host.redraw();
      });
      if (this.#job === job) this.#job = undefined;
      if (!maze) return;
      this.#seedUsed = seed;
      model.open(maze);
    };
    const status = this.#job
      ? html`<progress aria-label=${say.titles.generate} value=${this.#job.progress}></progress>${button(words.cancel, () => this.#job?.cancel.abort())}`
      : html`<span class="aside" role="status">${this.#seedUsed === undefined ? "" : say.seedUsed(this.#seedUsed)}</span>`;
    const chooseStyle = (style: Style): void => {
      this.#style = style;
    };
    return form(
      html`${field(say.style, select(say.style, say.styles, this.#style, chooseStyle))}${sizeFields(frame)}
        ${field(say.loops, html`<input type="number" name="loops" min="0" max="100" value=${this.#loops}>`)}
        ${field(say.seed, html`<input type="number" name="seed" min="0" placeholder=${say.anySeed}>`)}
        <p class="aside">${say.loopsHelp}</p><div class="actions">${status}${submitButton(say.titles.generate)}</div>`,
      (number) => this.#try(frame, () => generate(number)),
    );
  }

  #settings(frame: Frame): TemplateResult {
    const { host, model, words } = frame;
    const say = words.sheets;
    const order = model.settings.order.join();
    const presets = Object.fromEntries(
      model.engine.constants.presets.map((preset) => [preset.order.join(), words.presets[preset.name]]),
    );
    const setOrder = (text: string): Promise<void> =>
      this.#try(frame, () => host.set("order", model.engine.parseOrder(text).join()));
    return html`<div class="form">
      ${field(say.order, select(say.order, { ...presets, [order]: presets[order] ?? say.custom }, order, setOrder))}
      ${field(say.ownOrder, html`<input .value=${order} spellcheck="false" @change=${(event: Event) => setOrder(typedValue(event))}>`)}
      ${field(
        say.base,
        select<string>(say.base, { 0: "0", 1: "1" }, String(model.settings.base), (base) => host.set("base", base)),
      )}
      ${field(
        say.language,
        select<string>(say.language, { en: "English", zh: "中文" }, words.language.slice(0, 2), (lang) =>
          host.set("lang", lang),
        ),
      )}
      <p class="aside">${model.practice ? words.practice.keys : say.keys}</p>
      <div class="actions">${button(words.worksheet.print, () => host.printWorksheet())}</div>
    </div>`;
  }
}
