export const pageAddress = (): string => location.href.split("#")[0];

/** Then a link to the page opens nowhere else. */
export function isOnThisComputer(): boolean {
  return location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}
