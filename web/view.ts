import { html, nothing, type TemplateResult } from "lit/html.js";
import { paletteOf } from "./board/palette.ts";
import { Stage } from "./board/stage.ts";
import { handleKey } from "./keys.ts";
import type { Model } from "./model.ts";
import { momentsOf } from "./moment.ts";
import { CheckPanel } from "./panels/check.ts";
import { codePanel, revealLitLine } from "./panels/code.ts";
import { laneFooter, laneHeader } from "./panels/compare.ts";
import { ContainerPanel } from "./panels/container.ts";
import { controls } from "./panels/controls.ts";
import type { Frame, Host, Sheet } from "./panels/frame.ts";
import { PathsPanel } from "./panels/paths.ts";
import { practiceControls } from "./panels/practice.ts";
import { Sheets } from "./panels/sheets.ts";
import { toolbar } from "./panels/toolbar.ts";
import type { Words } from "./text/en.ts";
import { describeMoment, describePractice, pathText } from "./text/sentence.ts";
import type { Markup } from "./widgets.ts";
import { printWorksheet } from "./worksheet.ts";

export interface ViewOwner extends Pick<Host, "redraw" | "set" | "attempt"> {
  readonly root: HTMLElement;
  readonly words: Words;
}

/** Lays a model out as boards and panels. */
export class View implements Host {
  readonly model: Model;
  readonly redraw: Host["redraw"];
  readonly set: Host["set"];
  readonly attempt: Host["attempt"];

  readonly #owner: ViewOwner;
  readonly #stage: Stage;
  readonly #container: ContainerPanel;
  readonly #paths: PathsPanel;
  readonly #check = new CheckPanel();
  readonly #sheets = new Sheets();
  #litLineFor = "";
  #opener: Element | null = null;
  #sheetToFocus = false;

  constructor(model: Model, owner: ViewOwner) {
    this.model = model;
    this.#owner = owner;
    this.redraw = () => owner.redraw();
    this.set = (attribute, value) => owner.set(attribute, value);
    this.attempt = (action) => owner.attempt(action);
    this.#stage = new Stage(model, this.redraw);
    this.#container = new ContainerPanel(this.redraw);
    this.#paths = new PathsPanel(this.redraw);
  }

  frame(): Frame {
    this.#stage.forgetCellsOutside();
    return { host: this, model: this.model, moments: momentsOf(this.model), words: this.#owner.words };
  }

  showSheet(sheet: Sheet | undefined): void {
    const { root } = this.#owner;
    const next = sheet === this.#sheets.open ? undefined : sheet;
    if (!this.#sheets.open) this.#opener = root.querySelector(":focus");
    if (!next) (this.#opener instanceof HTMLElement ? this.#opener : root).focus({ preventScroll: true });
    this.#sheets.show(next);
    this.#sheetToFocus = true;
    this.redraw();
  }

  printWorksheet(): void {
    this.showSheet(undefined);
    printWorksheet(this.model, this.#owner.words, () =>
      this.attempt(() => {
        throw new Error(this.#owner.words.worksheet.blocked);
      }),
    );
  }

  onKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && (this.#sheets.open || this.#stage.cursor)) {
      event.stopPropagation();
      this.showSheet(undefined);
      if (this.#stage.cursor) this.#owner.root.focus({ preventScroll: true });
    } else {
      handleKey(event, this.model, this.#stage);
    }
  }

  render(frame: Frame): TemplateResult {
    const { settings, practice } = this.model;
    const compares = settings.mode === "compare";
    const side = compares ? [] : this.#sidePanels(frame);
    // A press on the maze focuses the element, not the canvas, so that the arrows go on stepping.
    const focusElement = (event: Event): void => {
      if (!(event.target instanceof HTMLCanvasElement)) return;
      event.preventDefault();
      if (this.#sheets.open) this.showSheet(undefined);
      this.#owner.root.focus({ preventScroll: true });
    };
    return html`<div class="layout ${settings.mode} ${side.length ? "with-side" : ""}" @mousedown=${focusElement}>
      ${settings.readonly ? nothing : toolbar(frame, this.#stage)}${this.#sheets.render(frame)}
      <div class="lanes">${frame.moments.map(
        (_, lane) =>
          html`<div class="lane">${compares ? laneHeader(frame, lane) : nothing}${this.#stage.render(frame, lane)}${compares ? laneFooter(frame, lane) : nothing}</div>`,
      )}</div>
      ${compares ? nothing : this.#sentence(frame)}${practice ? practiceControls(frame) : controls(frame)}
      ${side.length ? html`<div class="side">${side}</div>` : nothing}
    </div>`;
  }

  /** What needs the finished layout. */
  afterRender(frame: Frame): void {
    const { root } = this.#owner;
    const page = document.documentElement;
    const fillsWindow = window.parent === window && root.offsetHeight > 0.8 * innerHeight;
    const pageMayScroll = !fillsWindow || page.scrollHeight > innerHeight + 1;
    this.#stage.draw(frame, paletteOf(root), !pageMayScroll || root.matches(":focus-within"));
    this.#container.list.measure();
    this.#paths.list.measure();
    // Only when the line may have changed, so that the reader can scroll away from it.
    const litLineFor = `${this.model.player.position} ${this.model.settings.code} ${root.clientHeight}`;
    if (litLineFor !== this.#litLineFor) revealLitLine(root);
    this.#litLineFor = litLineFor;
    if (this.#sheetToFocus)
      root.querySelector<HTMLElement>(".sheet :is(input, select)")?.focus({ preventScroll: true });
    this.#sheetToFocus = false;
  }

  dispose(): void {
    this.#sheets.show(undefined);
    this.model.dispose();
  }

  #sidePanels(frame: Frame): TemplateResult[] {
    const { panels, mode, search } = this.model.settings;
    const watching = mode === "watch";
    return [
      panels.includes("stack") && this.#container.render(frame, this.#stage),
      panels.includes("stack") && watching && search === "all-paths" && this.#paths.render(frame),
      panels.includes("code") && watching && codePanel(frame),
      mode === "check" && this.#check.render(frame),
    ].filter((panel) => panel !== false);
  }

  // A sentence that is not shown is still announced.
  #sentence({ model, moments: [moment], words }: Frame): Markup {
    const shown = model.settings.panels.includes("sentence") || model.practice;
    const text = model.practice ? describePractice(model, moment, words) : describeMoment(model, moment, words);
    const path = model.practice ? "" : pathText(moment, model.settings.base);
    return html`<div class=${shown ? "telling" : "unseen"} tabindex=${shown ? 0 : -1}>
      <p class="sentence" aria-live=${model.player.hurrying ? "off" : "polite"} aria-atomic="true">${text}</p>
      <p class="path" tabindex=${shown && path ? 0 : -1}>${path}</p>
    </div>`;
  }
}
