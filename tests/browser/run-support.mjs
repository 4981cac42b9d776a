import { readFileSync } from "node:fs";
import { expect } from "./support.mjs";

export const packPath = (language) => new URL(`../../dist/runtimes/mazewalk-${language}.pack`, import.meta.url);

export function servePack(site, language) {
  site.add(`runtimes/mazewalk-${language}.pack`, readFileSync(packPath(language)));
}

/** Line 14 pushes, and line 18 pops. */
export const solver = `maze = [[1, 1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 1, 0, 1],
        [1, 0, 1, 1, 1, 0, 1],
        [1, 0, 0, 0, 0, 0, 1],
        [1, 1, 0, 1, 1, 0, 1],
        [1, 1, 1, 1, 1, 1, 1]]
trail = [(1, 1)]
maze[1][1] = 2
while trail and trail[-1] != (4, 5):
    r, c = trail[-1]
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if maze[r + dr][c + dc] == 0:
            maze[r + dr][c + dc] = 2
            trail.append((r + dr, c + dc))
            break
    else:
        print("<b>dead end</b>")
        trail.pop()
print(trail if trail else "no path")
`;
export const solverMaze = "#######/#S..#.#/#.###.#/#.....#/##.##E#/#######";

/** Line 9 reads above the top row. */
export const unboundedC = `#include <stdio.h>
int maze[4][5] = {{0, 1, 0, 0, 0}, {0, 1, 0, 1, 0}, {0, 0, 0, 1, 0}, {1, 1, 0, 0, 0}};
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
struct { int r, c; } s[20] = {{2, 0}};
int top = 0;
int main(void) {
    while (top >= 0 && (s[top].r != 3 || s[top].c != 4)) {
        int r = s[top].r, c = s[top].c, d = 0;
        while (d < 4 && maze[r + dr[d]][c + dc[d]] != 0) d++;
        maze[r][c] = 2;
        if (d == 4) { top--; continue; }
        top++;
        s[top].r = r + dr[d];
        s[top].c = c + dc[d];
    }
    for (int i = 0; i <= top; i++) printf("(%d,%d) ", s[i].r, s[i].c);
}
`;

export const editor = (scope) => scope.locator(".editor .cm-content");

export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const chooseFiles = (page, ...files) => page.locator(".source header [type=file]").setInputFiles(files);

/** As the browser would, at the element that has the focus. */
export function paste(target, text) {
  return target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(
      new ClipboardEvent("paste", { bubbles: true, composed: true, cancelable: true, clipboardData }),
    );
  }, text);
}

/** A language takes long to start on a busy machine. */
export const patiently = { timeout: 120_000 };

/** Puts a source in the editor's place and runs it. Gives the verdict, once the other mazes have been tried. */
export async function run(page, source) {
  if (source) await paste(page.locator("body"), source);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  const verdict = page.locator(".verdict:not(.stale)");
  await expect(verdict).toBeVisible(patiently);
  await expect(verdict.getByRole("progressbar")).toHaveCount(0, patiently);
  return verdict;
}
