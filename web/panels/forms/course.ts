import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Search } from "../../../wasm/engine/index.ts";
import { type CourseName, changesFor, courseOf, courses } from "../../content/courses.ts";
import { type ExampleName, mazeOf, showsExample } from "../../content/examples.ts";
import type { Words } from "../../locales/list.ts";
import { button, field, select } from "../../widgets/widgets.ts";
import type { PanelContext } from "../context.ts";
import { orderText } from "../names.ts";
import type { Form, FormButton } from "./form.ts";

export const courseButton: FormButton<Words> = ({ actions, words }) =>
  button(`${words.courses.title}…`, () => actions.showForm("course"));

function chooseSearch({ actions, model }: PanelContext, search: Search): void {
  actions.set({ [model.settings.searchAttribute]: search });
}

function courseChoice(context: PanelContext<Words>): TemplateResult {
  const { actions, model, words } = context;
  const say = words.courses;
  const chosen = courseOf(model.settings);
  const names = (Object.keys(courses) as CourseName[]).map((name): [string, string] => [name, say.list[name][0]]);
  const choose = (name: string): void => {
    const course = courses[name as CourseName];
    if (!course) return;
    actions.set({ ...changesFor(course), [model.settings.searchAttribute]: course.search });
    if (course.example && showsExample(model)) model.open(mazeOf(model.engine, course.example));
  };
  const openButton = (name: ExampleName): TemplateResult =>
    button(say.openMaze(words.page.examples[name][0]), () => model.open(mazeOf(model.engine, name)));
  const example = chosen && courses[chosen].example;
  return html`${field(say.course, select(say.course, [["", say.other], ...names], chosen ?? "", choose))}
    <div class="course-note ${chosen ? "" : "unchosen"}" role="status">${
      chosen &&
      html`<p><strong>${words.searches[model.settings.search][0]} · ${orderText(model.settings.order, words)}</strong></p>
        <p>${say.list[chosen][1]}</p>`
    }</div>
    ${example ? html`<div class="actions">${openButton(example)}</div>` : nothing}`;
}

function searchChoice(context: PanelContext<Words>): TemplateResult {
  const { model, words } = context;
  return html`<fieldset class="searches"><legend class="aside">${words.courses.orBySearch}</legend>${model.engine.constants.searches.map(
    ({ name }) =>
      html`<label><input type="radio" name="search" .checked=${live(name === model.settings.search)} @change=${() => chooseSearch(context, name)}>
        <span><strong>${words.searches[name][0]}</strong> <span class="aside">${words.searches[name][1]}</span></span></label>`,
  )}</fieldset>`;
}

/** One choice that sets the ordinary settings as a course has them. */
export const courseForm: Form<Words> = {
  title: (words) => words.courses.title,
  render: (context) => html`<div class="form">${courseChoice(context)}${searchChoice(context)}</div>`,
};
