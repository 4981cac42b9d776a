import type { Model } from "../state/model.ts";
import { answerExports } from "./answer.ts";
import type { Export, FigureExport } from "./export.ts";
import { figurePngExport } from "./figure-png.ts";
import { figureSvgExport } from "./figure-svg.ts";
import { gifExport } from "./gif.ts";
import { handoutExport } from "./handout.ts";
import { mazeExports } from "./maze.ts";
import { numberedPngsExport } from "./numbered-pngs.ts";
import { pngExport } from "./png.ts";
import { slidesExport } from "./slides.ts";
import { svgExport } from "./svg.ts";

/** In the order of Export's menu. The first is chosen when it opens. */
export function exportsOf({ engine, activity, supplied }: Model): (Export | FigureExport)[] {
  // A mode that has yet to supply its walk has no answer and no steps.
  if (activity.supply && !supplied) return [...mazeExports(engine), svgExport, pngExport];
  return [
    ...answerExports(engine),
    ...mazeExports(engine),
    svgExport,
    pngExport,
    figureSvgExport,
    figurePngExport,
    gifExport,
    numberedPngsExport,
    slidesExport,
    handoutExport,
  ];
}
