import type { Maze } from "../../wasm/engine/index.ts";
import type { FigureWords } from "../locales/en/figure.ts";
import { settingNames } from "../state/settings.ts";
import type { Build } from "./build.ts";
import { Figure, type Handover } from "./figure.ts";

/** The part of a figure that the element calls, whichever script the figure comes from. */
type AnyFigure = Pick<
  Figure,
  | "ready"
  | "maze"
  | "position"
  | "play"
  | "pause"
  | "seek"
  | "connected"
  | "disconnected"
  | "attributeChanged"
  | "handOver"
> & { view: { root: HTMLElement } };

/** A build, as one script offers it to another. */
interface Supplier {
  modeCount: number;
  makeFigure(element: HTMLElement, handover?: Handover): AnyFigure;
}

// An element can be defined only once, but a page may load the small script and then the full one.
// So the class stays, and each element swaps its figure for one of the larger build.
const offer: unique symbol = Symbol.for("mazewalk.offer");
let supplier: Supplier;
const connected = new Set<MazeWalk>();
const figures = new WeakMap<Element, AnyFigure>();

/** The public face of a figure. docs/embedding.md describes its members. */
export class MazeWalk extends HTMLElement {
  static readonly observedAttributes: string[] = [...settingNames, "src", "wall"];

  #supplier = supplier;

  constructor() {
    super();
    figures.set(this, supplier.makeFigure(this));
    // A maze set before the script ran is an own property, which hides the accessor.
    if (Object.hasOwn(this, "maze")) {
      this.#figure.maze = this.maze;
      Reflect.deleteProperty(this, "maze");
    }
  }

  static [offer](offered: Supplier): void {
    if (offered.modeCount <= supplier.modeCount) return;
    supplier = offered;
    for (const element of connected) element.connectedCallback();
  }

  /** Resolves once the maze, or the reason that there is none, is on show. */
  get ready(): Promise<void> {
    return this.#figure.ready;
  }

  get maze(): Maze | undefined {
    return this.#figure.maze;
  }

  set maze(maze: Maze | undefined) {
    this.#figure.maze = maze;
  }

  get position(): number {
    return this.#figure.position;
  }

  play(): void {
    this.#figure.play();
  }

  pause(): void {
    this.#figure.pause();
  }

  seek(position: number): void {
    this.#figure.seek(Number(position) || 0);
  }

  override focus(options?: FocusOptions): void {
    this.#figure.view.root.focus(options);
  }

  connectedCallback(): void {
    connected.add(this);
    if (this.#supplier !== supplier) figures.set(this, supplier.makeFigure(this, this.#figure.handOver()));
    this.#supplier = supplier;
    this.#figure.connected();
  }

  disconnectedCallback(): void {
    connected.delete(this);
    this.#figure.disconnected();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    this.#figure.attributeChanged(name, before, after);
  }

  get #figure(): AnyFigure {
    return figures.get(this) as AnyFigure;
  }
}

/** The Mazewalk page's way in, for elements of its own build. Other programs have the public members alone. */
export function figureOf<W extends FigureWords>(element: MazeWalk): Figure<W> {
  return figures.get(element) as Figure<W>;
}

/** Any number of scripts may call this, in any order. The build with the most modes shows every element. */
export function defineMazeWalk<W extends FigureWords>(build: Build<W>): void {
  supplier = { modeCount: build.modes.length, makeFigure: (element, handover) => new Figure(element, build, handover) };
  const defined = customElements.get("maze-walk") as Partial<typeof MazeWalk> | undefined;
  if (defined) defined[offer]?.(supplier);
  else customElements.define("maze-walk", MazeWalk);
}
