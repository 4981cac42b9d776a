export const compare = {
  name: "Compare",
  sides: ["Left", "Right"],
  visited: "cells visited",
  pushes: "pushes",
  steps: "steps",
  largest: "largest size",
  moves: "path moves",
  none: "none",
};
