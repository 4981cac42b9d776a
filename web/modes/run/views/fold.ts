import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Markup } from "../../../widgets/widgets.ts";

/** Not scrollIntoView, which would scroll a course page around the element too. */
function reveal(part: Element): void {
  const box = part.closest(".beneath, .outcome");
  const [inner, outer] = [part.getBoundingClientRect(), box?.getBoundingClientRect()];
  if (outer) box?.scrollBy(0, Math.max(0, Math.min(inner.bottom - outer.bottom, inner.top - outer.top)));
}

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
    const part = (event.currentTarget as Element).parentElement as Element;
    isOpen[name] = !isOpen[name];
    redraw();
    if (isOpen[name]) requestAnimationFrame(() => reveal(part));
  };
  // Space would otherwise play the walk.
  const keepSpace = (event: KeyboardEvent): unknown => event.key === " " && event.stopPropagation();
  return html`<details class="folded ${name}" .open=${live(isOpen[name])}>
    <summary @click=${toggle} @keydown=${keepSpace}>${title}</summary>${isOpen[name] ? content() : nothing}</details>`;
}
