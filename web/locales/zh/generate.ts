import type { generate as english } from "../en/generate.ts";

const onePath = "没有环路且不走斜线时，通往出口的路径只有一条。";

export const generate: typeof english = {
  title: "生成",
  style: "样式",
  styles: {
    backtracker: "长走廊（回溯法）",
    prim: "多死胡同（Prim）",
    division: "长墙（递归分割）",
    scatter: "随机障碍",
  },
  loops: "环路（%）",
  loopsHelp: {
    backtracker: onePath,
    prim: onePath,
    division: onePath,
    scatter: "“环路”是要去掉的障碍所占的比例。即使为 0，也可能有多条路径。",
  },
  seed: "种子",
  anySeed: "随机",
  seedUsed: (seed) => `所用种子为 ${seed}。`,
};
