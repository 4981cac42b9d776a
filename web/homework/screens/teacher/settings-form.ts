import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import { type Base, exerciseLimits, type Goal, type Search, startWalk } from "../../../../wasm/engine/index.ts";
import { paletteOf } from "../../../board/palette.ts";
import { svgPicture } from "../../../board/picture.ts";
import { stillScene } from "../../../board/scene.ts";
import { type CourseName, courses } from "../../../content/courses.ts";
import { searchChoices } from "../../../panels/names.ts";
import { type Message, messageOf } from "../../../state/message.ts";
import { button, field, notice, select, typedValue } from "../../../widgets/widgets.ts";
import { Assignment, longestTitle, type WantedSettings } from "../../class/assignment.ts";
import { assignmentInFile, readAssignment } from "../../class/read-assignment.ts";
import type { ScreenHost } from "../screen.ts";
import { dropped, fileButton } from "./file-button.ts";

/** The mazes' sides, from easy to hard. */
const sides = [11, 15, 19];
const usualMazes = 3;
const sampleStudents = ["1", "2", "3"];

/** What is in the form, good or not. */
type Draft = Omit<WantedSettings, "order"> & { order: string; search: Search; goal: Goal; base: Base };

function sample(assignment: Assignment, student: string): SVGElement {
  const { engine, settings } = assignment;
  const maze = assignment.maze(student, 1);
  const walk = startWalk(engine, maze, settings);
  const picture = svgPicture([stillScene(maze, walk, settings.base, paletteOf(document.body))]);
  walk.dispose();
  return picture;
}

/** The teacher's choices, and the assignment that they make. */
export class SettingsForm {
  /** None while the choices are refused. */
  assignment: Assignment | undefined;

  readonly #host: ScreenHost;
  readonly #onChange: (isOpened: boolean) => void;
  #draft: Draft;
  #course = "";
  #refusal: Message | undefined;
  #openingRefusal: Message | undefined;

  constructor(host: ScreenHost, onChange: (isOpened: boolean) => void) {
    const { search, order, goal, base } = host.model.settings;
    this.#host = host;
    this.#onChange = onChange;
    const title = host.words.homework.set.usualTitle;
    this.#draft = { title, search, order: order.join(), goal, base, mazes: usualMazes, rows: sides[0], cols: sides[0] };
  }

  change(changes: Partial<Draft>): void {
    const { engine } = this.#host.model;
    // A seed that came with an opened assignment belongs to that one alone.
    this.#draft = { ...this.#draft, seed: undefined, ...changes };
    this.assignment = this.#refusal = this.#openingRefusal = undefined;
    try {
      this.assignment = Assignment.set(engine, { ...this.#draft, order: engine.parseOrder(this.#draft.order) });
    } catch (error) {
      this.#refusal = messageOf(error);
    }
    this.#onChange(false);
  }

  /** Opens an assignment that was set earlier. One that cannot be read leaves the form as it is. */
  open(read: () => Assignment): void {
    try {
      this.assignment = read();
      this.#draft = { ...this.assignment.settings, order: this.assignment.settings.order.join() };
      this.#refusal = this.#openingRefusal = undefined;
      this.#course = "";
    } catch (error) {
      this.#openingRefusal = messageOf(error);
    }
    this.#onChange(!this.#openingRefusal);
  }

  /** `kept` offers the assignments that the browser has. */
  render(onTry: (assignment: Assignment) => void, kept: TemplateResult): TemplateResult {
    const { words, model } = this.#host;
    const { assignment } = this;
    const say = words.homework.set;
    const { title, search, order, rows, cols, mazes } = this.#draft;
    const names = (Object.keys(courses) as CourseName[]).map((name): [string, string] => [
      name,
      words.courses.list[name][0],
    ]);
    const chooseCourse = (name: string): void => {
      this.#course = name;
      const course = courses[name as CourseName];
      if (course)
        this.change({
          search: course.search,
          order: course.order,
          goal: course.goal ?? "exit",
          base: course.base ?? 0,
        });
    };
    const leaveCourse = (changes: Partial<Draft>): void => {
      this.#course = "";
      this.change(changes);
    };
    const size = `${rows} × ${cols}`;
    const levels = Object.fromEntries(
      sides.map((side, level) => [`${side} × ${side}`, `${say.levels[level]}, ${side} × ${side}`]),
    );
    // The command can set any size.
    levels[size] ??= size;
    const chooseLevel = (level: string): void => {
      const [rows, cols] = level.split(" × ").map(Number);
      this.change({ rows, cols });
    };
    const counts = Array.from({ length: exerciseLimits(model.engine).mostMazes }, (_, i): [string, string] => [
      `${i + 1}`,
      `${i + 1}`,
    ]);
    const refusals = [this.#refusal, this.#openingRefusal].map((refusal) =>
      notice(refusal ? [refusal(words, 0)] : [], "error"),
    );
    return html`<section class="card"><h2>${say.heading}</h2>
      ${field(say.title, html`<input maxlength=${longestTitle} .value=${title} @input=${(event: Event) => this.change({ title: typedValue(event) })}>`)}
      ${field(words.courses.course, select(words.courses.course, [["", words.courses.other], ...names], this.#course, chooseCourse))}
      <div class="fields">
      ${field(
        words.container.search,
        select(words.container.search, searchChoices(model.engine, words), search, (search) => leaveCourse({ search })),
      )}
      ${field(say.order, html`<input spellcheck="false" .value=${order} @change=${(event: Event) => leaveCourse({ order: typedValue(event) })}>`)}
      ${field(
        words.forms.goal,
        select(words.forms.goal, words.forms.goals, this.#draft.goal, (goal) => leaveCourse({ goal })),
      )}
      ${field(
        words.forms.base,
        select(words.forms.base, { 0: "0", 1: "1" }, `${this.#draft.base}`, (base) =>
          leaveCourse({ base: Number(base) as Base }),
        ),
      )}
      ${field(say.difficulty, select(say.difficulty, levels, size, chooseLevel))}
      ${field(
        say.mazes,
        select(say.mazes, counts, `${mazes}`, (count) => this.change({ mazes: Number(count) })),
      )}
      </div>
      ${refusals[0]}${
        assignment &&
        html`<div class="samples" aria-hidden="true">${sampleStudents.map((student) => sample(assignment, student))}</div>
        <div class="actions"><p class="aside lead">${say.effort(assignment.usualMoves)}</p>${button(say.try, () => onTry(assignment))}</div>`
      }
      ${this.#earlier()}${refusals[1]}${kept}</section>`;
  }

  #earlier(): TemplateResult {
    const { words, model } = this.#host;
    const say = words.homework.set;
    const paste = (event: Event): unknown =>
      typedValue(event).trim() && this.open(() => readAssignment(model.engine, typedValue(event)));
    const choose = async ([file]: File[]): Promise<void> => {
      try {
        const assignment = await assignmentInFile(model.engine, file);
        this.open(() => assignment);
      } catch (error) {
        this.#openingRefusal = messageOf(error);
        this.#host.redraw();
      }
    };
    const box = html`<input placeholder=${say.pasteLink} .value=${live("")} @input=${paste}>`;
    return html`<div class="earlier" @drop=${dropped(choose)}>${field(say.earlier, box)}${fileButton(say.file, choose)}</div>`;
  }
}
