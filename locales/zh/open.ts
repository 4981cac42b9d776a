import type { open as english } from "../en/open.ts";

export const open: typeof english = {
  text: "迷宫文本",
  placeholder: "粘贴数组、表格或字符图，也可以拖入文件或黑白图片。",
  choose: "选择文件",
  preview: "预览",
  summary: (rows, cols) => `${rows} 行 × ${cols} 列`,
  symbols: "点击符号可改变其含义：",
  ends: "点击预览图可移动：",
  blank: "空格",
};
