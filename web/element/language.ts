import type { FigureWords } from "../locales/en/figure.ts";

/** By the element's `lang`, else that of the page around it, else the browser's. */
export function wordsFor<W extends FigureWords>(element: Element, languages: W[]): W {
  const wanted = element.closest("[lang]:not([lang=''])")?.getAttribute("lang") ?? navigator.language;
  const fitting = languages.filter(({ language }) =>
    `${wanted}-`.toLowerCase().startsWith(`${language.code.toLowerCase()}-`),
  );
  // A language such as "pt-BR" is a better fit than "pt".
  return fitting.sort((a, b) => b.language.code.length - a.language.code.length)[0] ?? languages[0];
}
