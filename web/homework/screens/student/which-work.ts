import { html, type TemplateResult } from "lit/html.js";
import type { Words } from "../../../locales/list.ts";
import { button } from "../../../widgets/widgets.ts";
import type { Assignment } from "../../class/assignment.ts";
import { Attempt } from "./attempt.ts";
import { forgetfulKeeper, type Keeper } from "./keeper.ts";

/** A receipt that was pasted, and the work in this browser that it would replace. */
export interface Clash {
  student: string;
  receipt: string;
  moves: { here: number; pasted: number };
}

/** Nothing if the receipt holds all that is here. */
export function clashOf(assignment: Assignment, keeper: Keeper, student: string, receipt: string): Clash | undefined {
  const [here, pasted] = [keeper.load(student), receipt].map(
    (work) => new Attempt(assignment, { ...forgetfulKeeper(), load: () => work }, student),
  );
  return pasted.goesOnFrom(here) ? undefined : { student, receipt, moves: { here: here.moves, pasted: pasted.moves } };
}

export function whichWork(
  { student, moves }: Clash,
  words: Words,
  choose: (takesPasted: boolean) => void,
): TemplateResult {
  const say = words.homework.student.clash;
  return html`<div class="homework"><section class="card alone"><h2>${say.heading}</h2>
    <p>${say.question(student, moves.here, moves.pasted)}</p>
    <div class="actions">${button(say.pasted, () => choose(true))}${button(say.here, () => choose(false), { class: "primary first" })}</div>
  </section></div>`;
}
