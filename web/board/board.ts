import { Camera, type Point, type Size } from "./camera.ts";
import { drawScene } from "./draw.ts";
import { canvasPen } from "./pen.ts";
import type { Scene } from "./scene.ts";

/** A canvas that shows a scene. Boards side by side share a camera. */
export class Board {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly camera: Camera;

  constructor(camera: Camera = new Camera()) {
    this.camera = camera;
  }

  /** Gives the canvas one pixel for each on the screen, CSS scaling included. False if it has no size. */
  measure(size: Size): boolean {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((length) => Math.round(length * devicePixelRatio));
    if (!width || !height || !canvas.clientWidth) return false;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const density = width / canvas.clientWidth;
    this.camera.frame(size, canvas.clientWidth, height / density, density);
    return true;
  }

  draw(scene: Scene): void {
    const context = this.canvas.getContext("2d");
    if (!context) return;
    const density = this.canvas.width / this.camera.width;
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, this.camera.width, this.camera.height);
    drawScene(canvasPen(context, this.camera), this.camera, scene);
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) / box.width) * this.camera.width,
      y: ((clientY - box.top) / box.height) * this.camera.height,
    };
  }
}
