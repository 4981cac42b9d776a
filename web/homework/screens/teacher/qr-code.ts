import { buf as crc32 } from "crc-32";
import { correction, generate } from "lean-qr/nano";
import { blankContext } from "../../../board/raster.ts";

const pixelsInASquare = 10;
/** A reader needs this many white squares around the code. */
const margin = 4;

/** A PNG's signature and header have this many bytes, and a chunk of text may follow them. */
const headerBytes = 33;

/** So that the saved picture opens its assignment again, with no need to read the squares. */
function withComment(dataUrl: string, comment: string): string {
  const [kind, base64] = dataUrl.split(",");
  const png = atob(base64);
  const chunk = `tEXtComment\0${comment}`;
  const fourBytes = (number: number): string =>
    String.fromCharCode(...[24, 16, 8, 0].map((shift) => (number >>> shift) & 255));
  const whole = fourBytes(chunk.length - 4) + chunk + fourBytes(crc32(new TextEncoder().encode(chunk)));
  return `${kind},${btoa(png.slice(0, headerBytes) + whole + png.slice(headerBytes))}`;
}

/** A PNG as a data URL, large enough for a slide. */
export function qrPicture(link: string): string {
  const code = generate(link, { minCorrectionLevel: correction.L });
  const side = (code.size + 2 * margin) * pixelsInASquare;
  const context = blankContext(side, side);
  context.scale(pixelsInASquare, pixelsInASquare);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, side, side);
  context.fillStyle = "#000";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) context.fillRect(x + margin, y + margin, 1, 1);
  }
  return withComment(context.canvas.toDataURL(), new URL(link).href);
}
