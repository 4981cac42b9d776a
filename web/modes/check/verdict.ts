// What Check says of an output, and the buttons that act on it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Words } from "../../../locales/list.ts";
import { isOnlyPrinting, wordChoice, wordVerdict } from "../../../locales/marking.ts";
import type { Causes, Checked, Judgement } from "../../../wasm/engine/index.ts";
import type { PanelContext } from "../../panels/context.ts";
import { orderText, searchTitle } from "../../panels/names.ts";
import { button, type Markup } from "../../widgets/widgets.ts";
import { type CheckState, partingOf } from "./state.ts";

type Context = PanelContext<Words>;

const mostButtons = 4;

function causeButton(
  { search, order, otherBase }: Causes,
  { actions, model, words }: Context,
  state: CheckState,
): Markup {
  const base = 1 - model.settings.base;
  const names = [
    search && searchTitle(search, words),
    order && orderText(order, words),
    otherBase && words.check.numberingFrom(base),
  ];
  const changes = {
    ...(search && { search }),
    ...(order && { order: order.join() }),
    ...(otherBase && { base: String(base) }),
  };
  const named = names.filter((name) => typeof name === "string");
  const apply = (): void => {
    state.checkSoon();
    actions.set(changes);
  };
  return named.length > 0 ? button(words.check.use(named), apply) : nothing;
}

function verdictButtons(verdict: Judgement, context: Context, state: CheckState): Markup[] {
  const { check: say } = context.words;
  const { accepted, causes } = verdict.marking;
  const parting = partingOf(verdict);
  const hasHabits = isOnlyPrinting(causes) && (causes?.swapped || causes?.reversed || causes?.directionsFromZero);
  return [
    ...(accepted ? [] : verdict.causes.slice(0, mostButtons).map((cause) => causeButton(cause, context, state))),
    hasHabits && !accepted && (state.form.accept ?? "exact") === "exact"
      ? button(say.allowPrinting, () => state.ask({ accept: "equivalent", answer: state.form.answer }))
      : nothing,
    parting ? button(say.showParting, () => context.model.player.goTo(parting.step)) : nothing,
  ];
}

function choiceButtons({ choices, chosen, verdict }: Checked, { words }: Context, state: CheckState): Markup[] {
  if (verdict.problem?.code === "path_or_log")
    return [button(words.check.readAsLog, () => state.ask({ as: "visited" }))];
  if (choices.length < 2) return [];
  return choices.slice(0, 2 * mostButtons).map((choice, place) =>
    button(words.check.choose(wordChoice(choice, words.check.marking)), () => state.ask({ answer: place + 1 }), {
      pressed: verdict.value !== undefined && place === chosen,
    }),
  );
}

function key({ walk, expectedWalk, walksPart }: Judgement, { words }: Context): Markup[] {
  const entry = (look: string, name: string): TemplateResult => html` <span class="walk-key ${look}">${name}</span>`;
  return [
    walk.length > 2 ? entry("yours", words.check.yours) : nothing,
    walksPart && expectedWalk.length > 2 ? entry("expected", words.check.expected) : nothing,
  ];
}

export function verdictView(context: Context, state: CheckState): TemplateResult {
  const { words, model } = context;
  const { base } = model.settings;
  const { checked, refusal } = state.result ?? {};
  const { value: verdict, problem } = checked?.verdict ?? {};
  const doubt = state.working ? words.check.working : problem ? words.problem(problem, base) : refusal?.(words, base);
  const [lead, ...details] = verdict ? wordVerdict(verdict, base, words.check.marking) : [doubt];
  const look = !verdict ? "unsure" : verdict.marking.accepted ? "accepted" : "refused";
  const read = verdict && checked?.choices[checked.chosen];
  return html`<div class="result ${look}">
    <div class="marking" role="status">${lead && html`<p>${verdict ? html`<strong>${lead}</strong> ` : lead}${words.join(...(details as string[]))}</p>`}</div>
    <div class="remedies">${verdict && verdictButtons(verdict, context, state)}${checked && choiceButtons(checked, context, state)}</div>
    ${read ? html`<p class="aside">${words.check.read(wordChoice(read, words.check.marking))}${key(verdict, context)}</p>` : nothing}
  </div>`;
}
