import { html, nothing, type TemplateResult } from "lit/html.js";
import { plainId } from "../../../../wasm/engine/index.ts";
import type { Words } from "../../../locales/list.ts";
import { button, type Markup } from "../../../widgets/widgets.ts";
import { countMistakes } from "../../class/assignment.ts";
import type { Gradebook, Line } from "../../class/marking/gradebook.ts";
import type { Output } from "../../class/marking/outputs.ts";
import { describeSetAside, noteOn } from "../../class/marking/report.ts";

export interface MarksActions {
  replay(line: Line): void;
  check(line: Line, output: Output): void;
}

/** The CSV has them all, and the search box finds any. */
const mostRowsShown = 300;

function more({ length }: unknown[], words: Words): Markup {
  return length > mostRowsShown
    ? html`<p class="aside">${words.homework.mark.more(length - mostRowsShown)}</p>`
    : nothing;
}

export function marksTable({ lines, base }: Gradebook, sought: string, words: Words, actions: MarksActions): Markup {
  const say = words.homework.mark;
  const found = sought ? lines.filter(({ id, name }) => plainId(`${id} ${name}`).includes(plainId(sought))) : lines;
  const row = (
    line: Line,
  ): TemplateResult => html`<tr class=${line.status}><th scope="row">${line.id}</th><td>${line.name}</td>
    <td class="number">${line.percent}</td><td class="status">${say.statuses[line.status]}</td>
    <td class="number">${line.receipt && countMistakes(line.receipt.marked)}</td>
    <td>${line.receipt && button(say.replay, () => actions.replay(line), { class: "plain" })}${line.outputs.map(
      (output) => button(say.check(output.round), () => actions.check(line, output), { class: "plain" }),
    )}</td><td class="note">${noteOn(line, words, base)}</td></tr>`;
  if (!lines.length) return nothing;
  return html`<div class="marks-table" tabindex="0" role="group" aria-label=${say.heading}><table><thead><tr>${say.columns.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${found.slice(0, mostRowsShown).map(row)}</tbody></table></div>${more(found, words)}`;
}

/** What the class got wrong, and what was set aside. */
export function remarks({ mistakes, setAside }: Gradebook, words: Words): TemplateResult {
  const say = words.homework.mark;
  const list = (heading: string, items: TemplateResult[], after: Markup = nothing): Markup =>
    items.length
      ? html`<section><h3>${heading}</h3><ul tabindex="0" aria-label=${heading}>${items}</ul>${after}</section>`
      : nothing;
  const bars = mistakes.map(
    ({ verdict, students, times }) =>
      html`<li class="mistake" .style=${`--share:${students / mistakes[0].students}`}><span>${say.mistakes[verdict]}</span><span class="aside">${say.madeBy(students, times)}</span></li>`,
  );
  const causes = setAside.slice(0, mostRowsShown).map((aside) => html`<li>${describeSetAside(aside, words)}</li>`);
  return html`<div class="remarks">${list(say.commonest, bars)}${list(say.setAside, causes, more(setAside, words))}</div>`;
}
