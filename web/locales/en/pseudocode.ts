import type { Search } from "../../../wasm/engine/index.ts";

// The marks in these listings are explained in web/listings/listing.ts.

const ending = `//? !findsEveryPath
there is no path //@ exhausted
//? findsEveryPath
there are no more paths //@ exhausted
//? popUnmarks
(stop early if over budget) //@ limit`;

const frames = `push the start //@ start
while the stack is not empty:
//? !findsEveryPath
  if the top is $GOAL: done //@ found
//? findsEveryPath
  if the top is $GOAL: report //@ found
  if done with it: unmark and pop //@ pop
//? popUnmarks !findsEveryPath
  if it has no direction left:
    clear its mark, and pop //@ pop
//? !popUnmarks
  if it has no direction left: pop //@ pop
  else try the next of $ORDER:
    open and unvisited: push it //@ push
//? popUnmarks
  else try the next of $ORDER:
    open and unmarked: push it //@ push
//?
    otherwise: it is blocked //@ blocked
${ending}`;

const calls = `walk(cell):
  mark it
//? !findsEveryPath
  if it is $GOAL: end all calls //@ found
  look each way ($ORDER):
//? findsEveryPath
  if it is $GOAL: report //@ found
  else look each way ($ORDER):
//?
    open and unmarked: walk(it) //@ push
    otherwise: it is blocked //@ blocked
//? !popUnmarks
  return: it is a dead end //@ pop
//? popUnmarks
  clear its mark, and return //@ pop
//?
walk(the start) //@ start
${ending}`;

/** For each search, a loop and then, if there is one, a recursion. */
export const pseudocode: Partial<Record<Search, string[]>> = {
  stack: [frames, calls],
  "stack-rescan": [
    `push the start //@ start
while the stack is not empty:
  if the top is $GOAL: done //@ found
  try $ORDER from the first:
    open and unvisited:
      push it, and try no more //@ push
    otherwise: it is blocked //@ blocked
  if all were blocked: pop //@ pop
${ending}`,
  ],
  "stack-unmark": [frames, calls],
  "push-all": [
    `mark and push the start //@ start
while the stack is not empty:
  pop the top //@ pop
  if it is $GOAL: follow parents //@ found
  look each way ($ORDER):
    open, unmarked: mark and push it //@ push
    otherwise: it is blocked //@ blocked
${ending}`,
  ],
  "push-all-mark-on-pop": [
    `push the start //@ start
while the stack is not empty:
  pop the top //@ pop
  if it is marked: drop it, go on //@ dropped
  mark it //@ pop
  if it is $GOAL: follow parents //@ found
  look each way ($ORDER):
    open and unmarked: push it //@ push
    otherwise: it is blocked //@ blocked
${ending}`,
  ],
  queue: [
    `enqueue the start //@ start
while the queue is not empty:
  dequeue the head //@ pop
  if it is $GOAL: follow parents //@ found
  look each way ($ORDER):
    open and unvisited: enqueue it //@ push
    otherwise: it is blocked //@ blocked
${ending}`,
  ],
  astar: [
    `add the start, with g = 0 //@ start
while a cell is waiting:
  take the least f = g + h //@ pop
  if it is $GOAL: follow parents //@ found
  look each way ($ORDER):
    open, and g is better: add it //@ push
    otherwise: it is blocked //@ blocked
${ending}`,
  ],
  "all-paths": [frames, calls],
};
