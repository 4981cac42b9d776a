import type { Palette } from "../../board/palette.ts";
import { type Scene, stillScene } from "../../board/scene.ts";
import type { Model } from "../../state/model.ts";
import type { Moment } from "../../state/moment.ts";

// They are read in every frame, so only those nearest the top are drawn.
const mostCopiesShown = 1000;

/** A still picture of a moment. */
export function sceneOf(model: Model, moment: Moment, palette: Palette): Scene {
  const { walk, step, from, here, traits, order, goal } = moment;
  return {
    ...stillScene(model.outline, walk, model.base, palette),
    walkerLeadsTrail: traits.containerIsPath,
    exitLook: goal === "exit" ? "plain" : "hidden",
    spareCopies: () => (traits.marks === "on-pop" ? walk.entries(0, mostCopiesShown).filter(({ spare }) => spare) : []),
    offsets: order.map((direction) => model.engine.offsetOf(direction)),
    marks: model.supplied?.marksAt(moment.status.steps),
    step,
    from,
    here,
  };
}
