import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Markup } from "../../../widgets/widgets.ts";

/** A part that is folded away under its title. `isOpen[name]` holds whether it is open. */
export function fold<Name extends string>(
  title: string,
  isOpen: Record<Name, boolean>,
  name: Name,
  content: () => Markup,
  redraw: () => void,
): Markup {
  const toggle = (event: Event): void => {
    event.preventDefault();
    isOpen[name] = !isOpen[name];
    redraw();
  };
  // Space would otherwise play the walk.
  const keepSpace = (event: KeyboardEvent): unknown => event.key === " " && event.stopPropagation();
  return html`<details class="folded ${name}" .open=${live(isOpen[name])}>
    <summary @click=${toggle} @keydown=${keepSpace}>${title}</summary>${isOpen[name] ? content() : nothing}</details>`;
}
