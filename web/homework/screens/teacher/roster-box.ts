import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Problem } from "../../../../wasm/engine/index.ts";
import { type Message, messageOf } from "../../../state/message.ts";
import { field, notice, select, typedValue } from "../../../widgets/widgets.ts";
import { describeRoster, type Roster, readRoster } from "../../class/roster/roster.ts";
import { isWorkbook, readRosterFile } from "../../class/roster/roster-file.ts";
import type { ScreenHost } from "../screen.ts";
import { dropped, fileButton } from "./file-button.ts";
import { rosterTable } from "./roster-table.ts";
import type { KeptRoster } from "./shelf.ts";

const encodings = { "utf-8": "UTF-8", gbk: "GBK (简体中文)", big5: "Big5 (繁體中文)", "windows-1252": "Windows-1252" };
const mostWarningsShown = 20;

/** The file that the text came from, to be read again in another encoding. */
interface Source {
  bytes: Uint8Array;
  encoding: string;
  warnings: Problem[];
}

/** A roster as it was pasted or saved, and what was read from it. */
export class RosterBox {
  roster: Roster | undefined;
  given: KeptRoster = { text: "" };

  readonly #host: ScreenHost;
  readonly #onChange: () => void;
  #file: Source | undefined;
  #refusal: Message | undefined;

  /** `onChange` is for the teacher's changes, and not for `show`. */
  constructor(host: ScreenHost, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  show(given: KeptRoster): void {
    this.given = given;
    this.roster = this.#file = this.#refusal = undefined;
    try {
      if (given.text.trim()) this.roster = readRoster(given.text, given.idColumn);
    } catch (error) {
      this.#refusal = messageOf(error);
    }
  }

  render(): TemplateResult {
    const { words, model } = this.#host;
    const { roster } = this;
    const file = this.#file;
    const say = words.homework.roster;
    const open = ([chosen]: File[]): unknown =>
      this.#open(async () => {
        model.engine.checkTextSize(chosen.size);
        return new Uint8Array(await chosen.arrayBuffer());
      });
    const chooseColumn = (column: number): void =>
      this.#change({ text: this.given.text, idColumn: String(column + 1) }, file);
    const recoder =
      file && !isWorkbook(file.bytes)
        ? field(
            say.encoding,
            select(say.encoding, { "": say.detected, ...encodings }, file.encoding, (encoding) =>
              this.#open(() => file.bytes, encoding),
            ),
          )
        : nothing;
    const warnings = [...(file?.warnings ?? []), ...(roster?.warnings ?? [])].slice(0, mostWarningsShown);
    return html`<div class="roster" @drop=${dropped(open)}>
      <div class="title"><h3>${say.heading}</h3>${fileButton(say.choose, open)}</div>
      <textarea aria-label=${say.heading} placeholder=${say.example} spellcheck="false" wrap="off" .value=${this.given.text} @input=${(event: Event) => this.#change({ text: typedValue(event) })}></textarea>
      <div class="fields">${recoder}</div>${roster && rosterTable(roster, words, chooseColumn)}
      <p role="status">${roster && describeRoster(roster, words)}</p>
      ${notice(this.#refusal ? [this.#refusal(words, 0)] : [], "error")}${notice(
        warnings.map((warning) => words.problem(warning, 0)),
        "warning",
      )}</div>`;
  }

  /** A file that is no table does not take the place of what was typed. */
  async #open(read: () => Uint8Array | Promise<Uint8Array>, encoding = ""): Promise<void> {
    try {
      const bytes = await read();
      const { text, warnings } = await readRosterFile(bytes, encoding || undefined);
      this.#change({ text }, { bytes, encoding, warnings });
    } catch (error) {
      this.#refusal = messageOf(error);
      this.#host.redraw();
    }
  }

  #change(given: KeptRoster, file?: Source): void {
    this.show(given);
    this.#file = file;
    this.#onChange();
  }
}
