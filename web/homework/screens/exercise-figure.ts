import type { Try } from "../../../wasm/engine/index.ts";
import { Figure } from "../../element/figure.ts";
import type { Words } from "../../locales/list.ts";
import type { OpenMode } from "../../modes/mode.ts";
import { openPractice, practiceMode } from "../../modes/practice/mode.ts";
import { type Choice, PracticeState } from "../../modes/practice/state.ts";
import type { PanelContext } from "../../panels/context.ts";
import type { Assignment } from "../class/assignment.ts";
import type { ScreenHost } from "./screen.ts";

export function choiceOf({ isPop, cell }: Try): Choice {
  return cell ? (isPop ? { take: cell } : cell) : "pop";
}

/** Homework has no hints and no undo, so any choice that is a word is a pop. */
export function tryOf(choice: Choice): Try {
  if (typeof choice === "string") return { isPop: true };
  return "take" in choice ? { isPop: true, cell: choice.take } : { isPop: false, cell: choice };
}

/** For a screen on which some of Practise's sentences would not be true. */
export function reworded(context: PanelContext<Words>, changes: Partial<Words["practice"]>): PanelContext<Words> {
  const { words } = context;
  return {
    ...context,
    words: { ...words, practice: { ...words.practice, score: words.homework.mazeScore, ...changes } },
  };
}

export interface Exercise {
  assignment: Assignment;
  student: string;
  round: number;
  /** Those made so far. Further ones are added to it. */
  choices: Choice[];
}

/** One student's maze in Practise. Its host is no <maze-walk>, so no attribute can turn it to another mode. */
export class ExerciseFigure {
  readonly element = document.createElement("div");

  readonly #host: ScreenHost;
  readonly #figure: Figure<Words>;

  /** `adapt` gives the members of the mode that are not as in Practise. */
  constructor(
    host: ScreenHost,
    { assignment, student, round, choices }: Exercise,
    adapt: (practice: OpenMode<Words>, state: PracticeState) => Partial<OpenMode<Words>>,
    onChoice?: () => void,
  ) {
    const { search, order, goal, base } = assignment.settings;
    const attributes = { class: "exercise", readonly: "", "practice-search": search, order, goal, base };
    for (const [name, value] of Object.entries(attributes)) this.element.setAttribute(name, String(value));
    const open: typeof practiceMode.open = (model) => {
      const state = new PracticeState(model, choices);
      const practice = openPractice(model, state);
      return { ...practice, undo: undefined, ...adapt(practice, state) };
    };
    const build = { ...host.build, modes: [{ ...practiceMode, open }] };
    this.#host = host;
    this.#figure = new Figure(this.element, build, { wanted: { maze: assignment.maze(student, round) } });
    this.#figure.view.onRest = onChoice;
    this.#figure.connected();
    // Taking the focus unasked in a frame would scroll the course page to it.
    if (document.hasFocus()) this.#figure.ready.then(() => this.#figure.view.root.focus({ preventScroll: true }));
  }

  /** Call when the page is drawn, so that it follows the page's theme and language. */
  render(): HTMLElement {
    this.element.setAttribute("theme", this.#host.dark ? "dark" : "light");
    this.#figure.view.redraw();
    return this.element;
  }

  onKey(event: KeyboardEvent): void {
    this.#figure.view.onKey(event);
  }

  dispose(): void {
    this.#figure.handOver();
  }
}
