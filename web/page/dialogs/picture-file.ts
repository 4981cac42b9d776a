import { checkPictureSize, type Picture, type WasmEngine } from "../../../wasm/engine/index.ts";
import { blankContext } from "../../board/raster.ts";

// A larger picture is passed in grey, so that none takes more memory than the largest grey one.
const mostPixelsInColour = 20_000_000;
const pixelsAtOnce = 4_000_000;

function pixelsOf(image: CanvasImageSource, width: number, height: number): Uint8Array {
  const hasColour = width * height <= mostPixelsInColour;
  const pixels = new Uint8Array(width * height * (hasColour ? 3 : 1));
  const band = Math.min(height, Math.ceil(pixelsAtOnce / width));
  const context = blankContext(width, band);
  context.fillStyle = "#fff"; // behind what is transparent
  for (let top = 0, next = 0; top < height; top += band) {
    context.fillRect(0, 0, width, band);
    context.drawImage(image, 0, -top, width, height);
    const { data } = context.getImageData(0, 0, width, Math.min(band, height - top));
    for (let at = 0; at < data.length; at += 4) {
      if (hasColour) {
        pixels[next++] = data[at];
        pixels[next++] = data[at + 1];
        pixels[next++] = data[at + 2];
      } else {
        pixels[next++] = (data[at] + 2 * data[at + 1] + data[at + 2]) >> 2;
      }
    }
  }
  return pixels;
}

/** The browser decodes it. Gives `undefined` if it cannot. */
export async function decodePicture(engine: WasmEngine, file: Blob): Promise<Picture | undefined> {
  const image = new Image();
  const url = URL.createObjectURL(file);
  // Loading reads the size alone; the pixels are not decoded until they are drawn.
  await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle, src: url }));
  URL.revokeObjectURL(url);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width || !height) return undefined;
  checkPictureSize(engine, width, height);
  if (file.type === "image/svg+xml") return { width, height, pixels: pixelsOf(image, width, height) };

  // An image element shows as much of a damaged file as it can. A bitmap refuses it.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  const picture = { width: bitmap.width, height: bitmap.height, pixels: pixelsOf(bitmap, bitmap.width, bitmap.height) };
  bitmap.close();
  return picture;
}
