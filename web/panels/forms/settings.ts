import { html, nothing } from "lit/html.js";
import type { FigureWords } from "../../locales/en/figure.ts";
import { field, select, typedValue } from "../../widgets/widgets.ts";
import { orderText } from "../names.ts";
import type { Form, FormButton } from "./form.ts";

export function settingsForm<W extends FigureWords>(...buttons: FormButton<W>[]): Form<W> {
  return {
    title: (words) => words.forms.titles.settings,
    render(context, attempt) {
      const { actions, model, words } = context;
      const say = words.forms;
      const order = model.settings.order.join();
      const presets = Object.fromEntries(
        model.engine.constants.presets.map((preset) => [preset.order.join(), words.presets[preset.name]]),
      );
      const languages = context.languages.map(({ language }): [string, string] => [language.code, language.name]);
      const setOrder = (text: string): Promise<void> =>
        attempt(() => actions.set({ order: model.engine.parseOrder(text).join() }));
      return html`<div class="form">
      ${field(say.order, select(say.order, { ...presets, [order]: presets[order] ?? say.custom }, order, setOrder))}
      ${field(say.ownOrder, html`<input .value=${orderText(model.settings.order, words)} spellcheck="false" @change=${(event: Event) => setOrder(typedValue(event))}>`)}
      ${field(
        say.goal,
        select(say.goal, say.goals, model.settings.goal, (goal) => actions.set({ goal })),
      )}
      ${field(
        say.base,
        select<string>(say.base, { 0: "0", 1: "1" }, String(model.settings.base), (base) => actions.set({ base })),
      )}
      ${field(
        say.language,
        select(say.language, languages, words.language.code, (lang) => actions.set({ lang })),
      )}
      <p class="aside">${context.modeKeysHelp ?? say.keys}</p>
      ${buttons.length ? html`<div class="actions">${buttons.map((each) => each(context))}</div>` : nothing}
    </div>`;
    },
  };
}
