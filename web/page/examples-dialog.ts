import { html, nothing, type TemplateResult } from "lit/html.js";
import { paletteOf } from "../board/palette.ts";
import { svgPicture } from "../board/picture.ts";
import { stillScene } from "../board/scene.ts";
import { examples } from "../examples.ts";
import type { Desk, Dialog } from "./dialog.ts";

export function examplesDialog(desk: Desk): Dialog {
  const { model, say } = desk;
  const choices = (Object.keys(examples) as (keyof typeof examples)[]).map((name): TemplateResult => {
    const { maze } = model.engine.read(examples[name]);
    const walk = model.engine.walk(maze);
    const picture = svgPicture(
      stillScene(maze, walk, model.settings.base, desk.words.letters, paletteOf(document.body)),
    );
    walk.dispose();
    picture.ariaHidden = "true";
    const choose = (): void => {
      model.open(maze);
      desk.close();
    };
    return html`<button type="button" @click=${choose}>${picture}<strong>${say.examples[name]}</strong>
      <span class="aside">${say.exampleNotes[name]}</span></button>`;
  });
  // A lone index.html on a disk has no lesson beside it.
  const lesson = location.protocol === "file:" ? nothing : html`<a href="lesson.html">${say.lesson}</a>`;
  return { name: "examples", render: () => html`<div class="gallery">${choices}</div>${lesson}` };
}
