import type { Direction } from "../wasm/api.ts";
import type { Stage } from "./board/stage.ts";
import type { Model } from "./model.ts";

type Action = () => void;
type Bindings = Partial<Record<string, Action>>;

const arrows: Record<string, Direction> = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W" };
const panPixels = 80;

function forArrows(act: (direction: Direction) => void): Bindings {
  return Object.fromEntries(Object.entries(arrows).map(([key, direction]) => [key, () => act(direction)]));
}

function playKeys({ player }: Model, shift: boolean): Bindings {
  const step = (way: 1 | -1): void => (shift ? player.goToPop(way) : player.goTo(player.target + way));
  return {
    " ": () => player.toggle(),
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => player.goTo(0),
    End: () => player.goTo(Infinity),
  };
}

function practiceKeys(model: Model): Bindings {
  return {
    ...forArrows((direction) => model.tryDirection(direction)),
    Backspace: () => model.choose("pop"),
    h: () => model.choose("hint"),
  };
}

function cursorKeys(model: Model, stage: Stage, shift: boolean): Bindings {
  const { cursor, tool } = stage;
  if (!cursor) return {};
  const draw = (to = cursor): void => {
    if (tool !== "pan") model.stroke(tool, cursor, to);
    model.endStroke(true);
  };
  const move = (direction: Direction): void => {
    const way = model.offset(direction);
    const to = { row: cursor.row + way.row, col: cursor.col + way.col };
    if (!stage.camera.contains(to)) return;
    if (shift) draw(to);
    stage.moveCursor(to);
  };
  return { ...forArrows(move), Enter: () => draw() };
}

function zoomKeys(stage: Stage): Bindings {
  const pan = (x: number, y: number): void => {
    stage.camera.panBy(x * panPixels, y * panPixels);
    stage.cameraMoved();
  };
  return {
    "+": () => stage.zoom(2),
    "=": () => stage.zoom(2),
    "-": () => stage.zoom(0.5),
    "0": () => stage.zoom(0),
    f: () => stage.toggleFollowing(),
    ...(stage.camera.zoomed && { w: () => pan(0, 1), a: () => pan(1, 0), s: () => pan(0, -1), d: () => pan(-1, 0) }),
  };
}

function historyKeys(model: Model, shift: boolean): Bindings {
  const redo = (): void => model.edit((editor) => editor.redo());
  return model.settings.readonly ? {} : { z: shift ? redo : () => model.edit((editor) => editor.undo()), y: redo };
}

/** Whether the focused control has its own use for a key. */
function belongsToControl(target: Element, key: string): boolean {
  if (target.matches("input[type=range]")) return false;
  return target.matches("input, textarea, select") || (target.matches("button") && key === " ");
}

/** Acts on a key. The page around must not hear of it then: mdBook, for one, turns the page on an arrow. */
export function handleKey(event: KeyboardEvent, model: Model, stage: Stage): void {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const command = event.ctrlKey || event.metaKey;
  if (belongsToControl(event.target as Element, key)) {
    if (!command && key !== "Tab" && key !== "Escape") event.stopPropagation();
    return;
  }
  const { shiftKey } = event;
  const bindings = command
    ? historyKeys(model, shiftKey)
    : {
        ...zoomKeys(stage),
        ...(model.practice ? practiceKeys(model) : playKeys(model, shiftKey)),
        ...cursorKeys(model, stage, shiftKey),
      };
  const action = event.altKey ? undefined : bindings[key];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
