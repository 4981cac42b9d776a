// A position may be kept as two entries: in two containers side by side, or one after the other in one.
import { type Change, later, View } from "./view.ts";

/** The pushes that make one position are within this many lines of one another, a call of `push` included. */
const mostStepsApart = 8;
/** A container in a function that is called for each cell is a new one each time. */
const mostCompared = 16;

export function joinedViews(views: View[]): View[] {
  const single = views.filter(({ changes }) => changes[0]?.values?.length === 1).slice(0, mostCompared);
  const sideBySide = single.flatMap((first, at) => single.slice(at + 1).flatMap((second) => zipped(first, second)));
  return [...sideBySide, ...single.flatMap((view) => [2, 3].flatMap((size) => grouped(view, size)))];
}

const pushesOf = (view: View) => view.changes.filter(({ values }) => values);

/** `groups` holds the pushes of each entry. It is taken when the first of them is. */
function joined(source: View, groups: Change[][], groupSize: number): View[] {
  const spread = (group: Change[]) => Math.abs(group[group.length - 1].moment.step - group[0].moment.step);
  if (!groups.length || groups.some((group) => spread(group) > mostStepsApart)) return [];
  const view = new View(source.name, source.shape, source.typeName);
  for (const group of groups) {
    view.push(
      group.map(({ moment }) => moment).reduce(later),
      group.flatMap(({ values }) => values ?? []),
    );
  }
  const taken = new Set<number>();
  for (const { values, serial, moment } of source.changes) {
    const entry = Math.floor(serial / groupSize);
    if (values || taken.has(entry) || entry >= view.pushes) continue;
    taken.add(entry);
    view.take(moment, entry);
  }
  return [view];
}

function zipped(first: View, second: View): View[] {
  if (Math.abs(first.pushes - second.pushes) > 1 || Math.abs(first.takes - second.takes) > 1) return [];
  const others = pushesOf(second);
  const groups = pushesOf(first).flatMap((push, at) => (others[at] ? [[push, others[at]]] : []));
  return joined(first, groups, 1);
}

function grouped(view: View, size: number): View[] {
  const pushes = pushesOf(view);
  const groups = Array.from({ length: pushes.length / size }, (_, at) => pushes.slice(at * size, (at + 1) * size));
  // With no takes, it is more likely a row of input than a container.
  return view.takes >= size ? joined(view, groups, size) : [];
}
