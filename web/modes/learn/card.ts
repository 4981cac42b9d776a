// The written half of the lesson: the stages, the text, the question and what came of it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Words } from "../../locales/list.ts";
import type { PanelContext } from "../../panels/context.ts";
import { isSecondClick } from "../../widgets/clicks.ts";
import { button, type Markup } from "../../widgets/widgets.ts";
import type { Demonstration } from "./demonstration.ts";
import type { Lesson } from "./lesson.ts";
import { type Choice, letterOf } from "./questions/question.ts";
import { stageNames, stages } from "./stages.ts";

type Context = PanelContext<Words>;

// A click changes the card, so the second half of a double one would land on a button that nobody has read.
const firstClicksOnly = {
  capture: true,
  handleEvent: (event: MouseEvent) => event.detail && isSecondClick(event) && event.stopPropagation(),
};

export function stageButtons(context: Context, lesson: Lesson): TemplateResult {
  const say = context.words.learn;
  return html`<nav aria-label=${say.stagesLabel}>${stageNames.map((name, place) => {
    const isDone = lesson.progress.isDone(name);
    const label = `${place + 1}. ${say.stages[name].title}${isDone ? say.done : ""}`;
    return html`<button type="button" aria-label=${label} title=${label} aria-current=${name === lesson.stage ? "step" : nothing}
      @click=${() => lesson.goTo(context, name)}>${place + 1}${isDone ? html`<i>✓</i>` : nothing}</button>`;
  })}</nav>`;
}

function choiceButton(shown: Demonstration, { label, cell, isRight }: Choice, place: number): TemplateResult {
  const { chosen, mazePanel } = shown;
  const look = chosen < 0 ? "" : isRight ? "right" : place === chosen ? "wrong" : "other";
  return html`<button type="button" class=${look} aria-pressed=${chosen < 0 ? nothing : place === chosen}
    @pointerenter=${() => mazePanel.point(cell)} @pointerleave=${() => mazePanel.point(undefined)}
    @click=${() => shown.choose(place)}><b>${letterOf(place)}</b> ${label}${{ right: " ✓", wrong: " ✗" }[look as string]}</button>`;
}

function prediction({ words }: Context, shown: Demonstration, idea: string): Markup {
  const { asked, chosen, puzzle } = shown;
  if (!asked) return nothing;
  const say = words.learn;
  const choice = asked.choices[chosen];
  const right = letterOf(asked.choices.findIndex(({ isRight }) => isRight));
  const order = say.order(puzzle.plan.order.map((direction) => words.directions[direction]));
  return html`${puzzle.part.byHand ? nothing : html`<p class="aside">${order}</p>`}<p class="question" tabindex="-1">${asked.question}</p>
    <div class="choices" role="group" aria-label=${asked.question}>${asked.choices.map((each, place) => choiceButton(shown, each, place))}</div>
    ${
      choice &&
      html`<div class="feedback ${choice.isRight ? "right" : "wrong"}" tabindex="-1">
        <p><b>${choice.isRight ? words.practice.right : say.wrong(right)}</b> ${choice.reason}</p><p>${idea}</p></div>`
    }`;
}

/** The card scrolls by itself, where the focus alone would scroll a course page too. */
function moveFocus(root: HTMLElement, lesson: Lesson, shown: Demonstration): void {
  const box = root.querySelector(".card > div") as HTMLElement;
  const { asked } = box.dataset;
  const hasJustOpened = asked === undefined && root.matches(":focus");
  // By hand, the question comes while the student is busy with the maze.
  const hasJustAsked = asked === "" && shown.isWalking && shown.asked;
  const wanted = lesson.toFocus ?? (hasJustAsked ? ".question" : hasJustOpened && "h2");
  const target = wanted && box.querySelector<HTMLElement>(wanted);
  box.dataset.asked = shown.asked ? "yes" : "";
  lesson.toFocus = undefined;
  if (!target) return;
  target.focus({ preventScroll: true });
  box.scrollTop = target.offsetTop - 12;
}

export function card(context: Context, lesson: Lesson, shown: Demonstration, code: Markup): TemplateResult {
  const say = context.words.learn;
  const { stage, place } = lesson;
  const { title, parts } = say.stages[stage];
  const [text, idea] = parts[place];
  const count = stages[stage].parts.length;
  const isAnswered = shown.chosen >= 0;
  const isEnd = isAnswered && stage === stageNames.at(-1) && place + 1 === count;
  const again = [
    button(context.words.practice.again, () => lesson.startAgain(context, [stage])),
    isEnd ? button(say.allAgain, () => lesson.startAgain(context, stageNames)) : nothing,
  ];
  const hasBegun = isAnswered || place > 0 || shown.puzzle.route.length > 0;
  context.afterRender((root) => moveFocus(root, lesson, shown));
  return html`<section class="card" aria-label=${title} @click=${firstClicksOnly}>
    <div><h2 tabindex="-1">${title} ${count > 1 ? html`<span class="aside">${say.part(place + 1, count)}</span>` : nothing}</h2>
      <p>${text}</p>${prediction(context, shown, idea)}${code}</div>
    <footer>${hasBegun ? again : nothing}${isAnswered ? button(isEnd ? say.toPractice : say.next, () => lesson.goOn(context), { class: "primary" }) : nothing}</footer>
  </section>`;
}
