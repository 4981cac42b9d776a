import type { picture as english } from "../en/picture.ts";

export const picture: typeof english = {
  undecodable: "无法解码这张图片。请另存为 PNG。",
};
