import type { Practice as RawPractice } from "#bindings";
import type { Cell, Practice, Score, Step, Verdict } from "./api.ts";
import { checkedCell } from "./arguments.ts";
import { Handle } from "./handle.ts";
import type { Constants } from "./types.ts";
import { WalkHandle } from "./walk.ts";

export class PracticeHandle extends Handle<RawPractice> implements Practice {
  /** For showing only: the student's moves are what advance it. */
  readonly walk: WalkHandle;

  constructor(names: Constants, bytes: number, make: () => RawPractice) {
    super(bytes, make);
    this.walk = new WalkHandle(names, 0, () => this.raw.walk());
  }

  get finished(): boolean {
    return this.walk.status().finished;
  }

  get score(): Score {
    return this.raw.score();
  }

  push(cell: Cell): Verdict {
    return this.raw.push(checkedCell("cell", cell));
  }

  pop(): Verdict {
    return this.raw.pop();
  }

  hint(): Step | undefined {
    return this.raw.hint();
  }

  override dispose(): void {
    this.walk.dispose();
    super.dispose();
  }
}
