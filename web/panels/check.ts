import { html, type TemplateResult } from "lit/html.js";
import { wordMarking } from "../../wasm/messages/marking.ts";
import { type Message, messageOf } from "../text/language.ts";
import { button, typedValue } from "../widgets.ts";
import type { Frame } from "./frame.ts";

/** Takes a program's output, and says how it compares with the search. */
export class CheckPanel {
  #output = "";
  #refusal: Message | undefined;

  render({ host, model, words }: Frame): TemplateResult {
    const say = words.check;
    const { marking, settings } = model;
    const check = (): void => {
      this.#refusal = undefined;
      try {
        model.check(this.#output);
      } catch (error) {
        this.#refusal = messageOf(error);
      }
      host.redraw();
    };
    const retype = (event: Event): void => {
      this.#output = typedValue(event);
      this.#refusal = model.marking = undefined;
      host.redraw();
    };
    const [verdict, ...details] = marking
      ? wordMarking(marking, settings.base, words.marking)
      : [this.#refusal?.(words, settings.base) ?? ""];
    return html`<section class="panel check" aria-label=${say.title}>
      <header><strong>${say.title}</strong>${button(say.button, check, { class: "primary" })}</header>
      <textarea aria-label=${say.label} placeholder=${say.example} spellcheck="false" .value=${this.#output} @input=${retype}></textarea>
      <div class="marking ${marking?.outcome ?? ""}" role="status" tabindex=${verdict ? 0 : -1}>${
        verdict && html`<p><strong>${verdict}</strong> ${words.join(...details)}</p>`
      }</div>
    </section>`;
  }
}
