import type { ProblemWording } from "../problems.ts";

export const pictureProblems = {
  picture_too_large: ({ a, b, c }) => `The picture is ${a} × ${b} pixels. Use at most ${c} × ${c}.`,
  picture_not_two_tone: () => "The picture is not plain black and white, so dark was read as wall. Check the result.",
  picture_uneven: () => "The picture's cells are not all one size, so it was read at a finer grid. Check the result.",
} satisfies Partial<ProblemWording>;
