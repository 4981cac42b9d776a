// Each goes from an array of rows to a path, set-up included, and gives the path's moves.
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";

// Ten times as quick as TypedArray.set, which would swamp the searches.
function copyRows(matrix, cells, first, width) {
  for (let row = 0; row < matrix.length; row++) {
    const line = matrix[row];
    for (let col = 0; col < line.length; col++) cells[first + row * width + col] = line[col];
  }
  return cells;
}

const flattened = (matrix) => copyRows(matrix, new Uint8Array(matrix.length * matrix[0].length), 0, matrix[0].length);

export const mazewalk =
  (engine, search) =>
  ({ matrix, start, exit }) => {
    const maze = { rows: matrix.length, cols: matrix[0].length, walls: flattened(matrix), start, exit };
    const walk = engine.walk(maze, { search });
    walk.seek(Infinity);
    const path = walk.path();
    walk.dispose();
    return path.length - 1;
  };

const pathfinding =
  (Finder) =>
  ({ matrix, start, exit }) =>
    new Finder().findPath(start.col, start.row, exit.col, exit.row, new PF.Grid(matrix)).length - 1;

export const peers = {
  "pathfinding BFS": pathfinding(PF.BreadthFirstFinder),
  "pathfinding A*": pathfinding(PF.AStarFinder),
  easystarjs({ matrix, start, exit }) {
    const finder = new EasyStar.js();
    let moves;
    finder.setGrid(matrix);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    finder.findPath(start.col, start.row, exit.col, exit.row, (path) => {
      moves = path.length - 1;
    });
    finder.calculate();
    return moves;
  },
  "l1-path-finder"({ matrix, start, exit }) {
    const planner = createPlanner(ndarray(flattened(matrix), [matrix.length, matrix[0].length]));
    return planner.search(start.row, start.col, exit.row, exit.col, []);
  },
};

/** The maze in a ring of walls, so that the plain loops need no bounds checks either. */
function ringed({ matrix, start, exit }) {
  const width = matrix[0].length + 2;
  const blocked = copyRows(matrix, new Uint8Array((matrix.length + 2) * width).fill(1), width + 1, width);
  const index = ({ row, col }) => (row + 1) * width + col + 1;
  const cell = (at) => ({ row: Math.floor(at / width) - 1, col: (at % width) - 1 });
  return { blocked, moves: Int32Array.of(1, width, -1, -width), first: index(start), last: index(exit), cell };
}

export function plainStack(task) {
  const { blocked, moves, first, last, cell } = ringed(task);
  const stack = new Int32Array(blocked.length);
  const next = new Uint8Array(blocked.length);
  let top = 0;
  stack[0] = first;
  blocked[first] = 1;
  while (top >= 0 && stack[top] !== last) {
    if (next[top] === 4) {
      top--;
      continue;
    }
    const at = stack[top] + moves[next[top]++];
    if (blocked[at]) continue;
    blocked[at] = 1;
    stack[++top] = at;
    next[top] = 0;
  }
  const path = new Array(top + 1);
  for (let i = 0; i <= top; i++) path[i] = cell(stack[i]);
  return path.length - 1;
}

export function plainQueue(task) {
  const { blocked, moves, first, last, cell } = ringed(task);
  const queue = new Int32Array(blocked.length);
  const parent = new Int32Array(blocked.length);
  queue[0] = first;
  blocked[first] = 1;
  for (let head = 0, tail = 1; head < tail && queue[head] !== last; head++) {
    for (let move = 0; move < 4; move++) {
      const at = queue[head] + moves[move];
      if (blocked[at]) continue;
      blocked[at] = 1;
      parent[at] = queue[head];
      queue[tail++] = at;
    }
  }
  const path = [];
  for (let at = last; at; at = parent[at]) path.push(cell(at));
  return path.reverse().length - 1;
}
