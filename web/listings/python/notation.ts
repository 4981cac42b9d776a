import files from "#files/*.py";
import { notationFor } from "../language.ts";

export const python = notationFor({
  name: "python",
  title: "Python",
  fileName: "maze.py",
  run: "python3 maze.py",
  comment: "#.*",
  keywords: "and break class continue def elif else False for from if import in is None not or return True while",
  files,
});
