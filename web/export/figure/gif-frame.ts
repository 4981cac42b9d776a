// A frame of a GIF has at most 256 colours, and need hold only the pixels that have changed.

import { nearestColorIndex } from "gifenc";

/** A colour with more pixels than this fills some area, and is not just the soft edge of a letter. */
const pixelsOfAnArea = 200;

const channelsOf = (pixel: number): number[] => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** Areas keep their exact colour. If it were rounded, a sentence that has been painted over would still show. */
function commonest(counts: Map<number, number>): number[][] {
  const chosen = new Map<number, number[]>();
  for (const [pixel, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    const likeness = count > pixelsOfAnArea ? pixel : pixel & 0xf0f0f0;
    if (!chosen.has(likeness)) chosen.set(likeness, channelsOf(pixel));
  }
  return [...chosen.values()].slice(0, 255);
}

/** Colour 0 stands for a pixel that is as it was before. */
export function gifFrame(pixels: Int32Array, before: Int32Array): { indexes: Uint8Array; palette: number[][] } {
  const counts = new Map<number, number>();
  for (let i = 0; i < pixels.length; i++) {
    if (pixels[i] !== before[i]) counts.set(pixels[i], (counts.get(pixels[i]) ?? 0) + 1);
  }
  const colours = commonest(counts);
  const places = new Map([...counts.keys()].map((pixel) => [pixel, 1 + nearestColorIndex(colours, channelsOf(pixel))]));
  const indexes = new Uint8Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) {
    if (pixels[i] !== before[i]) indexes[i] = places.get(pixels[i]) as number;
  }
  return { indexes, palette: [[0, 0, 0], ...colours] };
}
