// The entry point of mazewalk.js, which a page may load more than once.
import { MazeWalk } from "./maze-walk.ts";

if (!customElements.get("maze-walk")) customElements.define("maze-walk", MazeWalk);
