// Puts the parts of a figure together.

import { Camera } from "../../board/camera.ts";
import { drawScene } from "../../board/draw.ts";
import type { Box, Pen } from "../../board/pen.ts";
import { notations } from "../../listings/list.ts";
import { tagOf } from "../../listings/listing.ts";
import type { Words } from "../../locales/list.ts";
import { type Listing, listingOf } from "../../panels/code.ts";
import { sceneOf } from "../../panels/maze/scene-of.ts";
import { orderText, searchTitle } from "../../panels/names.ts";
import type { Model } from "../../state/model.ts";
import type { Moment } from "../../state/moment.ts";
import type { SuppliedCode } from "../../state/supplied-walk.ts";
import { Brush, type Colours } from "./brush.ts";
import { codeWidth, drawCode, leastCodeHeight } from "./code.ts";
import { containerWidth, drawContainer } from "./container.ts";
import type { Lane } from "./lane.ts";
import { body, layOut, margin, slide } from "./layout.ts";
import { drawSentence, sentenceOf } from "./sentence.ts";
import { fontOf } from "./type.ts";

/** What all the figures of one export have in common. */
export interface Design {
  model: Model;
  words: Words;
  colours: Colours;
  lastStep: number;
  showsCode: boolean;
  fillsSlide?: boolean;
}

/** One figure, ready to be drawn on a canvas or in SVG. */
export interface Drawing {
  step: number;
  width: number;
  height: number;
  /** What it shows, for someone who cannot see it, and the tag of that language. */
  description: string;
  language: string;
  draw(penFor: (camera: Camera) => Pen): void;
}

// In pixels.
const { height } = slide;
const narrowest = 760;
const titleLine = 29;
const bandTop = 608;

/** A camera that fits the maze into one part of the figure. */
function cameraIn({ outline }: Model, { x, y, width, height }: Box): Camera {
  const camera = new Camera();
  camera.frame(outline, width, height, 1);
  const { left, top, right, bottom } = camera.area;
  camera.area = { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
  camera.x += x;
  camera.y += y;
  return camera;
}

function codeOf(listing: Listing<Words> | undefined, { step }: Moment, words: Words): SuppliedCode | undefined {
  if (!listing?.lines.length) return undefined;
  return { lines: listing.lines, syntax: listing.notation.syntax(words), tagAt: () => (step ? tagOf(step) : "start") };
}

export function compose(design: Design, step: number, moments: Moment[]): Drawing {
  const { model, words, colours } = design;
  const { supplied } = model;
  // As on the screen, two searches side by side have no code.
  const listing = moments.length > 1 || supplied ? undefined : listingOf(model, notations, words);
  const code = design.showsCode ? (supplied?.code(words) ?? codeOf(listing, moments[0], words)) : undefined;
  const recursive = Boolean(listing?.conventions.recursive);
  const lanes = moments.map((moment): Lane => ({ model, words, moment, recursive }));

  const room = slide.width / lanes.length - 2 * margin;
  const layout = layOut(
    model.outline,
    room,
    Math.max(...lanes.map(containerWidth)),
    code && { width: codeWidth(code, body.height), leastHeight: leastCodeHeight(code) },
  );
  const width = design.fillsSlide || lanes.length > 1 ? slide.width : Math.max(narrowest, layout.width + 2 * margin);
  const laneWidth = width / lanes.length;
  const stepText = words.figuresExport.stepOf(step, design.lastStep);

  function draw(penFor: (camera: Camera) => Pen): void {
    const brush = new Brush(penFor(new Camera()), colours);
    const rule = (path: string): void => brush.shape(path, "muted", { width: 1, opacity: 0.3 });
    brush.box({ x: 0, y: 0, width, height }, 0, "background");
    brush.box({ x: 0, y: bandTop, width, height: height - bandTop }, 0, "panel");
    rule(`M0 ${bandTop + 0.5}h${width}`);
    lanes.forEach((lane, index) => {
      const { moment } = lane;
      const left = index * laneWidth;
      const placed = (box: Box): Box => ({ ...box, x: box.x + left + ((laneWidth - layout.width) >> 1) });
      if (index) rule(`M${left + 0.5} 0v${height}`);
      const name = recursive ? words.container.callStack : searchTitle(moment.search, words);
      const title = supplied?.title(words) ?? `${name} · ${orderText(moment.order, words)}`;
      brush.text(title, left + margin, titleLine, 20, "text", { bold: true, room: laneWidth - 300 });

      const camera = cameraIn(model, placed(layout.maze));
      const pen = penFor(camera);
      const text: Pen["text"] = (number, at, lettering) => pen.text(number, at, { ...lettering, font: fontOf({}) });
      drawScene({ ...pen, text }, camera, sceneOf(model, moment, colours));
      if (supplied?.hasContainer !== false) drawContainer(brush, lane, placed(layout.container));
      if (code) drawCode(brush, lane, placed(layout.code), code);
      drawSentence(brush, lane, {
        x: left + margin,
        y: bandTop + 8,
        width: laneWidth - 2 * margin,
        height: height - bandTop - 18,
      });
    });
    brush.text(stepText, width - margin, titleLine, 20, "muted", { alignEnd: true, room: 240 });
  }

  const description = [stepText, ...lanes.map(sentenceOf)].join("\n");
  return { step, width, height, description, language: words.language.tag, draw };
}
