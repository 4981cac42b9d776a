import type { Judgement } from "../../../wasm/engine/index.ts";
import type { OutlinedCell, Overlay } from "../../board/scene.ts";
import type { Words } from "../../locales/list.ts";
import { ContainerPanel } from "../../panels/container/panel.ts";
import { playControls, playKeys } from "../../panels/controls.ts";
import { describeMoment } from "../../panels/sentence/describe.ts";
import { walkSentence } from "../../panels/sentence/sentence.ts";
import type { Mode } from "../mode.ts";
import css from "./check.css";
import { checkPanel } from "./panel.ts";
import { CheckState, partingOf } from "./state.ts";
import { overlayOf } from "./walks.ts";

/** An illegal cell stays outlined. The first difference is outlined at its own step alone. */
function outlinesOf(verdict: Judgement | undefined, position: number): OutlinedCell[] {
  const parting = verdict && partingOf(verdict);
  const difference = parting?.step === position ? parting : undefined;
  const wrong = [difference?.printed, verdict?.marking.illegal?.at];
  return [
    ...wrong.flatMap((cell): OutlinedCell[] => (cell ? [{ cell, ink: "alert", dashed: true }] : [])),
    ...(difference?.expected ? [{ cell: difference.expected, ink: "accent" } as const] : []),
  ];
}

/** Marks what a student's program printed, and goes to where it first differs. */
export const checkMode: Mode<Words> = {
  name: "check",
  title: (words) => words.run.name,
  sideOf: "run",
  css,
  open(model) {
    const container = new ContainerPanel();
    const state = new CheckState(model);
    let drawn: { verdict?: Judgement; overlay?: Overlay } = {};
    return {
      pointsFirst: true,
      reset: () => state.forget(),
      outlined: () => outlinesOf(state.verdict, model.player.position),
      overlay() {
        const { verdict } = state;
        if (drawn.verdict !== verdict) drawn = { verdict, overlay: verdict && overlayOf(verdict) };
        return drawn.overlay;
      },
      receive(source) {
        if (state.takes(source)) state.receive(source);
        return state.takes(source);
      },
      keys: (shift) => playKeys(model, shift),
      regions(context) {
        state.redraw = context.actions.redraw;
        context.afterRender(() => state.refresh());
        return {
          side: [
            container.panel(context),
            { title: context.words.check.tab, render: () => checkPanel(context, state) },
          ],
          opensOnLast: true,
          sentence: walkSentence(context, describeMoment(context.moments[0], context)),
          controls: playControls(context),
        };
      },
    };
  },
};
