import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import {
  type Cell,
  type Maze,
  type Picture,
  type Reading,
  type ReadOptions,
  readPicture,
  readText,
  startWalk,
  unwrap,
  type WalkHandle,
} from "../../../wasm/engine/index.ts";
import { Board } from "../../board/board.ts";
import { paletteOf } from "../../board/palette.ts";
import { stillScene } from "../../board/scene.ts";
import { readBlob } from "../../element/source.ts";
import { type Message, messageOf } from "../../state/message.ts";
import { isSecondClick } from "../../widgets/clicks.ts";
import { button, type Markup, notice, typedValue } from "../../widgets/widgets.ts";
import type { Dialog, DialogContext } from "./dialog.ts";
import { decodePicture } from "./picture-file.ts";

type End = "start" | "exit";

// A text box that holds more than this stalls the page.
const longestShownText = 300_000;

/** Shows what was understood of a text or a picture, and takes corrections, before it replaces the maze. */
export class OpenDialog implements Dialog {
  readonly name = "open";

  readonly #page: DialogContext;
  readonly #board = new Board();
  #source: string | Picture = "";
  #fileName = "";
  #options: ReadOptions = {};
  #reading: Reading | undefined;
  #error: Message | undefined;
  /** The last maze that could be read from this source, which stays on show while a correction is refused. */
  #preview: { maze: Maze; walk: WalkHandle } | undefined;
  #moving: End = "start";
  #focusOpen = false;
  #disposed = false;

  constructor(page: DialogContext) {
    this.#page = page;
    const board = this.#board;
    board.canvas.setAttribute("role", "img");
    board.canvas.addEventListener("click", (event) => {
      const cell = board.camera.cellSeenAt(board.pointOf(event));
      if (cell && !isSecondClick(event)) this.#moveEnd(this.#moving, cell);
    });
  }

  async take(source: string | File): Promise<void> {
    const { engine } = this.#page.model;
    this.#setSource("");
    try {
      const isPicture = source instanceof File && source.type.startsWith("image/");
      const content =
        typeof source === "string" ? source : await (isPicture ? decodePicture : readBlob)(engine, source);
      if (this.#disposed) return;
      if (content === undefined) this.#error = () => this.#page.words.picture.undecodable;
      else this.#setSource(content, source instanceof File ? source.name : "");
      if (content === "")
        this.#error = (words, base) =>
          words.problem({ code: "no_maze", line: 0, numbers: [0, 0, 0, 0], text: "" }, base);
    } catch (error) {
      this.#error = messageOf(error);
    }
    this.#focusOpen = true;
    this.#page.redraw();
  }

  render(): TemplateResult {
    const { say, words, model } = this.#page;
    const { base } = model.settings;
    const maze = this.#error ? undefined : this.#preview?.maze;
    const text = typeof this.#source === "string" && this.#source.length <= longestShownText ? this.#source : "";
    const chooseFile = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) this.take(input.files[0]);
      input.value = "";
    };
    const open = (): void => {
      if (maze) model.open(maze);
      this.#page.close();
    };
    this.#board.canvas.setAttribute("aria-label", words.open.preview);
    return html`<div class="pair">
        <textarea autofocus wrap="off" spellcheck="false" aria-label=${words.open.text} placeholder=${this.#fileName || words.open.placeholder}
          .value=${text} @input=${(event: Event) => this.#setSource(typedValue(event))}></textarea>
        <div class="preview">${this.#preview ? this.#board.canvas : html`<span class="aside">${words.open.preview}</span>`}</div>
      </div>
      ${notice(this.#error ? [this.#error(words, base)] : [], "error")}
      ${notice(this.#reading?.warnings.map((doubt) => words.problem(doubt, base)) ?? [], "warning")}
      ${this.#symbols()}${this.#ends()}
      <div class="actions">
        <input type="file" hidden @change=${chooseFile}>
        ${button(words.open.choose, () => document.querySelector<HTMLElement>("dialog [type=file]")?.click(), { class: "lead" })}
        <strong role="status">${maze ? words.open.summary(maze.rows, maze.cols) : ""}</strong>
        ${button(say.menu.open, open, { class: "primary", disabled: !maze })}
      </div>`;
  }

  afterRender(): void {
    const { model } = this.#page;
    if (this.#focusOpen && !this.#error) document.querySelector<HTMLElement>("dialog .primary")?.focus();
    this.#focusOpen = false;
    if (!this.#preview || !this.#board.measure(this.#preview.maze)) return;
    const { maze, walk } = this.#preview;
    this.#board.draw(stillScene(maze, walk, model.settings.base, paletteOf(document.body)));
  }

  dispose(): void {
    this.#disposed = true;
    this.#preview?.walk.dispose();
  }

  #setSource(source: string | Picture, fileName = ""): void {
    this.#source = source;
    this.#fileName = fileName;
    this.#preview?.walk.dispose();
    this.#preview = undefined;
    this.#read({});
  }

  #read(options: ReadOptions): void {
    const { engine } = this.#page.model;
    const source = this.#source;
    this.#options = options;
    this.#error = this.#reading = undefined;
    this.#page.redraw();
    if (source === "") return;
    try {
      this.#reading =
        typeof source === "string" ? readText(engine, source, options) : readPicture(engine, source, options);
      const maze = unwrap(this.#reading.maze);
      this.#preview?.walk.dispose();
      this.#preview = undefined;
      this.#preview = { maze, walk: startWalk(engine, maze) };
    } catch (error) {
      this.#error = messageOf(error);
    }
  }

  #moveEnd(end: End, cell: Cell): void {
    this.#read({ ...this.#options, [end]: cell });
  }

  #symbols(): Markup {
    const { words } = this.#page;
    const symbols = this.#reading?.symbols ?? [];
    if (symbols.length === 0) return nothing;
    const walls = symbols.filter((use) => use.wall).map((use) => use.symbol);
    // With two symbols, one click swaps them: all walls or none is never what is meant.
    const flip = (symbol: string): void => {
      const flips = (other: string): boolean => other === symbol || (symbols.length === 2 && walls.length === 1);
      this.#read({ wall: symbols.filter((use) => use.wall !== flips(use.symbol)).map((use) => use.symbol) });
    };
    return html`<div class="row symbols"><span class="aside">${words.open.symbols}</span>${symbols
      .slice(0, 40)
      .map(({ symbol, wall }) =>
        button(
          `${symbol.trim() || words.open.blank} = ${words.board.cursor[wall ? "wall" : "open"]}`,
          () => flip(symbol),
          { pressed: wall },
        ),
      )}</div>`;
  }

  #ends(): Markup {
    const { words, model } = this.#page;
    const { base } = model.settings;
    const maze = this.#preview?.maze;
    if (!maze) return nothing;
    const editor = (end: End): TemplateResult => {
      const cell = this.#options[end] ?? maze[end];
      const name = words.toolbar.tools[end];
      const choose = (): void => {
        this.#moving = end;
        this.#page.redraw();
      };
      const number = (axis: "row" | "col"): TemplateResult =>
        html`<input type="number" aria-label=${`${name}: ${words.board.axes[axis]}`} .value=${live(String(cell[axis] + base))}
          @change=${(event: Event) => this.#moveEnd(end, { ...cell, [axis]: Number(typedValue(event)) - base })}>`;
      return html`<span class="row">${button(name, choose, { pressed: end === this.#moving })}${number("row")}${number("col")}</span>`;
    };
    return html`<div class="row"><span class="aside">${words.open.ends}</span>${editor("start")}${editor("exit")}</div>`;
  }
}
