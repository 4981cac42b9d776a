import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Words } from "../../../locales/list.ts";
import { button, notice } from "../../../widgets/widgets.ts";
import { columnName, questionOn, type Roster } from "../../class/roster/roster.ts";

/** Enough to see what each column is. A gradebook's export may have hundreds of columns. */
const most = { rows: 200, columns: 12 };

/** What was read, with the column of IDs marked. `choose` takes a column from 0. */
export function rosterTable(roster: Roster, words: Words, choose: (column: number) => void): TemplateResult {
  const say = words.homework.roster;
  const { header, students, idColumn, rivalColumn } = roster;
  const columns = [...header.keys()].filter(
    (column) => column < most.columns || [idColumn, rivalColumn].includes(column),
  );
  const nameOf = (column: number): string => columnName(roster, column, words);
  const look = (column: number): unknown => (column === idColumn ? "ids" : nothing);
  const heading = (column: number): TemplateResult =>
    html`<th scope="col" class=${look(column)}><label><input type="radio" name="id-column" aria-label=${say.idsIn(nameOf(column))}
      .checked=${live(column === idColumn)} @change=${() => choose(column)}>${nameOf(column)}</label></th>`;
  const rows = [...students.values()]
    .slice(0, most.rows)
    .map(
      ({ cells }) => html`<tr>${columns.map((column) => html`<td class=${look(column)}>${cells[column]}</td>`)}</tr>`,
    );
  const answers =
    rivalColumn === undefined
      ? []
      : [idColumn, rivalColumn].map((column) => button(nameOf(column), () => choose(column)));
  return html`${notice(answers.length ? [questionOn(roster, words)] : [], "warning", answers)}
    <div class="roster-table" tabindex="0" role="group" aria-label=${say.table}><table><thead><tr>${columns.map(heading)}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
