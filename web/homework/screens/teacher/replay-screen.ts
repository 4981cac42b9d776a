import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import type { MazeMark } from "../../../../wasm/engine/index.ts";
import type { Words } from "../../../locales/list.ts";
import type { OpenMode } from "../../../modes/mode.ts";
import type { Choice, PracticeState } from "../../../modes/practice/state.ts";
import { tabs } from "../../../widgets/tabs.ts";
import { button, typedValue } from "../../../widgets/widgets.ts";
import type { Assignment } from "../../class/assignment.ts";
import type { Line } from "../../class/marking/gradebook.ts";
import { choiceOf, ExerciseFigure, reworded } from "../exercise-figure.ts";
import type { Screen, ScreenHost } from "../screen.ts";

const noChoice = { stack: "", queue: "", "priority-queue": "" };

/** Practise, with the student's tries in the place of the user's. Each is explained as it was to the student. */
function replaying(
  all: Choice[],
  { mistakes }: MazeMark,
  practice: OpenMode<Words>,
  state: PracticeState,
): Partial<OpenMode<Words>> {
  const goTo = (place: number): void => state.replay(all.slice(0, Math.max(0, place)));
  const stepBy = (way: number) => (): void => goTo(state.choices.length + way);
  return {
    tap() {},
    keys: () => ({ ArrowLeft: stepBy(-1), ArrowRight: stepBy(1), Home: () => goTo(0), End: () => goTo(all.length) }),
    keysHelp: undefined,
    regions(context) {
      const { controls, homework } = context.words;
      const place = state.choices.length;
      const mistake = mistakes.find((each) => each.place >= place);
      return {
        ...practice.regions(reworded(context, { prompt: homework.replay.top, choose: noChoice })),
        controls: html`<div class="controls practice replay" role="group" aria-label=${controls.label}>
          <div class="buttons">${button(controls.back, stepBy(-1), { icon: "back", disabled: !place })}${button(controls.step, stepBy(1), { icon: "step", disabled: place === all.length })}
          ${button(homework.replay.nextMistake, () => mistake && goTo(mistake.place + 1), { disabled: !mistake })}</div>
          <input type="range" aria-label=${controls.position} max=${all.length} .value=${live(String(place))} @input=${(event: Event) => goTo(Number(typedValue(event)))}>
          <span class="aside">${homework.replay.tryOf(place, all.length)}</span></div>`,
      };
    },
  };
}

/** One student's walks, mistakes included. */
export function replayScreen(
  host: ScreenHost,
  assignment: Assignment,
  { id, name, receipt }: Required<Pick<Line, "receipt">> & Line,
): Screen {
  const tries = assignment.triesIn(receipt.text);
  const figureFor = (round: number): ExerciseFigure =>
    new ExerciseFigure(host, { assignment, student: receipt.student, round, choices: [] }, (practice, state) =>
      replaying(tries[round - 1].map(choiceOf), receipt.marked.mazes[round - 1], practice, state),
    );
  let [round, figure] = [1, figureFor(1)];
  const choose = (chosen: string): void => {
    figure.dispose();
    round = Number(chosen);
    figure = figureFor(round);
    host.redraw();
  };
  const choices = receipt.marked.mazes.map(({ unaided, due }, place): [string, string] => [
    `${place + 1}`,
    `${place + 1} · ${unaided}/${due}`,
  ]);
  return {
    render: (): TemplateResult =>
      html`<div class="bar replayed"><h2>${id} ${name}</h2>${tabs(host.words.homework.replay.maze, choices, `${round}`, choose)}</div>${figure.render()}`,
    onKey: (event) => figure.onKey(event),
    dispose: () => figure.dispose(),
  };
}
