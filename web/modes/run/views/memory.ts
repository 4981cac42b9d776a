import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { ContainerPanel } from "../../../panels/container/panel.ts";
import type { Panel } from "../../../panels/context.ts";
import type { Markup } from "../../../widgets/widgets.ts";
import type { RecordedWalk } from "../recorded-walk.ts";
import type { RunState } from "../state.ts";
import type { Context } from "./context.ts";

/** Of the output, only the end is laid out, since that happens at each step that prints. */
const longestShownOutput = 6000;
const mostVariables = 24;

function variables({ words }: Context, walk: RecordedWalk, position: number): Markup {
  const { names } = walk.run.trace;
  const inScope = walk.variablesAt(position).slice(0, mostVariables);
  const before = new Map(walk.stateAt(position - 1)?.variables.map(({ name, value }) => [name, value]));
  return html`<section class="variables"><h3>${words.run.variables}</h3>
    <p tabindex="0" role="group" aria-label=${words.run.variables}>${inScope.map(
      ({ name, value }) =>
        html`<span class=${before.get(name) === value ? "" : "changed"}>${names[name]}=<b>${value}</b></span> `,
    )}</p></section>`;
}

function printed({ words, afterRender }: Context, output: string, length: number): Markup {
  const first = Math.max(0, length - longestShownOutput);
  afterRender((root) => {
    const box = root.querySelector<HTMLElement>(".printed pre");
    const shown = [length, box?.clientHeight].join();
    if (!box || box.dataset.shown === shown) return;
    box.dataset.shown = shown;
    box.scrollTop = box.scrollHeight;
  });
  const text = (): string => (first ? `${words.run.earlierOutput(first)}\n` : "") + output.slice(first, length);
  return html`<section class="printed"><h3>${words.run.printed}</h3>
    <pre tabindex="0" role="group" aria-label=${words.run.printed}>${guard([output, length, words], text)}</pre></section>`;
}

/** The program as it stands at this step: its container, its integers and its output. */
export class MemoryPanel {
  readonly #state: RunState;
  readonly #container = new ContainerPanel();

  constructor(state: RunState) {
    this.#state = state;
  }

  panel(context: Context): Panel | undefined {
    const { shown, outcome } = this.#state;
    const walk = shown ?? outcome?.own;
    if (!walk) return undefined;
    const { container: say, run } = context.words;
    const { steps: position } = context.moments[0].status;
    const { output } = walk.run.trace;
    const length = shown ? shown.outputLengthAt(position) : output.length;
    const title = shown?.hasContainer ? say[shown.traits.container === "stack" ? "stack" : "queue"] : run.tabs.memory;
    const render = (): Markup => html`<div class="panel memory">${shown ? this.#held(context, shown) : nothing}
      ${shown ? variables(context, shown, position) : nothing}${printed(context, output, length)}</div>`;
    return { title, render };
  }

  #held(context: Context, walk: RecordedWalk): Markup {
    const say = context.words.run;
    if (walk.hasContainer) return this.#container.panel(context)?.render() ?? nothing;
    return html`<section class="no-container"><header><strong>${say.readsAndMarks}</strong></header>
      <p class="aside">${say.noContainer}</p></section>`;
  }
}
