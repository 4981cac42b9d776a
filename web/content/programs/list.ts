// A right and a faulty solver in each language. They have no comments, so they serve readers of any language.
import c from "#files/*.c";
import cpp from "#files/*.cpp";
import python from "#files/*.py";
import type { SourceFile } from "../../runtimes/runtime.ts";

export interface ExampleProgram {
  language: "c" | "cpp" | "python";
  isFaulty: boolean;
  file: SourceFile;
}

function examplesIn(language: ExampleProgram["language"], name: string, texts: typeof c): ExampleProgram[] {
  return Object.entries(texts)
    .map(([stem, text = ""]) => ({ language, isFaulty: stem.endsWith("-faulty"), file: { name, text } }))
    .sort((a, b) => Number(a.isFaulty) - Number(b.isFaulty));
}

export const examplePrograms: ExampleProgram[] = [
  // The faulty one has no test for the top edge, and reads above it.
  ...examplesIn("c", "maze.c", c),
  // The faulty one is right on its own maze. Where there is no path, it takes from an empty queue.
  ...examplesIn("cpp", "maze.cpp", cpp),
  // The faulty one marks no cell, and goes to and fro for ever.
  ...examplesIn("python", "maze.py", python),
];
