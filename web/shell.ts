import { html, nothing, render } from "lit/html.js";
import controlsCss from "./styles/controls.css";
import layoutCss from "./styles/layout.css";
import panelsCss from "./styles/panels.css";
import themeCss from "./styles/theme.css";
import { narrowestWide, naturalHeight, reportHeight } from "./surroundings.ts";
import type { Words } from "./text/en.ts";
import { type Message, messageOf, wordsFor } from "./text/language.ts";
import type { View, ViewOwner } from "./view.ts";
import { button, notice } from "./widgets.ts";

// A larger maze takes long enough to draw that it is drawn once a frame, not after each event.
const mostCellsDrawnAtOnce = 50_000;

let styles: CSSStyleSheet | undefined;

/** Adopted, because a strict Content Security Policy refuses a <style> element. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** An element's shadow tree: its view once it has one, and its errors and warnings. */
export class Shell implements ViewOwner {
  readonly root: HTMLElement = document.createElement("div");
  view: View | undefined;
  errors: Message[] = [];
  warnings: Message[] = [];
  /** Called when the walk comes to rest at another step, or a student tries something in practice. */
  onRest: (() => void) | undefined;

  readonly #element: HTMLElement;
  #width = 0;
  #restingAt: number | undefined;
  #due = false;

  constructor(element: HTMLElement) {
    this.#element = element;
    styles ??= styleSheet(themeCss + controlsCss + layoutCss + panelsCss);
    const shadow = element.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(this.root);
    this.root.tabIndex = -1;
    this.root.addEventListener("keydown", (event) => this.view?.onKey(event));
    this.#releaseListsAfterClicks();
    for (const type of ["focusin", "focusout", "pointerenter"]) this.root.addEventListener(type, () => this.redraw());
  }

  get words(): Words {
    return wordsFor(this.#element);
  }

  get dark(): boolean {
    const theme = this.#element.getAttribute("theme")?.toLowerCase();
    return theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  }

  set(attribute: string, value: string): void {
    this.#element.setAttribute(attribute, value);
    this.emit("change");
  }

  emit(type: string, detail?: object): void {
    // An error that bubbled would reach window.onerror, as if the page's own script had failed.
    this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }

  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown, message: Message = messageOf(error)): void {
    const base = this.view?.model.settings.base ?? 0;
    const { code = "unavailable", line = 0 } = error as { code?: string; line?: number };
    this.errors = [...this.errors.filter((other) => other(this.words, base) !== message(this.words, base)), message];
    this.redraw();
    this.emit("error", { code, line, message: message(this.words, base) });
  }

  resized(): void {
    this.#width = this.#element.clientWidth;
    this.draw();
    reportHeight(this.#element, this.#height);
  }

  redraw(): void {
    if (this.#due) return;
    this.#due = true;
    const { rows = 0, cols = 0 } = this.view?.model.outline ?? {};
    const schedule = rows * cols > mostCellsDrawnAtOnce ? requestAnimationFrame : queueMicrotask;
    schedule(() => this.#due && this.draw());
  }

  draw(): void {
    this.#due = false;
    const { root, view, words, dark } = this;
    this.#width ||= this.#element.clientWidth;
    root.className = `root ${dark ? "dark" : "light"} ${this.#width < narrowestWide ? "narrow" : "wide"}`;
    root.lang = words.language;
    // An error alone needs no more room than its words.
    root.style.height = !view && this.errors.length ? "" : `${this.#height}px`;

    const word = (messages: Message[]): string[] =>
      messages.map((message) => message(words, view?.model.settings.base ?? 0));
    const dismiss = (list: "errors" | "warnings"): unknown => {
      const clear = (): void => {
        this[list] = [];
        this.redraw();
      };
      return view ? button(words.close, clear, { icon: "close" }) : nothing;
    };
    const frame = view?.model.player.walks.length ? view.frame() : undefined;
    render(
      html`${notice(word(this.errors), "error", dismiss("errors"))}${notice(word(this.warnings), "warning", dismiss("warnings"))}${frame && view?.render(frame)}`,
      root,
    );
    if (!frame) return;
    view?.afterRender(frame);
    const { playing, target } = frame.model.player;
    const progress = target + frame.model.choices.length;
    this.#restingAt ??= progress;
    if (playing || progress === this.#restingAt) return;
    this.#restingAt = progress;
    this.onRest?.();
  }

  // A list that kept the focus after a click would take the arrow keys that were meant for the walk.
  #releaseListsAfterClicks(): void {
    const { root } = this;
    let clicked: EventTarget | null = null;
    for (const type of ["pointerdown", "keydown"]) {
      const remember = ({ target }: Event): void => {
        clicked = type === "pointerdown" ? (target as Element).closest("select:not(.sheet *)") : null;
      };
      root.addEventListener(type, remember, { capture: true });
    }
    root.addEventListener("change", ({ target }) => target === clicked && root.focus({ preventScroll: true }));
  }

  get #height(): number {
    return naturalHeight[this.#width < narrowestWide ? "narrow" : "wide"];
  }
}
