import type { Build } from "../element/build.ts";
import type { MazeWalk } from "../element/maze-walk.ts";
import type { ShadowView } from "../element/shadow-view.ts";
import type { Screen } from "../homework/screens/screen.ts";
import type { Words } from "../locales/list.ts";
import type { Dialog, DialogContext } from "./dialogs/dialog.ts";

/** What the page's routing, paste, menus and notices can ask of it. */
export interface Shell extends DialogContext {
  readonly element: MazeWalk;
  readonly build: Build<Words>;
  readonly view: ShadowView<Words>;
  /** On show in the place of the maze. */
  readonly screen: Screen | undefined;
  readonly dialog: Dialog | undefined;
  show(dialog: Dialog): void;
  /** Whether a mode, by default the present one, shows a maze of its own in the place of the user's. */
  hidesMaze(mode?: string): boolean;
  /** Leaves such a mode. */
  showMaze(): void;
  drawNow(): void;
}
