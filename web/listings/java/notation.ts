import files from "#files/*.java";
import { notationFor } from "../language.ts";

export const java = notationFor({
  name: "java",
  title: "Java",
  fileName: "Main.java",
  run: "javac -encoding UTF-8 Main.java && java Main",
  comment: "//.*",
  keywords:
    "boolean break class continue else extends false final for if int new null return static super this true void while",
  files,
});
