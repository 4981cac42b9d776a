/** A point in a run. */
export interface Moment {
  /** Orders all moments. */
  time: number;
  /** How many numbers the events had, and how many lines had begun. */
  position: number;
  step: number;
}

export const later = (a: Moment, b: Moment): Moment => (b.time > a.time ? b : a);

/** A push, with its `values`; or a take, of the push whose number is `serial`. */
export interface Change {
  moment: Moment;
  serial: number;
  values?: number[];
}

/** One way of seeing a part of the program's memory as a sequence. */
export class View {
  readonly name: string;
  readonly shape: number;
  readonly typeName: string;
  readonly changes: Change[] = [];
  pushes = 0;

  constructor(name: string, shape: number, typeName = "") {
    this.name = name;
    this.shape = shape;
    this.typeName = typeName;
  }

  /** Gives the entry's serial. */
  push(moment: Moment, values: number[]): number {
    this.changes.push({ moment, serial: this.pushes, values });
    return this.pushes++;
  }

  take(moment: Moment, serial: number): void {
    this.changes.push({ moment, serial });
  }

  get takes(): number {
    return this.changes.length - this.pushes;
  }
}

/** How many of a list of moments, in order, come before a time. */
export function countBefore(moments: Moment[], time: number): number {
  let [low, high] = [0, moments.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (moments[middle].time < time) low = middle + 1;
    else high = middle;
  }
  return low;
}
