import { html } from "lit/html.js";
import type { FigureWords } from "../../locales/en/figure.ts";
import { button } from "../../widgets/widgets.ts";
import { type Form, type FormButton, numberForm, sizeFields, submitButton } from "./form.ts";

export function sizeForm<W extends FigureWords>(...moreButtons: FormButton<W>[]): Form<W> {
  return {
    title: (words) => words.forms.titles.size,
    render(context, attempt) {
      const { actions, model, words } = context;
      const edit = (change: () => void): Promise<void> =>
        attempt(() => {
          model.edit(change);
          actions.showForm(undefined);
        });
      return numberForm(
        html`${sizeFields(context)}<div class="actions">
        ${button(words.toolbar.clear, () => edit(() => model.editor.clear()))}
        ${moreButtons.map((more) => more(context))}${submitButton(words.forms.resize)}</div>`,
        (number) => edit(() => model.editor.resize({ rows: number("rows") ?? 0, cols: number("cols") ?? 0 })),
      );
    },
  };
}
