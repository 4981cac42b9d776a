// Starts each student on a new sheet of paper. Browsers take `break-before: right` for a plain break, so each
// student's pages are counted here, and made up to an even number.

import { html } from "lit/html.js";
import type { Printout } from "../printing.ts";
import type { Sheet } from "./sheet.ts";

/** In millimetres, inside the margins. A4 is the narrower and the longer, and Letter the shorter. */
const paper = { width: 182, longest: 269, shortest: 251 };

/** On either paper it takes no more. A page breaks only between the blocks, and repeats the header. */
function mostPagesOf(section: Element, pixelsInAMillimetre: number): number {
  const [header, main] = section.children;
  const { bottom: firstTop, height } = header.getBoundingClientRect();
  const room = paper.shortest * pixelsInAMillimetre - height;
  let [pages, pageTop] = [1, firstTop];
  for (const block of main.children) {
    const { top, bottom } = block.getBoundingClientRect();
    if (bottom - pageTop > room && top > pageTop) [pages, pageTop] = [pages + 1, top];
    for (; bottom - pageTop > room; pageTop += room) pages++;
  }
  return pages;
}

function padToEvenPages(root: ShadowRoot, sheets: Sheet[]): void {
  const holder = root.host as HTMLElement;
  holder.style.cssText = `display: block; position: absolute; visibility: hidden; width: ${paper.width}mm`;
  const scale = holder.getBoundingClientRect().width / paper.width;
  const articles = [...root.querySelectorAll("article")];
  const counts = articles.map(({ children: [section] }) => mostPagesOf(section, scale));
  holder.style.cssText = "";
  let pagesSoFar = 0;
  for (const [place, article] of articles.entries()) {
    const { maze, mazes } = sheets[place].label ?? {};
    const pages = counts[place] + (maze === mazes ? (pagesSoFar + counts[place]) % 2 : 0);
    pagesSoFar += pages;
    // On either paper this reaches into the last of its pages, so it takes no fewer than were counted.
    article.style.cssText = `min-height: ${(pages - 1) * paper.longest + 20}mm`;
  }
}

/** `content` has a section for each sheet. */
export function onBothSides(printout: Printout & { content: unknown[] }, sheets: Sheet[]): Printout {
  const content = printout.content.map((section) => html`<article>${section}</article>`);
  return { ...printout, content, onMounted: (root) => padToEvenPages(root, sheets) };
}
