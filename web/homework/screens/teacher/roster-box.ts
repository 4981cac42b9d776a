import { html, nothing, type TemplateResult } from "lit/html.js";
import { decodeText } from "../../../files/text.ts";
import { type Message, messageOf } from "../../../state/message.ts";
import { field, notice, select, typedValue } from "../../../widgets/widgets.ts";
import { describeRoster, type Roster, readRoster } from "../../class/roster/roster.ts";
import type { ScreenHost } from "../screen.ts";
import { bytesOf, dropped, fileButton } from "./file-button.ts";

const encodings = { "utf-8": "UTF-8", gbk: "GBK (简体中文)", big5: "Big5 (繁體中文)", "windows-1252": "Windows-1252" };
const mostWarningsShown = 20;

/** A roster as it was pasted or saved, and what was read from it. */
export class RosterBox {
  roster: Roster | undefined;

  readonly #host: ScreenHost;
  readonly #onChange: () => void;
  #text = "";
  /** The file that the text came from, to be read again in another encoding. */
  #bytes: Uint8Array | undefined;
  #encoding: keyof typeof encodings = "utf-8";
  #refusal: Message | undefined;

  constructor(host: ScreenHost, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  render(): TemplateResult {
    const { words } = this.#host;
    const { roster } = this;
    const say = words.homework.roster;
    const type = (event: Event): void => {
      this.#bytes = undefined;
      this.#read(typedValue(event));
    };
    const choose = ([file]: File[]): unknown => this.#take(file);
    const recode = (encoding: keyof typeof encodings): void => {
      this.#encoding = encoding;
      this.#read(decodeText(this.#bytes as Uint8Array, encoding));
    };
    const columns =
      roster?.header.map((heading, place): [string, string] => [`${place + 1}`, heading || say.column(place + 1)]) ??
      [];
    const warnings = roster?.warnings.slice(0, mostWarningsShown).map((warning) => words.problem(warning, 0)) ?? [];
    return html`<div class="roster" @drop=${dropped(choose)}>
      <div class="title"><h3>${say.heading}</h3>${fileButton(say.choose, choose)}</div>
      <textarea aria-label=${say.heading} placeholder=${say.example} spellcheck="false" wrap="off" .value=${this.#text} @input=${type}></textarea>
      <div class="fields">${this.#bytes ? field(say.encoding, select(say.encoding, encodings, this.#encoding, recode)) : nothing}
        ${
          roster && columns.length > 1
            ? field(
                say.idColumn,
                select(say.idColumn, columns, `${roster.idColumn + 1}`, (column) => this.#read(this.#text, column)),
              )
            : nothing
        }</div>
      <p role="status">${roster && describeRoster(roster, words)}</p>
      ${notice(this.#refusal ? [this.#refusal(words, 0)] : [], "error")}${notice(warnings, "warning")}</div>`;
  }

  async #take(file: File): Promise<void> {
    try {
      this.#host.model.engine.checkTextSize(file.size);
      const bytes = await bytesOf(file);
      const text = decodeText(bytes, this.#encoding);
      // What is not text at all is refused here, and does not take the place of what was typed.
      if (text.includes("\0")) readRoster(text);
      this.#bytes = bytes;
      this.#read(text);
    } catch (error) {
      this.#refusal = messageOf(error);
      this.#host.redraw();
    }
  }

  #read(text: string, idColumn?: string): void {
    this.#text = text;
    this.roster = this.#refusal = undefined;
    try {
      if (text.trim()) this.roster = readRoster(text, idColumn);
    } catch (error) {
      this.#refusal = messageOf(error);
    }
    this.#onChange();
  }
}
