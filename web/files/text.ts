export const encodeText = (text: string): Uint8Array => new TextEncoder().encode(text);

/** For HTML and XML, as text or as an attribute's value. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => (character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`));
}

/** Different for different IDs, and never a path, a hidden file or an option. `decodeURIComponent` undoes it. */
export function fileNameFor(id: string): string {
  const inPercents = (character: string): string =>
    Array.from(encodeText(character), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join("");
  return id.replace(/^[^\p{L}\p{N}]|[^\p{L}\p{N}_@-]/gu, inPercents);
}
