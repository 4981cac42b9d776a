import { guard } from "lit/directives/guard.js";
import { html, type TemplateResult } from "lit/html.js";
import type { Accept, Question } from "../../../wasm/engine/index.ts";
import { nextPaint } from "../../browser/next-paint.ts";
import type { Words } from "../../locales/list.ts";
import type { PanelContext } from "../../panels/context.ts";
import { programSides } from "../../panels/program-sides.ts";
import { button, select, typedValue } from "../../widgets/widgets.ts";
import { markedText } from "./output-box.ts";
import { type CheckState, longestShownOutput } from "./state.ts";
import { verdictView } from "./verdict.ts";

/** Not scrollIntoView, which would scroll a course page around the element too. */
function showResult(root: HTMLElement): void {
  const box = root.querySelector(".check .output");
  const mark = box?.querySelector<HTMLElement>("mark.wrong") ?? box?.querySelector("mark");
  if (box && mark) box.scrollTop = mark.offsetTop - box.clientHeight / 3;
  // On a phone, the buttons under a long verdict lie below the panel's edge.
  const [panel, verdict, buttons] = [".panel.check", ".check .marking", ".check .remedies"].map((selector) =>
    root.querySelector(selector)?.getBoundingClientRect(),
  );
  if (!panel || !verdict || !buttons) return;
  const distance = Math.min(buttons.bottom - panel.bottom, verdict.top - panel.top);
  root.querySelector(".panel.check")?.scrollBy(0, Math.max(0, distance));
}

function form({ words: { check: say } }: PanelContext<Words>, state: CheckState): TemplateResult {
  const { as = "anything", accept = "exact" } = state.form;
  const readAs = (question: Question): void => state.ask({ as: question === "anything" ? undefined : question });
  return html`<div class="asked">
    <label><span class="aside">${say.question}</span>${select<Question>(say.question, say.questions, as, readAs)}</label>
    <label><span class="aside">${say.accept}</span>${select<Accept>(say.accept, say.accepts, accept, (value) => state.ask({ accept: value, answer: state.form.answer }))}</label>
  </div>`;
}

/** Takes a program's output, and says how it compares with the search. */
export function checkPanel(context: PanelContext<Words>, state: CheckState): TemplateResult {
  const say = context.words.check;
  const isShown = state.output.length <= longestShownOutput;
  const output = isShown ? state.output : "";
  const checked = isShown ? state.result?.checked : undefined;
  const type = (event: InputEvent): void => {
    state.type(typedValue(event));
    if (event.inputType === "insertFromPaste") state.check();
  };
  const drop = (event: DragEvent): void => {
    const source = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain");
    if (!source || !state.takes(source)) return;
    event.preventDefault();
    event.stopPropagation();
    state.receive(source);
  };
  const takeFile = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) state.receive(input.files[0]);
    input.value = "";
  };
  let fileInput: HTMLElement | null = null;
  context.afterRender((root) => {
    fileInput = root.querySelector(".check [type=file]");
    if (!state.reveals || !state.result) return;
    // A button that has done its work is gone, and would take the keyboard's place with it.
    if (state.reveals === "result") root.querySelector<HTMLElement>(".check .result")?.focus({ preventScroll: true });
    state.reveals = undefined;
    // After a paste, the browser first scrolls to the caret.
    nextPaint().then(() => showResult(root));
  });
  return html`<section class="panel check" aria-label=${say.title} @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
    <header>${programSides(context)}<input type="file" hidden @change=${takeFile}>
      <span>${button(say.chooseFile, () => fileInput?.click())} ${button(say.button, () => state.check(), { class: "primary" })}</span></header>
    <div class="output"><div>
      <div class="behind" aria-hidden="true">${guard([output, checked], () => markedText(output, checked))}${"\n"}</div>
      <textarea aria-label=${say.label} placeholder=${isShown ? say.example : say.tooLongToShow} spellcheck="false" .value=${output} @input=${type}></textarea>
    </div></div>
    ${verdictView(context, state)}${form(context, state)}
  </section>`;
}
