import type { Maze } from "../wasm/api.ts";
import { type FullEngine, loadEngine } from "../wasm/engine.ts";
import { Refusal, unwrap } from "../wasm/refusal.ts";
import type { Problem } from "../wasm/types.ts";
import { Model } from "./model.ts";
import { readSettings, type Settings, settingNames } from "./settings.ts";
import { Shell } from "./shell.ts";
import { documentParsed, sourceText, UnreachableSource } from "./source.ts";
import { watchSurroundings } from "./surroundings.ts";
import { messageOf } from "./text/language.ts";
import { View } from "./view.ts";

/** The Mazewalk page's way in. Other programs have the element's public members alone. */
export const shells = new WeakMap<Element, Shell>();

export class MazeWalk extends HTMLElement {
  static readonly observedAttributes: string[] = [...settingNames, "src", "wall"];

  readonly #shell = new Shell(this);
  #engine: FullEngine | undefined;
  #connection: AbortController | undefined;
  #ready: Promise<void> = Promise.resolve();
  #resolveReady: (() => void) | undefined;
  #loads = 0;
  #hidden = false;
  #playsWithSlide = false;
  /** What to show once the element is connected and its engine has started. */
  #held: { maze?: Maze; position?: number; playing?: boolean } = {};

  constructor() {
    super();
    shells.set(this, this.#shell);
    this.#awaitLoad();
    // A maze set before the script ran is an own property, which hides the accessor.
    if (Object.hasOwn(this, "maze")) {
      this.#held.maze = this.maze;
      Reflect.deleteProperty(this, "maze");
    }
  }

  /** Resolves once the maze, or the reason that there is none, is on show. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  get maze(): Maze | undefined {
    return this.#model?.editor.maze() ?? this.#held.maze;
  }

  set maze(maze: Maze | undefined) {
    const engine = this.#engine;
    if (maze && engine && this.#connection) {
      this.#loads++;
      this.#shell.attempt(() => this.#show(engine, maze));
      this.#becomeReady();
    } else {
      this.#held.maze = maze;
      if (this.#connection) this.#load();
    }
  }

  get position(): number {
    return this.#model?.player.target ?? this.#held.position ?? 0;
  }

  play(): void {
    if (!this.#model) this.#held.playing = true;
    else if (!this.#model.practice) this.#model.player.play();
  }

  pause(): void {
    if (this.#model) this.#model.player.pause();
    else this.#held.playing = false;
  }

  seek(position: number): void {
    const wanted = Number(position) || 0;
    if (!this.#model) this.#held.position = wanted;
    else if (!this.#model.practice) this.#model.player.seekNow(wanted);
  }

  override focus(options?: FocusOptions): void {
    this.#shell.root.focus(options);
  }

  connectedCallback(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const events = {
      resized: () => this.#shell.resized(),
      redraw: () => this.#shell.redraw(),
      hidden: (hidden: boolean) => this.#setHidden(hidden),
      slide: (showing: boolean) => this.#onSlide(showing),
      textChanged: () => this.#reread(),
    };
    watchSurroundings(this, events, this.#connection.signal);
    this.#load();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#loads++;
      if (this.#model) this.#held = { maze: this.maze, position: this.position, playing: this.#model.player.playing };
      this.#shell.view?.dispose();
      this.#shell.view = undefined;
      this.#shell.draw();
    });
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    const model = this.#model;
    if (name === "src" || name === "wall") {
      if (before !== after) this.#reread();
    } else if (model && (before !== after || name === "step")) {
      this.#shell.errors = [];
      this.#shell.attempt(() => model.configure(this.#settings(model.engine)));
      if (name === "step") this.seek(model.settings.step);
      if (name === "autoplay" && model.settings.autoplay) this.play();
    }
    this.#shell.redraw();
  }

  get #model(): Model | undefined {
    return this.#shell.view?.model;
  }

  #settings(engine: FullEngine): Settings {
    const { settings, problems } = readSettings(engine, this);
    for (const problem of problems) this.#shell.fail(new Refusal(problem));
    return settings;
  }

  #reread(): void {
    if (this.#engine) this.#held.maze = undefined;
    if (this.#connection) this.#load();
  }

  // Only the latest load shows anything, and `ready` waits for it.
  async #load(): Promise<void> {
    const shell = this.#shell;
    const load = ++this.#loads;
    this.#awaitLoad();
    try {
      const [engine] = await Promise.all([loadEngine(), documentParsed()]);
      const source = this.#held.maze ?? (load === this.#loads ? await sourceText(engine, this) : "");
      if (load !== this.#loads) return;
      this.#engine = engine;
      if (typeof source === "string") {
        const { maze, warnings } = engine.examine(source, { wall: this.getAttribute("wall") ?? undefined });
        this.#show(engine, unwrap(maze), warnings);
      } else {
        this.#show(engine, source);
      }
    } catch (error) {
      if (load !== this.#loads) return;
      if (error instanceof UnreachableSource) shell.fail(error, (words) => words.noSource(error.src));
      else shell.fail(error, error instanceof Refusal || this.#engine ? messageOf(error) : (words) => words.noWasm);
    }
    this.#becomeReady();
  }

  #awaitLoad(): void {
    if (this.#resolveReady) return;
    this.#ready = new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
  }

  #becomeReady(): void {
    this.#shell.draw();
    this.#resolveReady?.();
    this.#resolveReady = undefined;
  }

  #show(engine: FullEngine, maze: Maze, warnings: Problem[] = []): void {
    const shell = this.#shell;
    shell.errors = [];
    shell.warnings = warnings.map((doubt) => (words, base) => words.problem(doubt, base));
    if (this.#model) {
      this.#model.open(maze);
      return;
    }
    const settings = this.#settings(engine);
    const { position = settings.step, playing = settings.autoplay } = this.#held;
    const events = { redraw: () => shell.redraw(), emit: shell.emit.bind(shell) };
    shell.view = new View(new Model(engine, maze, { ...settings, step: position }, events), shell);
    this.#held = {};
    this.#setHidden(this.#hidden);
    if (playing) this.play();
  }

  #setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    this.#model?.player.setHidden(hidden);
  }

  #onSlide(showing: boolean): void {
    if (showing && this.#playsWithSlide) this.play();
    this.#playsWithSlide =
      !showing && (this.#playsWithSlide || (this.#model?.player.playing ?? this.hasAttribute("autoplay")));
    if (!showing) this.pause();
  }
}
