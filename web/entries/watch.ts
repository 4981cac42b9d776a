// The entry point of mazewalk-watch.js, the small script for figures.

import { loadWatchEngine } from "../../wasm/engine/builds/watch.ts";
import { readPlainDrawing, refuse } from "../../wasm/engine/index.ts";
import { defineMazeWalk } from "../element/maze-walk.ts";
import { decodeUnicode } from "../files/decode.ts";
import { watchContents } from "./watch-contents.ts";

defineMazeWalk({
  ...watchContents,
  loadEngine: loadWatchEngine,
  decode: decodeUnicode,
  read: readPlainDrawing,
  refuseOther: (name, value) => refuse("not_in_build", `${name}="${value.slice(0, 40)}"`),
});
