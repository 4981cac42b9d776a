import type { TemplateResult } from "lit/html.js";
import type { Model } from "../model.ts";
import type { Words } from "../text/en.ts";
import type { PageWords } from "./text.ts";

/** What a dialog can ask of the page. */
export interface Desk {
  readonly element: HTMLElement;
  readonly model: Model;
  readonly words: Words;
  readonly say: PageWords;
  redraw(): void;
  close(): void;
}

export interface Dialog {
  readonly name: "examples" | "open" | "export" | "share";
  render(): TemplateResult;
  afterRender?(): void;
  dispose?(): void;
}
