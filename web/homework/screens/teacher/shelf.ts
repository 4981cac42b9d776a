// The teacher's assignments, each with its roster and what was handed in. The format is in docs/homework-formats.md.
import type { Accept } from "../../../../wasm/engine/index.ts";
import { resultOf, tableOpener } from "../../../browser/database.ts";
import type { Submission } from "../../class/marking/unpack.ts";

export interface KeptRoster {
  text: string;
  /** From 1, if the teacher chose it. */
  idColumn?: string;
}

export interface Entry {
  code: string;
  title: string;
  /** When it was last worked on. */
  time: number;
  roster: KeptRoster;
  accept: Accept;
  format: string;
}

const openTable = tableOpener("mazewalk-homework", "version-1");

export class Shelf {
  /** The newest first. */
  entries: Entry[] = [];
  /** The browser has refused, and all is kept only while the page is open. */
  hasFailed = false;
  readonly ready: Promise<void>;

  readonly #onChange: () => void;
  /** What was handed in and is not in the database, or not yet. */
  readonly #unwritten = new Map<string, Submission[]>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.ready = this.#use(async (table) => {
      const kept: Entry[] = await resultOf(table.getAll(IDBKeyRange.bound("assignment:", "assignment;")));
      const others = kept.filter(({ code }) => !this.entryFor(code));
      this.entries = [...this.entries, ...others.sort((a, b) => b.time - a.time)];
    }).then(() => {});
    addEventListener(
      "beforeunload",
      (event) => [...this.#unwritten.values()].some(({ length }) => length) && event.preventDefault(),
    );
  }

  entryFor(code: string): Entry | undefined {
    return this.entries.find((entry) => entry.code === code);
  }

  keep(entry: Entry): void {
    this.entries = [entry, ...this.entries.filter(({ code }) => code !== entry.code)];
    this.#use((table) => table.put(entry, `assignment:${entry.code}`));
  }

  async keepWork(code: string, work: Submission[]): Promise<void> {
    this.#unwritten.set(code, work);
    const isWritten = await this.#use((table) => table.put(work, `work:${code}`));
    if (isWritten && this.#unwritten.get(code) === work) this.#unwritten.delete(code);
  }

  async workFor(code: string): Promise<Submission[]> {
    let work = this.#unwritten.get(code);
    if (!work) await this.#use(async (table) => (work = await resultOf(table.get(`work:${code}`))));
    return work ?? [];
  }

  forgetAll(): void {
    this.entries = [];
    this.#unwritten.clear();
    this.#use((table) => table.clear());
  }

  /** False if the browser refused, which a full disk does only at the end. */
  async #use(act: (table: IDBObjectStore) => unknown): Promise<boolean> {
    let isDone = false;
    try {
      const table = await openTable();
      const ended = new Promise<boolean>((resolve) => {
        table.transaction.oncomplete = () => resolve(true);
        table.transaction.onabort = () => resolve(false);
      });
      await act(table);
      isDone = await ended;
    } catch {
      // The page says so.
    }
    this.hasFailed ||= !isDone;
    this.#onChange();
    return isDone;
  }
}
