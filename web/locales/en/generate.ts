const onePath = "With no loops, and no diagonal moves, there is just one path to the exit.";

export const generate = {
  title: "Generate",
  style: "Style",
  styles: {
    backtracker: "Long corridors (backtracker)",
    prim: "Many dead ends (Prim)",
    division: "Long walls (recursive division)",
    scatter: "Scattered obstacles",
  },
  loops: "Loops (%)",
  loopsHelp: {
    backtracker: onePath,
    prim: onePath,
    division: onePath,
    scatter: "Loops is the share of the obstacles to take away. Even at 0 there may be many paths.",
  },
  seed: "Seed",
  anySeed: "any",
  seedUsed: (seed: number): string => `Made with seed ${seed}.`,
};
