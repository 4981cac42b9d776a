import { correction, generate } from "lean-qr/nano";
import { blankContext } from "../../../board/raster.ts";

const pixelsInASquare = 10;
/** A reader needs this many white squares around the code. */
const margin = 4;

/** A PNG as a data URL, large enough for a slide. */
export function qrPicture(text: string): string {
  const code = generate(text, { minCorrectionLevel: correction.L });
  const side = (code.size + 2 * margin) * pixelsInASquare;
  const context = blankContext(side, side);
  context.scale(pixelsInASquare, pixelsInASquare);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, side, side);
  context.fillStyle = "#000";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) context.fillRect(x + margin, y + margin, 1, 1);
  }
  return context.canvas.toDataURL();
}
