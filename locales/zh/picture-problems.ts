import type { ProblemWording } from "../problems.ts";

export const pictureProblems = {
  picture_too_large: ({ a, b, c }) => `图片为 ${a} × ${b} 像素。最大 ${c} × ${c}。`,
  picture_not_two_tone: () => "图片不是纯黑白的，已把深色当作墙。请检查结果。",
  picture_uneven: () => "图片中的格子大小不一，已按更细的网格读取。请检查结果。",
} satisfies Partial<ProblemWording>;
