import { html, nothing, type TemplateResult } from "lit/html.js";
import { cListing, type Line, linesOf, tagOf } from "../listings/listing.ts";
import type { Settings } from "../settings.ts";
import { orderText } from "../text/sentence.ts";
import { button, select } from "../widgets.ts";
import type { Frame } from "./frame.ts";

function listing({ model, words }: Frame, form: Settings["code"]): Line[] {
  const { search, order, base } = model.settings;
  if (form === "pseudocode") return linesOf(words.code.pseudocode[search].replace("ORDER", orderText(order, words)));
  const offsets = order.map((direction) => model.offset(direction));
  return linesOf(cListing(form === "c" ? search : form, order, offsets, base));
}

export function codePanel(frame: Frame): TemplateResult {
  const { host, words, model } = frame;
  const [{ step, search }] = frame.moments;
  const forms: Settings["code"][] = search === "stack" ? ["pseudocode", "c", "recursive"] : ["pseudocode", "c"];
  const form = forms.includes(model.settings.code) ? model.settings.code : "c";
  const choose = (choice: string): void => host.set("code", choice);
  const { title, forms: names } = words.code;
  return html`<section class="panel code" aria-label=${title}>
    <header><strong>${title}</strong>
      <span class="tabs">${forms.map((choice) => button(names[choice], () => choose(choice), { pressed: choice === form }))}</span>
      ${select(
        title,
        forms.map((choice): [string, string] => [choice, names[choice]]),
        form,
        choose,
      )}</header>
    <div class="listing" tabindex="0" role="group" aria-label=${names[form]}>${listing(frame, form).map(
      ({ text, tag }) => {
        const lit = step && tag === tagOf(step);
        return html`<code aria-current=${lit ? "step" : nothing} .style=${`--indent:${text.search(/\S|$/)}`}>${text}</code>`;
      },
    )}</div>
  </section>`;
}

/** Scrolls the listing alone, where scrollIntoView would scroll the page too. */
export function revealLitLine(root: ParentNode): void {
  const line = root.querySelector<HTMLElement>(".listing [aria-current]");
  const box = line?.parentElement;
  if (!line || !box) return;
  const top = line.offsetTop - box.scrollTop;
  if (top < 0 || top + line.offsetHeight > box.clientHeight) {
    box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
  }
}
