import { naturalHeight } from "../../element/host-page.ts";
import { escapeMarkup } from "../../files/text.ts";
import type { Attributes } from "../fragment.ts";

/** The drawing has no spaces, blank lines or markup, so HTML editors leave it alone. */
function elementMarkup(attributes: Attributes, drawing: string): string {
  const list = [...attributes].map(([name, value]) => (value ? ` ${name}="${escapeMarkup(value)}"` : ` ${name}`));
  return `<maze-walk${list.join("")}>\n${drawing}</maze-walk>`;
}

export function iframeSnippet(url: string, title: string): string {
  const size = `width="100%" height="${naturalHeight.wide}" style="border:0"`;
  return `<iframe src="${escapeMarkup(url)}" title="${escapeMarkup(title)}" ${size} loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

// esbuild writes the closing tag in these strings as "<\/script>", so they are safe inside index.html.
export function scriptSnippet(scriptUrl: string, attributes: Attributes, drawing: string): string {
  // Outside a <div>, MkDocs would read the drawing as Markdown, and its walls as headings.
  return `<script src="${escapeMarkup(scriptUrl)}"></script>\n<div>${elementMarkup(attributes, drawing)}</div>`;
}

export function standaloneFile(scripts: string[], attributes: Attributes, drawing: string): string {
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mazewalk</title>
<link rel="icon" href="data:,">
<style>html, body, maze-walk { height: 100%; margin: 0 }</style>
${elementMarkup(attributes, drawing)}
${scripts.map((script) => `<script>${script}</script>`).join("\n")}
`;
}
