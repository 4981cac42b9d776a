import { html, nothing } from "lit/html.js";
import type { Words } from "../../locales/list.ts";
import { playKeys } from "../../panels/controls.ts";
import { forArrows, type KeyBindings } from "../../panels/key-bindings.ts";
import type { Mode } from "../mode.ts";
import { card, stageButtons } from "./card.ts";
import type { Demonstration } from "./demonstration.ts";
import { codeOf, contextFor, figureRegions } from "./figure.ts";
import css from "./learn.css";
import { Lesson } from "./lesson.ts";
import { letterOf } from "./questions/question.ts";
import { stages } from "./stages.ts";

function keysOf(shown: Demonstration): KeyBindings {
  const letters = shown.asked?.choices.map((_, place) => [letterOf(place).toLowerCase(), () => shown.choose(place)]);
  const moves = shown.isWalking
    ? forArrows((direction) => shown.go(direction))
    : { ...playKeys(shown.model, false), " ": () => shown.togglePlay() };
  return { ...moves, ...Object.fromEntries(letters ?? []) };
}

/** The guided first lesson. */
export const learnMode: Mode<Words> = {
  name: "learn",
  title: (words) => words.learn.name,
  hidesMaze: true,
  css,
  open(model) {
    const lesson = new Lesson(model);
    return {
      // The user's own maze waits out of sight, where nothing can play it or draw on it.
      startOwnWalk: (plan) => model.editor.walk(plan),
      reset: () => lesson.close(),
      keys: () => (lesson.shown ? keysOf(lesson.shown) : {}),
      regions(outer) {
        const shown = lesson.show(outer);
        const context = contextFor(outer, shown);
        const { maze, ...regions } = figureRegions(context, shown);
        const code = codeOf(context, shown);
        const codeIsInCard = outer.screen.shape === "narrow" || outer.screen.low;
        const look = stages[lesson.stage].showsDirections ? "" : "without-ways";
        return {
          ...regions,
          instead: html`${stageButtons(outer, lesson)}${card(outer, lesson, shown, codeIsInCard ? code : nothing)}<div class="live ${look}">${maze}${codeIsInCard ? nothing : code}</div>`,
        };
      },
    };
  },
};
