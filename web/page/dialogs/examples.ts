import { html, nothing, type TemplateResult } from "lit/html.js";
import { startWalk } from "../../../wasm/engine/index.ts";
import { paletteOf } from "../../board/palette.ts";
import { svgPicture } from "../../board/picture.ts";
import { stillScene } from "../../board/scene.ts";
import { type ExampleName, examples, mazeOf, settingsOf } from "../../content/examples.ts";
import { exampleButtons } from "../../modes/run/examples.ts";
import { orderText, searchTitle } from "../../panels/names.ts";
import { showInEditor } from "../../panels/program-sides.ts";
import type { Dialog, DialogContext } from "./dialog.ts";

function exampleButton(page: DialogContext, name: ExampleName): TemplateResult {
  const { model } = page;
  const example = examples[name];
  const maze = mazeOf(model.engine, name);
  const walk = startWalk(model.engine, maze, { goal: example.goal });
  const scene = stillScene(maze, walk, model.settings.base, paletteOf(document.body));
  const picture = svgPicture([{ ...scene, exitLook: example.goal === "edge" ? "hidden" : "plain" }]);
  walk.dispose();
  picture.setAttribute("aria-hidden", "true");
  const choose = (): void => {
    page.openExample(maze, settingsOf(example));
    page.close();
  };
  const [title, note] = page.say.examples[name];
  return html`<button type="button" @click=${choose}>${picture}<strong>${title}</strong><span class="aside">${note}</span></button>`;
}

export function examplesDialog(page: DialogContext): Dialog {
  const { model, say, words } = page;
  const { searches, defaultOrder } = model.engine.constants;
  const isUsual = [model.settings.search, model.settings.order].join() === [searches[0].name, defaultOrder].join();
  const caveat = say.notesHoldFor(searchTitle(searches[0].name, words), orderText(defaultOrder, words));
  const gallery = (comparing: boolean): TemplateResult => {
    const names = (Object.keys(examples) as ExampleName[]).filter((name) => "compares" in examples[name] === comparing);
    return html`<div class="gallery">${names.map((name) => exampleButton(page, name))}</div>`;
  };
  const programs = exampleButtons(words, (draft) => {
    showInEditor(draft, model, (changes) => page.set(changes));
    page.close();
  });
  // A lone index.html on a disk has no lesson beside it.
  const lesson = location.protocol === "file:" ? nothing : html`<a href=${say.lesson.file}>${say.lesson.title}</a>`;
  const mazes = html`${isUsual ? nothing : html`<p class="aside">${caveat}</p>`}${gallery(false)}<h3>${say.differences}</h3>${gallery(true)}`;
  const toRun = html`<h3>${words.run.examplesTitle}</h3><div class="gallery programs">${programs}</div>`;
  // Beside the editor, programs are what is wanted first.
  const content = model.activity.supply
    ? html`${toRun}<h3>${words.run.mazesTitle}</h3>${mazes}${lesson}`
    : html`${mazes}${toRun}${lesson}`;
  return { name: "examples", render: () => content };
}
