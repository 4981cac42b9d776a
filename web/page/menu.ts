// What the page's menu offers. header.ts lays it out.
import type { Icon } from "../widgets/icons.ts";
import { examplesDialog } from "./dialogs/examples.ts";
import { ExportDialog } from "./dialogs/export.ts";
import { OpenDialog } from "./dialogs/open.ts";
import { type Shareable, ShareDialog } from "./dialogs/share.ts";
import type { Shell } from "./shell.ts";

export interface MenuItem {
  label: string;
  /** Without one, the label is always shown. */
  icon?: Icon;
  /** `word` is shown by its label where there is room, `icon` never is, and `main` has both. */
  look: "word" | "icon" | "main";
  act(): void;
}

function itemsForMaze(page: Shell, shareable: Shareable, onSaved: () => void): MenuItem[] {
  const { model } = page;
  const { layout } = page.view;
  const actions = {
    course: () => layout?.showForm("course"),
    examples: () => page.show(examplesDialog(page)),
    generate: () => layout?.showForm("generate"),
    open: () => page.show(new OpenDialog(page)),
    export: () => page.show(new ExportDialog(page, onSaved)),
    share: () => page.show(new ShareDialog(page, shareable, onSaved)),
  };
  type Name = keyof typeof actions;
  const item = (name: Name): MenuItem => ({
    label: page.say.menu[name],
    icon: name,
    look: "word",
    act: () => {
      if (name !== "share") page.showMaze();
      actions[name]();
    },
  });
  const whileReadonly: Name[] = model.hidesAnswer ? [] : ["export", "share"];
  return [
    ...(model.settings.readonly ? whileReadonly : (Object.keys(actions) as Name[])).map(item),
    { label: page.words.controls.present, icon: "present", look: "main", act: () => layout?.presenting.set(true) },
  ];
}

/** `onSaved` is called when the maze has gone into a file. */
export function menuItems(page: Shell, shareable: Shareable, onSaved: () => void): MenuItem[] {
  const { languages } = page.build;
  const next = languages[(languages.indexOf(page.words) + 1) % languages.length].language;
  const otherTheme = page.view.dark ? "light" : "dark";
  return [
    ...(page.screen ? [] : itemsForMaze(page, shareable, onSaved)),
    { label: next.short, look: "icon", act: () => page.set({ lang: next.code }) },
    { label: page.say.theme, icon: "theme", look: "icon", act: () => page.set({ theme: otherTheme }) },
  ];
}
