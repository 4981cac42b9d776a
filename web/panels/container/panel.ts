import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Moment } from "../../state/moment.ts";
import { type Markup, select } from "../../widgets/widgets.ts";
import type { Panel, PanelContext } from "../context.ts";
import { searchChoices, searchTitle } from "../names.ts";
import { keyToDetails } from "./details.ts";
import { Frames, type FramesUse } from "./frames.ts";

export function searchChoice({ actions, model, words }: PanelContext, { search }: Moment): TemplateResult {
  const choose = (value: string): void => actions.set({ [model.settings.searchAttribute]: value });
  return select(words.container.search, searchChoices(model.engine, words), search, choose);
}

/** The stack, queue or priority queue, under its search's name and over its key. */
export class ContainerPanel {
  readonly #frames = new Frames();

  /** A mode may give `entries` of its own, which are shown whatever the `panels` setting says. */
  panel(context: PanelContext, use: FramesUse = {}, entries?: () => Markup): Panel | undefined {
    const { model, words, screen } = context;
    const [moment] = context.moments;
    if (!model.settings.panels.includes("stack") && !entries) return undefined;
    const say = words.container;
    const isStack = moment.traits.container === "stack";
    const title = model.supplied?.title(words) ?? (use.recursive ? say.callStack : searchTitle(moment.search, words));
    const nickname = use.recursive ? say.callStack : moment.traits.container === "priority-queue" && say.priorityQueue;
    // On a narrow screen the choice is in the toolbar.
    const choice = screen.shape === "narrow" ? nothing : searchChoice(context, moment);
    const note = model.locked && use.recursive ? "" : nickname;
    const render = (): Markup => html`<section class="panel container" aria-label=${nickname || title}>
      <header>${model.locked || model.supplied ? html`<strong>${title}</strong>` : choice}</header>
      ${entries ? entries() : this.#frames.render(context, moment, use)}
      <footer class="aside"><p class="key">${note ? html`<b>${note}</b>` : nothing}${keyToDetails(context, moment)}</p>
        <p class="totals">${say[isStack ? "stackTotals" : "queueTotals"](moment.status.pushes, moment.status.pops)}</p></footer>
    </section>`;
    return { title: isStack ? say.stack : say.queue, render };
  }
}
