import type { Direction, Search } from "../wasm/api.ts";
import { badOption, choice } from "../wasm/arguments.ts";
import type { FullEngine } from "../wasm/engine.ts";
import { Refusal } from "../wasm/refusal.ts";
import type { Base, Problem } from "../wasm/types.ts";

export const modes = ["watch", "compare", "practice", "check"] as const;
export const codeForms = ["pseudocode", "c", "recursive"] as const;
export const panelNames = ["stack", "code", "sentence"] as const;
export const switchNames = ["autoplay", "loop", "readonly"] as const;

/** The attributes that a link carries too. */
export const settingNames = [
  ...["mode", "search", "order", "versus", "versus-order", "base", "code", "panels", "speed"],
  ...["lang", "theme", "step", ...switchNames],
] as const;

export interface Plan {
  search: Search;
  order: Direction[];
}

export interface Settings extends Plan, Record<(typeof switchNames)[number], boolean> {
  mode: (typeof modes)[number];
  /** The second search, in compare mode. */
  versus: Plan;
  base: Base;
  code: (typeof codeForms)[number];
  panels: (typeof panelNames)[number][];
  /** Steps a second; Infinity for instant. */
  speed: number;
  theme: "auto" | "light" | "dark";
  step: number;
}

function parseSpeed(text: string): number {
  if (text === "instant") return Infinity;
  return Number(text) > 0 ? Number(text) : badOption("speed", text, "1, 2, 3…, instant");
}

function parseStep(text: string): number {
  if (text === "end") return Infinity;
  return /^\d+$/.test(text) ? Number(text) : badOption("step", text, "0, 1, 2…, end");
}

function parsePanels(text: string): Settings["panels"] {
  const names = text.split(/[\s,]+/).filter((name) => name && name !== "none");
  return names.map((name) => panelNames[choice("panels", name, panelNames)]);
}

/** A value that is not allowed becomes its default, and a problem to show. */
export function readSettings(engine: FullEngine, element: Element): { settings: Settings; problems: Problem[] } {
  const problems: Problem[] = [];
  function read<T>(name: string, fallback: T, parse: (text: string) => T): T {
    const text = element.getAttribute(name)?.trim().toLowerCase();
    if (text === undefined || (text === "" && name !== "panels")) return fallback;
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.problem);
      return fallback;
    }
  }
  const oneOf = <T extends string>(name: string, allowed: readonly T[], fallback: T = allowed[0]): T =>
    read(name, fallback, (text) => allowed[choice(name, text, allowed)]);
  const isOn = (name: string): boolean => !["false", "0"].includes(element.getAttribute(name) ?? "false");
  const parseOrder = (text: string): Direction[] => engine.parseOrder(text);

  const { searches, defaultOrder } = engine.constants;
  const mode = oneOf("mode", modes);
  const search = mode === "practice" ? "stack" : oneOf("search", searches);
  const order = read("order", defaultOrder, parseOrder);
  const rival = element.hasAttribute("versus-order") ? search : search === "queue" ? "stack" : "queue";
  const settings: Settings = {
    mode,
    search,
    order,
    versus: { search: oneOf("versus", searches, rival), order: read("versus-order", order, parseOrder) },
    base: oneOf("base", ["0", "1"]) === "1" ? 1 : 0,
    code: oneOf("code", codeForms),
    panels: read("panels", [...panelNames], parsePanels),
    speed: read("speed", 4, parseSpeed),
    theme: oneOf("theme", ["auto", "light", "dark"]),
    step: read("step", 0, parseStep),
    autoplay: isOn("autoplay"),
    loop: isOn("loop"),
    readonly: isOn("readonly"),
  };
  return { settings, problems };
}
