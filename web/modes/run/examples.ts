import { examplePrograms } from "../../content/programs/list.ts";
import type { Words } from "../../locales/list.ts";
import type { Draft } from "../../state/draft.ts";
import { button, type Markup } from "../../widgets/widgets.ts";

/** A button for each example program: a language's right one, and then its faulty one. */
export function exampleButtons({ run: say }: Words, choose: (draft: Draft) => void): Markup[] {
  return examplePrograms.map(({ language, isFaulty, file }) =>
    button(say.example(say.languages[language], isFaulty), () => choose({ files: [file], input: "" })),
  );
}
