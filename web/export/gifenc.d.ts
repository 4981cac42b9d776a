// The part of gifenc that is used. It has no types of its own.
declare module "gifenc" {
  interface FrameOptions {
    palette: number[][];
    /** In milliseconds. */
    delay: number;
    /** Whether colour 0 is transparent. */
    transparent: boolean;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function nearestColorIndex(palette: number[][], colour: number[]): number;
}
