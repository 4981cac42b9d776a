// Linked stacks and queues. A pointer that moves to each new node is a top, or a rear.
import { Shape } from "../../trace.ts";
import { entryOf, nameOf, type Place } from "../run/places.ts";
import { isNode } from "../types.ts";
import type { Journal } from "./journal.ts";
import type { Link, NodeLog } from "./logs.ts";
import { later, type Moment, View } from "./view.ts";

/** The writes that make one node are within this many lines of one another. */
const mostStepsApart = 6;

interface Reading {
  view: View;
  /** Each node that was pushed, with its latest push. */
  pushed: Map<NodeLog, { serial: number; moment: Moment }>;
  /** Moves that were neither a push nor a take. */
  strays: number;
}

/** Many pointers pass over the same nodes. Each node goes to the one that explains the most. */
export function linkedViews({ links, nodes }: Journal): View[] {
  const busy = links.filter(({ targets }) => targets.length > 2);
  const readings = links.filter(({ targets }) => targets.some(({ node }) => node)).map((link) => read(link, busy));
  const score = ({ view, strays }: Reading) => view.changes.length - 2 * strays;
  const claimed = new Set<NodeLog>();
  const views: View[] = [];
  for (const { view, pushed, strays } of readings.sort((a, b) => score(b) - score(a))) {
    const fresh = [...pushed.keys()].filter((node) => !claimed.has(node));
    const isWhole = (view.pushes > 2 || nodes.size <= 4) && strays <= view.pushes / 4;
    if (!isWhole || fresh.length <= pushed.size / 2) continue;
    for (const node of fresh) claimed.add(node);
    views.push(view);
  }
  const rest = [...nodes].filter(([, node]) => !claimed.has(node) && node.writes.length);
  return rest.length > 2
    ? [
        ...views,
        byLifetime(
          rest[0][0].name,
          rest.map(([, node]) => node),
        ),
      ]
    : views;
}

/** A node's values, and the moment from which it is both linked and whole. */
function wholeNode({ writes }: NodeLog, linked: Moment): { moment: Moment; values: number[] } {
  const parts = new Set<number>();
  let last = writes[0];
  for (const write of writes) {
    const isFilling = !parts.has(write.offset) && write.step - later(last, linked).step <= mostStepsApart;
    if (write.time > linked.time && !isFilling) break;
    parts.add(write.offset);
    last = write;
  }
  return { moment: later(linked, last), values: last.values };
}

/** A front also comes to nodes that were made since it last moved, but not as they are made. */
const isNew = ({ born }: NodeLog, now: Moment, lastMove: number) =>
  born.time > lastMove && now.step - born.step <= 2 * mostStepsApart;

/** A list with a head node is named for the head, and not for its `next`. */
const linkName = (slot: Place): string => {
  const owner = entryOf(slot);
  return nameOf(owner && isNode(owner.type) ? owner : slot);
};

function read(link: Link, others: Link[]): Reading {
  const reading: Reading = { view: new View(linkName(link.slot), Shape.linked), pushed: new Map(), strays: 0 };
  const { view, pushed } = reading;
  const live: NodeLog[] = [];
  const isLive = new Set<NodeLog>();
  let lastMove = 0;
  let hasPopped = false;
  for (const target of link.targets) {
    // A head node holds no values, and pointing to it is the same as pointing to nothing.
    const node = target.node?.writes.length ? target.node : undefined;
    if (!node || isLive.has(node)) {
      hasPopped ||= node !== undefined && node !== live[live.length - 1];
      for (let top = live.at(-1); top && top !== node; top = live.at(-1)) {
        live.pop();
        isLive.delete(top);
        view.take(target, pushed.get(top)?.serial ?? 0);
      }
    } else if (isNew(node, target, lastMove) || target.leadsToLast || (!live.length && !pushed.has(node))) {
      const { moment, values } = wholeNode(node, target);
      pushed.set(node, { serial: view.push(moment, values), moment });
      live.push(node);
      isLive.add(node);
    } else reading.strays++;
    lastMove = target.time;
  }
  if (!hasPopped && view.pushes > 2 && !reading.strays) takeFromFront(reading, link, others);
  return reading;
}

/** If nothing is taken where it was added, an entry goes when another pointer moves on from it, or it is freed. */
function takeFromFront({ view, pushed }: Reading, rear: Link, others: Link[]): void {
  const lastPush = Math.max(...[...pushed.values()].slice(-1).map(({ moment }) => moment.time));
  let best = new Map<number, Moment>();
  for (const front of others) {
    const left = new Map<number, Moment>();
    let at: number | undefined;
    let furthest = -1;
    let lags = false;
    for (const target of front === rear ? [] : front.targets) {
      const entry = target.node && pushed.get(target.node);
      if (entry && entry.serial < furthest) break;
      if (at !== undefined && entry?.serial !== at) left.set(at, target);
      // A front comes to a node from the one before, while a pointer that makes the nodes has it first.
      lags ||= entry !== undefined && entry.serial > 0 && target.time > entry.moment.time && target.time < lastPush;
      at = entry?.serial;
      furthest = at ?? furthest;
    }
    if (lags && left.size > best.size) best = left;
  }
  for (const [node, { serial }] of pushed) {
    const moved = best.get(serial);
    if (node.freed && !(moved && moved.time < node.freed.time)) best.set(serial, node.freed);
  }
  const kept = view.changes.filter(({ values, serial }) => values || !best.has(serial));
  view.changes.length = 0;
  for (const change of kept) view.changes.push(change);
  for (const [serial, moment] of best) view.take(moment, serial);
}

/** Nodes that no one pointer accounts for, as when each is added by walking to the end of the list. */
function byLifetime(name: string, nodes: NodeLog[]): View {
  const view = new View(name, Shape.linked);
  for (const node of nodes) {
    const { moment, values } = wholeNode(node, node.writes[0]);
    const serial = view.push(moment, values);
    if (node.freed) view.take(node.freed, serial);
  }
  return view;
}
