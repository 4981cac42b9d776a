// The whole maze as a picture to keep, whatever part of it is on screen.
import { Camera } from "./camera.ts";
import { drawScene } from "./draw.ts";
import { canvasPen, svgElement, svgPen } from "./pen.ts";
import { blankContext } from "./raster.ts";
import type { Scene } from "./scene.ts";

function cameraFor(scene: Scene): Camera {
  const cell = Math.max(0.5, Math.min(44, Math.floor(2048 / Math.max(scene.rows, scene.cols))));
  const camera = new Camera();
  camera.frame(scene, scene.cols * cell, scene.rows * cell, 1);
  // The room that the numbers take depends on the picture's size, so it is measured first.
  const { left, top } = camera.area;
  camera.frame(scene, Math.ceil(scene.cols * cell) + left + 16, Math.ceil(scene.rows * cell) + top + 16, 1);
  return camera;
}

export function svgPicture(scene: Scene): SVGElement {
  const camera = cameraFor(scene);
  const { width, height } = camera;
  const root = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  root.append(svgElement("rect", { width, height, fill: scene.palette.background }));
  drawScene(svgPen(root, camera), camera, scene);
  return root;
}

export function canvasPicture(scene: Scene): HTMLCanvasElement {
  const camera = cameraFor(scene);
  const scale = Math.max(camera.width, camera.height) < 1500 ? 2 : 1;
  const context = blankContext(camera.width * scale, camera.height * scale);
  context.scale(scale, scale);
  context.fillStyle = scene.palette.background;
  context.fillRect(0, 0, camera.width, camera.height);
  drawScene(canvasPen(context, camera), camera, scene);
  return context.canvas;
}
