import type { Step } from "../../../wasm/engine/index.ts";
import { count, withCommas } from "./count.ts";

type Sentence = (line: string, cell: string) => string;

const push: Record<"stack" | "queue" | "recursion", Sentence> = {
  stack: (line, cell) => `${line} pushes ${cell}.`,
  queue: (line, cell) => `${line} puts ${cell} in the queue.`,
  recursion: (line, call) => `${line} calls ${call}.`,
};

const pop: typeof push = {
  stack: (line, cell) => `${line} pops ${cell}.`,
  queue: (line, cell) => `${line} takes ${cell} from the queue.`,
  recursion: (line, call) => `${line} returns from ${call}.`,
};

const obstacles = { wall: ", which is a wall", edge: ", which is outside the maze", visited: ", where it has been" };

/** The source side of My program. What is said of a run is in findings.ts. */
export const run = {
  name: "My program",
  sides: { run: "Source", check: "Output" },
  /** Where one panel is shown at a time. */
  tabs: { memory: "Values", source: "Code", verdict: "Verdict" },
  editor: "Your program's source",
  hint: "Paste or drop your maze solver here:\nC, C++ or Python, as you wrote it.\nIt runs here, and is sent nowhere.",
  invitation: "Press Run to see your own program walk its own maze.",
  run: "Run",
  stop: "Stop",
  chooseFiles: "Files…",
  files: "Files",
  removeFile: (name: string): string => `Remove ${name}`,
  input: "Input",
  inputOf: (lines: number): string => `Input (${count(lines, "line")})`,
  inputHint: "All that you would type while it runs",
  replaced: "The program that was here is kept.",
  bringBack: "Bring it back",
  tryExample: "Or try an example:",
  examplesTitle: "Programs to run",
  mazesTitle: "Mazes",
  languages: { c: "C", cpp: "C++", python: "Python" },
  example: (language: string, isFaulty: boolean): string => `${language}, ${isFaulty ? "faulty" : "right"}`,
  runItHere: "Open it as source",
  openInEditor: "Open in My program",
  checkAsOutput: "Check it as output",
  checkOutput: "Check what it prints",
  badLink: "The program in this link is damaged, or needs a newer Mazewalk.",
  shareNote: "The source and its input are shared. The program runs only when its reader presses Run.",
  tooLongToShare: (most: number): string =>
    `The program is left out: packed, it is longer than the ${withCommas(most)} characters that a link can carry. Send its files instead.`,

  loading: (language: string, megabytes: string): string =>
    `Downloading ${language}: ${megabytes} MB, the first time only.`,
  stages: { starting: "Starting…", compiling: "Compiling…", running: "Running…" },
  needsPack: (language: string, file: string): string =>
    `This page cannot fetch what it needs to run ${language}. Choose the file ${file}, which is in the runtimes folder of Mazewalk's release.`,
  wrongPack: (file: string): string => `That was not the ${file} of this release.`,
  choosePack: "Choose the file…",
  failed: "The program could not be run here.",
  tooOld: (language: string): string =>
    `This browser is too old to run ${language}. Use a newer one, or run the program on your own computer and check what it prints.`,

  stale: "You have changed the program since this run. Run it again.",
  staleWalk: "This walk is from before your change. Press Run to see the new one.",
  otherBoard: "The maze on the board is not the one that your program walked.",
  noWalk: "There is no walk to show.",
  goToFault: (step: number): string => `Go to step ${step}`,
  runOnBoard: "Run it on this maze",
  showOwn: "Show its own maze",
  matchesCourse: (course: string, search: string, order: string): string =>
    `It walks as in ${course}: “${search}”, in the order ${order}.`,
  tryingOthers: "Trying other mazes…",
  failsElsewhere: "But there is another maze on which it is wrong.",
  showCounterExample: "Show that maze",
  backToOwn: "Back to my maze",
  mazeText: "This maze, to paste in place of yours",

  roles: {
    title: "What was taken",
    grid: "Maze",
    walls: "Walls",
    container: "Container",
    none: "None",
    unnamed: "A grid with no name",
    exitIsGuessed: "The exit is a guess: the run did not show where it is.",
    confirmExit: "It is right",
    howToUseBoard: "To give it a whole maze, put that on the board: draw, open one, or press Undo.",
    useBoard: "Use the maze on the board",
    undo: "Undo my corrections",
  },

  shapes: { array: "array", linked: "linked list", calls: "calls" },
  readsAndMarks: "Reads and marks",
  noContainer: "No stack, queue or recursion was found, so the board shows the cells that the program reads and marks.",
  variables: "Integers in scope",
  printed: "Printed so far",
  earlierOutput: (characters: number): string => `[${count(characters, "earlier character")}]`,

  beforeFirstStep: "Press play to follow your program, step by step.",
  /** One word for a step, where the searches have none. */
  fault: "fault",
  doubt: "unsure",
  mark: "mark",
  look: "look",
  steps: {
    push,
    pop,
    blocked: (line: string, cell: string, reason: Step["reason"]): string =>
      `${line} looks at ${cell}${reason ? obstacles[reason] : ""}.`,
    mark: (line: string, cell: string): string => `${line} marks ${cell}.`,
    found: (cell: string): string => `The walk has reached the exit, ${cell}.`,
    end: "The program ends.",
  },
  touched: (cell: string, steps: number): string =>
    steps ? `${count(steps, "step")} touched ${cell}:` : `No step touched ${cell}.`,
};
