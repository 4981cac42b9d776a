import type { MainModule, Walk as RawWalk } from "#bindings";
import type { Direction, Engine, GenerateOptions, Marking, Maze, ReadOptions, WalkOptions } from "./api.ts";
import { badOption, checkedMaze, checkedReadOptions, choice, coordinate, maxUnsigned, whole } from "./arguments.ts";
import { Editor } from "./editor.ts";
import { finish, GenerateJob, type ReportEnd, ReportJob } from "./jobs.ts";
import { wordProblem } from "./messages/problems.ts";
import { startModule } from "./module.ts";
import { PracticeHandle } from "./practice.ts";
import { refuse, unwrap } from "./refusal.ts";
import type { Base, Constants, Format, Outline, Reading } from "./types.ts";
import { WalkHandle } from "./walk.ts";

export interface ReportOptions extends WalkOptions {
  format: Format;
  base: Base;
  warnings?: string[];
}

/** The public `Engine`, and what the page and the command need besides. */
export class FullEngine implements Engine {
  readonly constants: Constants;
  readonly #wasm: MainModule;

  constructor(wasm: MainModule) {
    this.#wasm = wasm;
    this.constants = wasm.constants();
  }

  read(text: string, options: ReadOptions = {}): ReturnType<Engine["read"]> {
    const { maze, warnings } = this.examine(text, options);
    return {
      maze: unwrap(maze),
      warnings: warnings.map((doubt) => ({ code: doubt.code, line: doubt.line, message: wordProblem(doubt, 0) })),
    };
  }

  /** Like `read`, with the symbols that were seen, even in a maze that is refused. */
  examine(text: string, options: ReadOptions = {}): Reading {
    return this.#wasm.readText(this.#utf8(text), checkedReadOptions(options));
  }

  /** Call before loading a file, so that a huge one is refused unread. */
  checkTextSize(bytes: number): void {
    const most = this.constants.maxTextBytes;
    if (bytes > most) refuse("text_too_long", "", most / 2 ** 20);
  }

  checkPictureSize(width: number, height: number): void {
    unwrap(this.#wasm.checkPictureSize(width, height));
  }

  examinePicture(width: number, height: number, brightness: Uint8Array, options: ReadOptions): Reading {
    return this.#wasm.readPicture(width, height, brightness, checkedReadOptions(options));
  }

  parseOrder(text: string): Direction[] {
    return unwrap(this.#wasm.parseOrder(this.#utf8(text)));
  }

  decodeLink(link: string): Maze {
    return unwrap(this.#wasm.decodeLink(this.#utf8(link)));
  }

  writeMaze(maze: Maze, form: "text" | "array"): string {
    return unwrap(this.#wasm.writeMaze(checkedMaze(maze), form === "array"));
  }

  walk(maze: Maze, options: WalkOptions = {}): WalkHandle {
    const checked = checkedMaze(maze);
    return this.#makeWalk(checked, options, (settled) => unwrap(this.#wasm.walk(checked, settled)));
  }

  edit(maze: Maze): Editor {
    const checked = checkedMaze(maze);
    const make = (): ReturnType<MainModule["editor"]> => unwrap(this.#wasm.editor(checked));
    return new Editor(this.#makeWalk.bind(this), 2 * this.#cells(checked), make);
  }

  *report(maze: Maze, options: ReportOptions): Generator<string, ReportEnd> {
    const [checked, settled] = [checkedMaze(maze), this.#settle(options)];
    const format = choice("format", options.format, this.constants.formats);
    const warnings = JSON.stringify(options.warnings ?? []);
    return yield* new ReportJob(this.#walkBytes(checked, settled), () =>
      unwrap(this.#wasm.report(checked, settled, format, options.base, warnings)),
    ).run();
  }

  generate(options: GenerateOptions): Maze {
    return finish(this.generating(options));
  }

  *generating(options: GenerateOptions): Generator<number, Maze> {
    const { style = "backtracker", seed = 1, loops = 0 } = options ?? {};
    const [rows, cols] = [coordinate("rows", options?.rows), coordinate("cols", options?.cols)];
    const kind = choice("style", style, this.constants.styles);
    whole("seed", seed, 0, maxUnsigned);
    whole("loops", loops, 0, 100);
    return yield* new GenerateJob(6 * this.#cells({ rows, cols }), () =>
      unwrap(this.#wasm.generator(kind, rows, cols, seed, loops)),
    ).run();
  }

  practice(maze: Maze, { order }: WalkOptions = {}): PracticeHandle {
    const [checked, settled] = [checkedMaze(maze), this.#settle({ order })];
    return new PracticeHandle(this.constants, this.#walkBytes(checked, settled), () =>
      unwrap(this.#wasm.practice(checked, settled)),
    );
  }

  similar(maze: Maze, { order, seed = 1 }: WalkOptions & { seed?: number } = {}): Maze {
    whole("seed", seed, 0, maxUnsigned);
    return unwrap(this.#wasm.similarMaze(checkedMaze(maze), this.#settle({ order }), seed));
  }

  check(maze: Maze, output: string, options: WalkOptions & { base?: Base } = {}): Marking {
    const base = whole("base", options.base ?? 0, 0, 1);
    return unwrap(this.#wasm.check(checkedMaze(maze), this.#settle(options), base, this.#utf8(output)));
  }

  /** For the benchmark: the size of the wasm memory, which never shrinks. */
  memoryBytes(): number {
    return this.#wasm.memoryBytes();
  }

  /** For the leak tests: how much of that memory is allocated. */
  heldBytes(): number {
    return this.#wasm.heldBytes();
  }

  #utf8(text: string): Uint8Array {
    if (typeof text !== "string") badOption("text", typeof text, "string");
    this.checkTextSize(text.length);
    const bytes = new TextEncoder().encode(text.normalize("NFKC"));
    this.checkTextSize(bytes.length);
    return bytes;
  }

  #settle({ search = "stack", order, budget }: WalkOptions): object {
    const { searches, defaultOrder, defaultBudget, maxBudget } = this.constants;
    return {
      search: choice("search", search, searches),
      order: (order === undefined ? defaultOrder : this.parseOrder(String(order))).join(),
      budget: whole("budget", budget ?? defaultBudget, 1, maxBudget),
    };
  }

  // A size out of range counts as nothing, because the core is about to refuse it.
  #cells({ rows, cols }: Pick<Maze, "rows" | "cols">): number {
    return Math.min(rows, cols) < 1 || Math.max(rows, cols) > this.constants.maxSide ? 0 : rows * cols;
  }

  #walkBytes(size: Outline, settled: object): number {
    return this.#cells(size) && this.#wasm.walkBytes(size.rows, size.cols, settled);
  }

  #makeWalk(size: Outline, options: WalkOptions, make: (settled: object) => RawWalk): WalkHandle {
    const settled = this.#settle(options);
    return new WalkHandle(this.constants, this.#walkBytes(size, settled), () => make(settled));
  }
}

let started: Promise<FullEngine> | undefined;

export function loadEngine(): Promise<FullEngine> {
  started ??= startModule().then((wasm) => new FullEngine(wasm));
  return started;
}
