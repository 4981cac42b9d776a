// What is pasted or dropped goes to the screen or the mode on show if that wants it, and otherwise to Open.
import { OpenDialog } from "./dialogs/open.ts";
import type { Shell } from "./shell.ts";

function receive(page: Shell, event: Event, data: DataTransfer | null): void {
  // A spreadsheet offers its cells both as text and as a picture of them.
  const text = data?.getData("text/plain");
  const source = event.type === "paste" && text?.includes("\n") ? text : (data?.files[0] ?? text);
  if (event.type === "drop") event.preventDefault();
  if (!source) return;
  if (page.screen) {
    if (data) page.screen.receive?.(data);
    return;
  }
  if (!page.model.locked) page.showMaze();
  const isTaken = !page.dialog && page.model.activity.receive?.(source, [...(data?.files ?? [])]);
  if (isTaken || !page.model.locked) event.preventDefault();
  if (isTaken || page.model.locked) return;
  // An Open dialog that is on show keeps what was typed into it.
  const dialog = page.dialog instanceof OpenDialog ? page.dialog : new OpenDialog(page);
  if (dialog !== page.dialog) page.show(dialog);
  dialog.take(source);
}

export function listenForPasteAndDrop(page: Shell): void {
  addEventListener("paste", (event) => {
    const isTyping = (event.composedPath()[0] as Element).matches?.("input, textarea:not([readonly])");
    if (!isTyping || event.clipboardData?.files.length) receive(page, event, event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(page, event, event.dataTransfer));
}
