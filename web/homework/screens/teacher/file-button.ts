import type { TemplateResult } from "lit/html.js";
import { button } from "../../../widgets/widgets.ts";

export function fileButton(label: string, onFiles: (files: File[]) => void, multiple = false): TemplateResult {
  const choose = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple });
    input.onchange = () => input.files?.length && onFiles([...input.files]);
    input.click();
  };
  return button(label, choose);
}

/** For a box that takes dropped files for itself, and keeps them from the page. */
export function dropped(onFiles: (files: File[]) => void): (event: DragEvent) => void {
  return (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles([...event.dataTransfer.files]);
  };
}
