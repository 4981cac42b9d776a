import type { picture as english } from "../en/picture.ts";

export const picture: typeof english = {
  undecodable: "这张图片已损坏，或浏览器不支持它的格式。请重新保存为 PNG。",
  size: "图中的行数和列数：",
  rows: "图中的行数",
  cols: "图中的列数",
  findSize: "自动识别",
};
