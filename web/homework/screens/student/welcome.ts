import { html, type TemplateResult } from "lit/html.js";
import { checkedId, findReceipts, unwrap } from "../../../../wasm/engine/index.ts";
import type { Words } from "../../../locales/list.ts";
import { orderText } from "../../../panels/names.ts";
import { messageOf } from "../../../state/message.ts";
import { typedValue } from "../../../widgets/widgets.ts";
import type { Assignment } from "../../class/assignment.ts";
import type { ScreenHost } from "../screen.ts";

export interface Arrival {
  student: string;
  receipt?: string;
}

export function ruleOf({ settings }: Assignment, words: Words): string {
  return words.homework.student.rule(...words.searches[settings.search], orderText(settings.order, words));
}

/** Says what the task is, and asks for the student's ID unless a gradebook has given it. */
export class Welcome {
  readonly #host: ScreenHost;
  readonly #assignment: Assignment;
  readonly #given: string | undefined;
  #typed = "";

  constructor(host: ScreenHost, assignment: Assignment, given?: string) {
    this.#host = host;
    this.#assignment = assignment;
    this.#given = given;
  }

  render(start: (arrival: Arrival) => void): TemplateResult {
    const { words } = this.#host;
    const { title, mazes } = this.#assignment.settings;
    const say = words.homework.student;
    let [arrival, echo]: [Arrival | undefined, string] = [undefined, say.pasteReceipt];
    try {
      arrival = this.#arrival();
      if (arrival) echo = (this.#given ? say.known : say.echo)(arrival.student);
    } catch (error) {
      echo = messageOf(error)(words, 0);
    }
    const type = (event: Event): void => {
      this.#typed = typedValue(event);
      this.#host.redraw();
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      if (arrival) start(arrival);
    };
    // A sandboxed frame submits no form, so Enter and the button are heard directly.
    const onKey = (event: KeyboardEvent): unknown => event.key === "Enter" && !event.isComposing && submit(event);
    return html`<div class="homework"><section class="card alone"><h2>${title}</h2>
      <p>${say.task(mazes)}</p><p class="aside">${ruleOf(this.#assignment, words)}</p>
      ${this.#given ? "" : html`<label class="id">${say.id}<input class="first" autocomplete="off" autocapitalize="off" spellcheck="false" @input=${type} @keydown=${onKey}></label>`}
      <p role="status" class=${arrival ? "echo" : "echo aside"}>${echo}</p>
      <div class="actions"><button type="button" class="primary first" aria-disabled=${!arrival} @click=${submit}>${say.start}</button></div>
    </section></div>`;
  }

  #arrival(): Arrival | undefined {
    const typed = this.#given ?? this.#typed;
    const [found] = findReceipts(this.#assignment.engine, typed);
    if (!found) return typed.trim() ? { student: checkedId(typed) } : undefined;
    const receipt = unwrap(found.receipt);
    unwrap(this.#assignment.mark(receipt));
    return { student: checkedId(found.student), receipt };
  }
}
