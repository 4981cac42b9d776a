import { type ProblemWording, problemWorder } from "../problems.ts";
import { figureProblems, onLine } from "./figure-problems.ts";
import { pictureProblems } from "./picture-problems.ts";
import { textProblems } from "./text-problems.ts";

const problems: ProblemWording = {
  ...figureProblems,
  ...textProblems,
  ...pictureProblems,
  link_damaged: () => "链接已损坏，可能被截断了。请重新复制完整的链接。",
  link_newer: ({ a }) => `链接来自更新的 Mazewalk（格式 ${a}）。请用新版本打开。`,
  link_too_large: ({ a, b, c }) => `${a} × ${b} 的迷宫太大，链接最多容纳 ${c} 格。请保存为文件。`,
  no_answer: () => "输出中没有找到位置。请给出 (1,1) (2,1) 这样的路径、三元组，或“Position: 1 1”这样的行。",
  answer_too_long: ({ a }) => `输出太长，无法检查。最多 ${a} 个位置。`,
  over_budget: ({ a }) => `搜索在得出答案之前就达到了 ${a} 步的上限，所以无法检查这份输出。`,
  no_practice_maze: () => "按这个方向顺序找不到带死胡同的迷宫。请多允许几个方向。",
};

export const wordProblem = problemWorder(problems, onLine);
