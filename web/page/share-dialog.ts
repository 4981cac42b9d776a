import { html, nothing, type TemplateResult } from "lit/html.js";
import { MazeWalk, shells } from "../maze-walk.ts";
import type { Model } from "../model.ts";
import { panelNames, switchNames } from "../settings.ts";
import type { Shell } from "../shell.ts";
import { button, notice, typedValue } from "../widgets.ts";
import type { Desk, Dialog } from "./dialog.ts";
import { applyAttributes, attributesOf, formatFragment } from "./fragment.ts";
import { CopyBox, download } from "./hand-over.ts";
import { iframeSnippet, scriptSnippet, standaloneFile } from "./snippets.ts";

const kinds = ["link", "iframe", "script", "file"] as const;
const longestShownText = 1_000_000;

function checkbox(label: string, checked: boolean, onChange: () => void): TemplateResult {
  return html`<label class="row"><input type="checkbox" .checked=${checked} @change=${onChange}>${label}</label>`;
}

/** A live preview of a figure, and four ways to hand it on. What the preview shows is what is shared. */
export class ShareDialog implements Dialog {
  readonly name = "share";

  readonly #desk: Desk;
  readonly #script: string;
  readonly #onMazeSaved: () => void;
  readonly #preview = new MazeWalk();
  readonly #copyBox = new CopyBox();
  #kind: (typeof kinds)[number];

  constructor(desk: Desk, script: string, onMazeSaved: () => void) {
    const { model, element } = desk;
    this.#desk = desk;
    this.#script = script;
    this.#onMazeSaved = onMazeSaved;
    this.#kind = model.editor.link().problem ? "file" : "link";
    applyAttributes(this.#preview, attributesOf(element));
    this.#set("step", model.practice ? "" : String(model.player.position));
    this.#preview.maze = model.editor.maze();
    this.#preview.addEventListener("change", () => desk.redraw());
    (shells.get(this.#preview) as Shell).onRest = () => {
      const { practice, settings, player } = this.#model;
      if (!practice && !settings.autoplay && player.position === player.target)
        this.#set("step", String(player.position));
    };
  }

  render(): TemplateResult {
    const desk = this.#desk;
    const say = desk.say.share;
    const kind = this.#kind;
    const { text, warnings } = this.#output();
    const choose = (chosen: typeof kind): void => {
      this.#kind = chosen;
      desk.redraw();
    };
    const save = (): void => {
      download("maze.html", new Blob([text], { type: "text/html" }));
      this.#onMazeSaved();
    };
    const shown = text && text.length <= longestShownText;
    return html`<div class="pair share">
      <div class="figure">${this.#preview}</div>
      <div class="choices">${this.#choices()}
        <div class="row">${kinds.map((other) => button(say.kinds[other], () => choose(other), { pressed: other === kind }))}</div>
        <p class="aside">${say.notes[kind]}</p>
        ${shown ? this.#copyBox.box(say.kinds[kind], text) : nothing}${notice(warnings, "warning")}
        <div class="actions">${shown ? this.#copyBox.button(desk, kind === "file" ? "" : "primary") : nothing}
          ${kind === "file" || (text && !shown) ? button(desk.say.download, save, { class: "primary" }) : nothing}</div>
      </div></div>`;
  }

  get #model(): Model {
    return shells.get(this.#preview)?.view?.model ?? this.#desk.model;
  }

  #set(name: string, value: string | boolean): void {
    if (!value || value === "0") this.#preview.removeAttribute(name);
    else this.#preview.setAttribute(name, value === true ? "" : value);
    this.#desk.redraw();
  }

  #choices(): TemplateResult {
    const say = this.#desk.say.share;
    const { settings } = this.#model;
    const togglePanel = (toggled: string): void => {
      const panels = panelNames.filter((name) => settings.panels.includes(name) !== (name === toggled));
      this.#set("panels", panels.length < panelNames.length && (panels.join() || "none"));
    };
    return html`<div class="switches">
      ${panelNames.map((name) => checkbox(say.panels[name], settings.panels.includes(name), () => togglePanel(name)))}
      ${switchNames.map((name) => checkbox(say.switches[name], settings[name], () => this.#set(name, !settings[name])))}</div>
      <label class="row">${say.step}<input type="number" min="0" step="1" placeholder="0" .value=${this.#preview.getAttribute("step") ?? ""}
        @input=${(event: Event) => this.#set("step", String(Math.max(0, Math.floor(Number(typedValue(event))))))}></label>`;
  }

  #output(): { text: string; warnings: string[] } {
    const { words, say } = this.#desk;
    const { engine, editor, settings } = this.#model;
    const attributes = attributesOf(this.#preview);
    const drawing = (): string => engine.writeMaze(editor.maze(), "text");
    if (this.#kind === "file") return { text: standaloneFile(this.#script, attributes, drawing()), warnings: [] };

    const isLocal = location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    const warnings = isLocal ? [say.share.local] : [];
    if (this.#kind === "script") {
      return { text: scriptSnippet(new URL("mazewalk.js", location.href).href, attributes, drawing()), warnings };
    }
    const link = editor.link();
    if (link.problem) return { text: "", warnings: [words.problem(link.problem, settings.base)] };
    if (this.#kind === "iframe") attributes.set("embed", "");
    const url = location.href.split("#")[0] + formatFragment(attributes, link.value);
    return { text: this.#kind === "iframe" ? iframeSnippet(url, say.share.frameTitle) : url, warnings };
  }
}
