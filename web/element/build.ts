import type { Reading, ReadOptions, WasmEngine } from "../../wasm/engine/index.ts";
import type { Decode } from "../files/decode.ts";
import type { Notation } from "../listings/listing.ts";
import type { FigureWords } from "../locales/en/figure.ts";
import type { Mode } from "../modes/mode.ts";
import type { Form } from "../panels/forms/form.ts";
import type { Model } from "../state/model.ts";
import type { Changes, Choices } from "../state/settings.ts";
import type { Markup } from "../widgets/widgets.ts";

/** What a build's element can show. `W` is the words that its parts need, which each language must then have. */
export interface Contents<W extends FigureWords> {
  /** In each list the first is the default. */
  modes: Mode<W>[];
  notations: Notation<W>[];
  languages: W[];
  /** For a build that has more than one mode. */
  modeTabs?(modes: Mode<W>[], model: Model, words: W, set: (changes: Changes) => void): Markup;
  /** For its forms and its tabs. */
  css?: string;
  /** By the names that `showForm` takes. Each element gets forms of its own. */
  makeForms(): Record<string, Form<W>>;
}

/** All that differs between the scripts that define <maze-walk>. Each file of web/entries/ puts one together. */
export interface Build<W extends FigureWords> extends Contents<W>, Pick<Choices, "refuseOther"> {
  loadEngine(): Promise<WasmEngine>;
  decode: Decode;
  read(engine: WasmEngine, text: string, options: ReadOptions): Reading;
}
