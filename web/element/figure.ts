import { type Maze, type Problem, Refusal, unwrap, type WasmEngine } from "../../wasm/engine/index.ts";
import type { FigureWords } from "../locales/en/figure.ts";
import type { OpenMode } from "../modes/mode.ts";
import type { Draft } from "../state/draft.ts";
import { messageOf } from "../state/message.ts";
import { Model } from "../state/model.ts";
import { isOn, readSettings, type Settings, stepOf } from "../state/settings.ts";
import type { Build } from "./build.ts";
import { watchHostPage } from "./host-page.ts";
import { Layout } from "./layout.ts";
import { ShadowView } from "./shadow-view.ts";
import { watchDeck } from "./slides.ts";
import { documentParsed, sourceText, UnreachableSource } from "./source.ts";

/** What was on show when the element left the page, which freed its memory. */
interface Parked {
  maze: Maze;
  settings: Settings;
  position: number;
  playing: boolean;
  draft?: Draft;
}

interface Playback {
  position?: number;
  playing?: boolean;
}

/** What has been asked of the element and is not yet on show. */
interface Wanted extends Playback {
  maze?: Maze;
  /** Its text or `src` has not been read since it last changed. */
  reading?: boolean;
}

/** Passes from one script to another, which may be of a later release: add to it, and change nothing. */
export interface Handover {
  parked?: Parked;
  wanted: Wanted;
  /** Resolves the `ready` that a script may be waiting on. */
  resolveReady?(): void;
}

/** The life of one <maze-walk> in one build: loading its maze, following its attributes, leaving and coming back. */
export class Figure<W extends FigureWords = FigureWords> {
  readonly view: ShadowView<W>;

  readonly #element: HTMLElement;
  readonly #build: Build<W>;
  readonly #textObserver = new MutationObserver(() => this.#reread());
  #engine: WasmEngine | undefined;
  #connection: AbortController | undefined;
  #ready: Promise<void> = Promise.resolve();
  #resolveReady: (() => void) | undefined;
  #loads = 0;
  #hidden = false;
  #playsWithSlide = false;
  #parked: Parked | undefined;
  #wanted: Wanted;

  constructor(element: HTMLElement, build: Build<W>, handover: Handover = { wanted: { reading: true } }) {
    this.#element = element;
    this.#build = build;
    this.#parked = handover.parked;
    this.#wanted = handover.wanted;
    this.view = new ShadowView(element, build);
    this.#awaitLoad();
    this.#ready.then(handover.resolveReady);
    // For all its life, since the text may change while the element is out of the page.
    this.#textObserver.observe(element, { childList: true, characterData: true, subtree: true });
  }

  get model(): Model | undefined {
    return this.view.layout?.model;
  }

  get ready(): Promise<void> {
    return this.#ready;
  }

  get maze(): Maze | undefined {
    return this.model?.editor.maze() ?? this.#wanted.maze ?? this.#parked?.maze;
  }

  set maze(maze: Maze | undefined) {
    // An earlier change of the text must not undo this.
    this.#textObserver.takeRecords();
    const engine = this.#engine;
    if (maze && engine && this.#connection && !this.#parked) {
      this.#loads++;
      this.view.attempt(() => this.#show(engine, maze));
      this.#finishLoad();
    } else {
      this.#wanted = { ...this.#wanted, maze, reading: !maze };
      if (this.#connection) this.#load();
    }
  }

  get position(): number {
    return this.model?.player.target ?? this.#wanted.position ?? this.#parked?.position ?? 0;
  }

  play(): void {
    this.#ask({ playing: true });
  }

  pause(): void {
    this.#ask({ playing: false });
  }

  seek(position: number): void {
    this.#ask({ position });
  }

  connected(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const events = {
      resized: () => this.view.resized(),
      redraw: () => this.view.redraw(),
      hidden: (hidden: boolean) => this.#setHidden(hidden),
      slide: (showing: boolean) => this.#onSlide(showing),
    };
    watchHostPage(this.#element, events, this.#connection.signal);
    watchDeck(this.#element, () => this.model, this.#connection.signal);
    this.#load();
  }

  disconnected(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.#element.isConnected || this.#park());
  }

  attributeChanged(name: string, before: string | null, after: string | null): void {
    const { model, view } = this;
    if (name === "src" || name === "wall") {
      if (before !== after) this.#reread();
    } else if (before !== after || name === "step") {
      if (model) {
        view.errors = [];
        view.attempt(() => model.configure(this.#settings(model.engine)));
      }
      // An element that has never been shown reads these two when it first is.
      const hasBeenShown = model || this.#parked;
      if (hasBeenShown && name === "step") this.seek(stepOf(this.#element));
      if (hasBeenShown && name === "autoplay" && isOn(this.#element, name)) this.play();
    }
    view.redraw();
  }

  /** Ends this figure, and gives what another needs to go on from where it was. */
  handOver(): Handover {
    this.#noticeNewText();
    this.#textObserver.disconnect();
    this.#park();
    return { parked: this.#parked, wanted: this.#wanted, resolveReady: this.#resolveReady };
  }

  #settings(engine: WasmEngine): Settings {
    const { settings, problems } = readSettings(engine, this.#element, this.#build);
    for (const problem of problems) this.view.fail(new Refusal(problem));
    return settings;
  }

  // What is asked while a maze is on its way is meant for that maze.
  #ask(playback: Playback): void {
    this.#noticeNewText();
    if (!this.model || this.#resolveReady) Object.assign(this.#wanted, playback);
    this.#carryOut(playback);
  }

  #carryOut({ position, playing }: Playback): void {
    if (!this.model?.playable) return;
    const { player } = this.model;
    if (position !== undefined) player.seekNow(position);
    if (playing !== undefined) player[playing ? "play" : "pause"]();
  }

  // The observer reports a change only after the script that made it has finished.
  #noticeNewText(): void {
    if (this.#textObserver.takeRecords().length) this.#reread();
  }

  #reread(): void {
    // Until the first load, the text is still being parsed, and a maze set by a script outranks it.
    if (this.#engine || this.#parked) this.#wanted.maze = undefined;
    this.#wanted.reading = true;
    if (this.#connection) this.#load();
  }

  // Only the latest load shows anything, and `ready` waits for it.
  async #load(): Promise<void> {
    const { view } = this;
    const load = ++this.#loads;
    this.#awaitLoad();
    try {
      const [engine] = await Promise.all([this.#build.loadEngine(), documentParsed()]);
      if (load !== this.#loads) return;
      this.#engine = engine;
      this.#unpark(engine);
      if (this.#wanted.maze) {
        this.#show(engine, this.#wanted.maze);
      } else if (this.#wanted.reading) {
        const text = await sourceText(engine, this.#element, this.#build.decode);
        if (load !== this.#loads) return;
        const wall = this.#element.getAttribute("wall") ?? undefined;
        const { maze, warnings } = this.#build.read(engine, text, { wall });
        this.#show(engine, unwrap(maze), warnings);
      }
    } catch (error) {
      if (load !== this.#loads) return;
      if (error instanceof UnreachableSource) view.fail(error, (words) => words.noSource(error.src));
      else view.fail(error, this.#engine ? messageOf(error) : (words) => words.noWasm);
    }
    this.#finishLoad();
  }

  #awaitLoad(): void {
    if (this.#resolveReady) return;
    this.#ready = new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
  }

  #finishLoad(): void {
    this.#resolveReady?.();
    this.#resolveReady = undefined;
    if (this.model) {
      const wanted = this.#wanted;
      this.#wanted = { reading: wanted.reading };
      this.#carryOut(wanted);
    }
    this.view.draw();
  }

  #show(engine: WasmEngine, maze: Maze, warnings: Problem[] = []): void {
    this.view.errors = [];
    this.view.warnings = warnings.map((doubt) => (words, base) => words.problem(doubt, base));
    if (this.model) {
      this.model.open(maze);
      this.#wanted.reading = false;
      return;
    }
    const settings = this.#settings(engine);
    const { position = settings.step, playing = settings.autoplay } = this.#wanted;
    this.#start(engine, { maze, settings, position, playing });
    this.#wanted = {};
  }

  #start(engine: WasmEngine, { maze, settings, position, playing, draft }: Parked): Model {
    const { view } = this;
    const { modes } = this.#build;
    const events = { redraw: () => view.redraw(), emit: view.emit.bind(view), refused: view.emitError.bind(view) };
    const openMode = (wanted: string, model: Model): OpenMode<W> =>
      (modes.find(({ name }) => name === wanted) ?? modes[0]).open(model);
    view.layout = new Layout(
      new Model(engine, maze, { ...settings, step: position }, events, openMode),
      this.#build,
      view,
    );
    view.layout.model.draft = draft;
    view.layout.model.isPreview = view.isPreview;
    this.#setHidden(this.#hidden);
    if (playing) this.#carryOut({ playing });
    return view.layout.model;
  }

  #park(): void {
    const { model, view } = this;
    this.#connection?.abort();
    this.#connection = undefined;
    this.#loads++;
    if (model) {
      const { editor, settings, player, draft } = model;
      this.#parked = { maze: editor.maze(), settings, position: player.target, playing: player.playing, draft };
    }
    view.layout?.dispose();
    view.layout = undefined;
    view.draw();
  }

  // It comes back as it left, and what has changed since then acts on it just as on an element that had stayed.
  #unpark(engine: WasmEngine): void {
    if (!this.#parked) return;
    this.view.errors = [];
    const model = this.#start(engine, this.#parked);
    this.#parked = undefined;
    model.configure(this.#settings(engine));
  }

  #setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    this.model?.player.setHidden(hidden);
  }

  #onSlide(showing: boolean): void {
    this.view.framedInDeck = true;
    if (showing && this.#playsWithSlide) this.play();
    this.#playsWithSlide =
      !showing && (this.#playsWithSlide || (this.model?.player.playing ?? this.#element.hasAttribute("autoplay")));
    if (!showing) this.pause();
  }
}
