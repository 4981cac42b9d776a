import type { TemplateResult } from "lit/html.js";
import type { FigureWords } from "../locales/en/figure.ts";
import type { Mode } from "../modes/mode.ts";
import type { Model } from "../state/model.ts";
import type { Changes } from "../state/settings.ts";
import { tabs } from "../widgets/tabs.ts";

/** `more` is a tab that is no mode, and `isChosen` says whether it is on show in their place. */
export function modeTabs<W extends FigureWords>(
  modes: Mode<W>[],
  model: Model,
  words: W,
  set: (changes: Changes) => void,
  more?: { title: string; isChosen: boolean; choose(): void },
): TemplateResult {
  // A mode may read its search from an attribute of its own. A search that was chosen is taken along.
  const choose = (mode: string): void => {
    const { search } = model.settings;
    set({ mode, stage: undefined });
    if (model.settings.search !== search && !model.activity.moves?.length) {
      set({ [model.settings.searchAttribute]: search });
    }
  };
  const choices = modes.map(({ name, title }): [string, string] => [name, title(words)]);
  if (more) choices.push(["", more.title]);
  const chosen = more?.isChosen ? "" : model.settings.mode;
  return tabs(words.toolbar.mode, choices, chosen, (mode) => (mode ? choose(mode) : more?.choose()));
}
