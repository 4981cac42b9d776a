import { writeMaze } from "../../wasm/engine/index.ts";
import { download } from "../browser/download.ts";
import { takeFirstVisit } from "../modes/learn/progress.ts";
import type { Changes } from "../state/settings.ts";
import { button, type Markup, notice } from "../widgets/widgets.ts";
import { parseFragment } from "./fragment.ts";
import type { Router } from "./routing.ts";
import type { Shell } from "./shell.ts";

/** The lines above the maze: the offer of the lesson, a link that did not open, and a maze too big for a link. */
export class Notices {
  offersLesson: boolean;

  readonly #page: Shell;
  readonly #router: Router;

  constructor(page: Shell, router: Router, assignment: string | undefined) {
    this.#page = page;
    this.#router = router;
    // Whoever follows a link to something has come for that.
    const { attributes, link, kept } = parseFragment(location.hash);
    const isPlain = !(link ?? kept ?? assignment) && [...attributes.keys()].every((name) => /lang|theme/.test(name));
    this.offersLesson = isPlain && takeFirstVisit();
  }

  render(): Markup[] {
    return [this.#lessonOffer(), this.#linkError(), this.#tooBigForLink()];
  }

  #lessonOffer(): Markup {
    const page = this.#page;
    const { words } = page;
    const endOffer = (changes: Changes): void => {
      this.offersLesson = false;
      page.set(changes);
      page.element.focus();
    };
    this.offersLesson &&= !page.screen && !page.element.hasAttribute("mode");
    // It is there before the maze is, which would otherwise be laid out a second time to make room for it.
    const isShown = this.offersLesson && (page.model || this.#router.isFollowingLink);
    return notice(isShown ? [words.learn.offer] : [], "offer", [
      button(words.learn.start, () => endOffer({ mode: "learn" }), { class: "primary" }),
      button(words.close, () => endOffer({}), { icon: "close" }),
    ]);
  }

  #linkError(): Markup {
    const { words } = this.#page;
    const { linkError } = this.#router;
    const dismiss = (): void => {
      this.#router.linkError = undefined;
      this.#page.redraw();
    };
    return notice(linkError ? [linkError(words, 0)] : [], "error", button(words.close, dismiss, { icon: "close" }));
  }

  #tooBigForLink(): Markup {
    const { words, model, say } = this.#page;
    const { tooBig, unsaved } = this.#router.address;
    const save = (): void => {
      download("maze.txt", new Blob([writeMaze(model.engine, model.editor.maze())]));
      this.#router.mazeSaved();
    };
    return notice(tooBig && unsaved ? [words.problem(tooBig, 0)] : [], "warning", button(say.saveFile, save));
  }
}
