import type { Marking, Printed } from "../api.ts";
import type { Base } from "../types.ts";
import { cellName } from "./problems.ts";

type Causes = NonNullable<Marking["causes"]>;

export interface MarkingWording {
  outcomes: Record<Marking["outcome"], string>;
  faults: Record<NonNullable<Marking["illegal"]>["fault"], (cell: string) => string>;
  onLine(cell: string, line: number): string;
  differs(place: number, printed: string, expected: string): string;
  stopsEarly(place: number, expected: string): string;
  goesOn(printed: string): string;
  directionNumber(cell: string, printed: number, expected: number): string;
  causes(causes: Causes, otherBase: number): (string | false | undefined)[];
  explained(causes: string[], exact: boolean): string;
}

export const englishMarking: MarkingWording = {
  outcomes: {
    match: "It matches.",
    "trace-differs": "The trace differs.",
    "other-path": "The path is legal, but it is not what this search finds.",
    "illegal-path": "The path is not legal.",
    "missed-path": "The output says there is no path, but there is one.",
    "wrong-direction-number": "The path is right, but a direction number is not.",
  },
  faults: {
    "wrong-start": (cell) => `It begins at ${cell}, which is not the start.`,
    outside: (cell) => `${cell} is outside the maze.`,
    wall: (cell) => `${cell} is a wall.`,
    jump: (cell) => `${cell} is not one move from the cell before it.`,
    repeat: (cell) => `${cell} is on the path twice.`,
    "wrong-end": (cell) => `It ends at ${cell}, which is not the exit.`,
  },
  onLine: (cell, line) => `${cell} on line ${line}`,
  differs: (place, printed, expected) => `The first difference is cell ${place}: ${printed} should be ${expected}.`,
  stopsEarly: (place, expected) => `The output stops early: cell ${place} should be ${expected}.`,
  goesOn: (printed) => `The search has ended where the output goes on to ${printed}.`,
  directionNumber: (cell, printed, expected) => `${cell} has d = ${printed}, which should be ${expected}.`,
  causes: (causes, otherBase) => [
    causes.swapped && "row and column are swapped",
    causes.otherBase && `rows and columns are numbered from ${otherBase}`,
    causes.reversed && "the path is printed in reverse, as it comes off the stack",
    causes.directionsFromZero && "directions are numbered from 0",
    causes.order && `the direction order is ${causes.order.join(" ")}`,
    causes.search && `the search uses a ${causes.search}`,
  ],
  explained: (causes, exact) =>
    `Likely cause: ${causes.join("; ")}. Allowing for that, ${exact ? "it matches" : "the path is legal"}.`,
};

/** The outcome first, then its details and its likely cause, a sentence each. */
export function wordMarking(marking: Marking, base: Base, words: MarkingWording = englishMarking): string[] {
  const { outcome, illegal, difference, causes } = marking;
  const name = (cell: Printed): string =>
    cell.line ? words.onLine(cellName(cell, base), cell.line) : cellName(cell, base);
  const sentences = [words.outcomes[outcome]];
  if (illegal) sentences.push(words.faults[illegal.fault](name(illegal.at)));
  if (difference && outcome !== "missed-path") {
    const { place, printed, expected } = difference;
    if (printed && expected && outcome === "wrong-direction-number") {
      sentences.push(words.directionNumber(name(printed), printed.d ?? 0, expected.d ?? 0));
    } else if (printed && expected) sentences.push(words.differs(place + 1, name(printed), name(expected)));
    else if (expected) sentences.push(words.stopsEarly(place + 1, name(expected)));
    else if (printed) sentences.push(words.goesOn(name(printed)));
  }
  if (causes) {
    const named = words.causes(causes, 1 - base).filter((cause) => typeof cause === "string");
    sentences.push(words.explained(named, causes.exact));
  }
  return sentences;
}
