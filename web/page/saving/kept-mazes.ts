// Mazes too big for a link are kept in the browser's database, and the address holds only their key.

import type { Maze } from "../../../wasm/engine/index.ts";
import { resultOf, tableOpener } from "../../browser/database.ts";

const mostKept = 8;
const openTable = tableOpener("mazewalk", "mazes");

/** Where a browser refuses its storage, Back still finds the maze for as long as the page is open. */
const refused = new Map<string, Maze>();

/** Keys must sort from the oldest to the newest. */
export async function keepMaze(key: string, maze: Maze): Promise<void> {
  refused.set(key, maze);
  try {
    const mazes = await openTable();
    mazes.put(maze, key);
    mazes.transaction.oncomplete = () => refused.get(key) === maze && refused.delete(key);
    const others = (await resultOf(mazes.getAllKeys())).filter((other) => other !== key);
    for (const old of others.slice(0, 1 - mostKept)) mazes.delete(old);
  } catch {
    // It stays among the refused. The page warns of such a maze whether it is kept or not.
  }
}

export async function keptMaze(key: string): Promise<Maze | undefined> {
  return (
    refused.get(key) ??
    openTable()
      .then((mazes) => resultOf<Maze | undefined>(mazes.get(key)))
      .catch(() => undefined)
  );
}
