// What was taken for the maze, its walls, its ends and the container, each of which can be corrected.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Maze } from "../../../../wasm/engine/index.ts";
import { valueText } from "../../../programs/maze-as-source.ts";
import { button, type Markup, select, typedValue } from "../../../widgets/widgets.ts";
import { containerTitle, type RecordedWalk } from "../recorded-walk.ts";
import type { RunState } from "../state.ts";
import type { Context } from "./context.ts";

const mostValuesOffered = 12;
const none = "-1";

const row = (label: string, control: unknown): TemplateResult =>
  html`<div class="role" role="group" aria-label=${label}><span class="aside">${label}</span><span>${control}</span></div>`;

function gridChoice({ words }: Context, state: RunState, { run }: RecordedWalk): Markup {
  const { grids, grid } = run.recording.summary.roles;
  const say = words.run.roles;
  if (grids.length === 0) return nothing;
  const choices = grids.map(({ id, name }): [string, string] => [String(id), run.trace.names[name] || say.unnamed]);
  if (grid === undefined) choices.unshift([none, say.none]);
  // The walls and the ends that were given belong to the grid before.
  const choose = (id: string): void =>
    state.correct({ grid: Number(id), walls: undefined, start: undefined, exit: undefined, maze: undefined });
  return row(say.grid, select(say.grid, choices, String(grid ?? none), choose));
}

function wallChoice({ words }: Context, state: RunState, { run }: RecordedWalk): Markup {
  const { values, isText } = run.recording.summary.roles;
  if (values.length === 0) return nothing;
  const toggle = (toggled: number): void => {
    const walls = values.filter(({ value, isWall }) => isWall !== (value === toggled)).map(({ value }) => value);
    state.correct({ walls, maze: undefined });
  };
  const boxes = values.slice(0, mostValuesOffered).map(({ value, isWall }) => {
    const text = valueText(run, value);
    return html`<label><input type="checkbox" .checked=${live(isWall)} @change=${() => toggle(value)}><code>${isText ? `'${text}'` : text}</code></label>`;
  });
  return row(words.run.roles.walls, boxes);
}

function endChoice(
  { words }: Context,
  state: RunState,
  { base }: RecordedWalk,
  maze: Maze,
  end: "start" | "exit",
): Markup {
  const name = words.toolbar.tools[end];
  const boxes = (["row", "col"] as const).map((axis) => {
    const last = (axis === "row" ? maze.rows : maze.cols) - 1;
    const move = (event: Event): void => {
      const at = Math.max(0, Math.min(Math.round(Number(typedValue(event))) - base, last));
      const cell = { ...maze[end], [axis]: at };
      const given = state.outcome?.corrections.maze;
      state.correct(given ? { maze: { ...given, [end]: cell } } : { [end]: cell });
    };
    return html`<input type="number" aria-label=${`${name}, ${words.board.axes[axis]}`} min=${base} max=${last + base}
      .value=${String(maze[end][axis] + base)} @change=${move}>`;
  });
  return row(name, boxes);
}

function containerChoice({ words }: Context, state: RunState, { run }: RecordedWalk): Markup {
  const { containers, container } = run.recording.summary.roles;
  const say = words.run.roles;
  const choices = containers.map((each): [string, string] => [String(each.id), containerTitle(run, each, words)]);
  const choose = (id: string): void => state.correct({ container: Number(id) });
  return row(say.container, select(say.container, [...choices, [none, say.none]], String(container ?? none), choose));
}

export function rolesForm(context: Context, state: RunState, own: RecordedWalk): Markup {
  const { model, words } = context;
  const say = words.run.roles;
  const { maze, roles } = own.run.recording.summary;
  const isCorrected = Object.keys(state.outcome?.corrections ?? {}).length > 0;
  const ends = maze && (["start", "exit"] as const).map((end) => endChoice(context, state, own, maze, end));
  return html`<div class="roles-form">${gridChoice(context, state, own)}${wallChoice(context, state, own)}${ends}${containerChoice(context, state, own)}</div>
    ${maze && roles.isExitGuessed ? html`<p class="aside">${say.exitIsGuessed} ${button(say.confirmExit, () => state.correct({ exit: maze.exit }))}</p>` : nothing}
    ${state.shown && !model.locked ? html`<p class="aside">${say.howToUseBoard}</p>` : nothing}
    <div class="remedies">${isCorrected ? button(say.undo, () => state.correct(undefined)) : nothing}</div>`;
}
