// $say.calls
static Deque<Cell> path = new ArrayDeque<>();

static boolean walk(Cell at) {
  seen[at.r][at.c] = true;
  path.push(at);
  trace("push", at);
  if (isExit(at))
    return printPath(path); //@ found
  for (int d = 0; d < DIRS; d++) {
    Cell next = at.neighbour(d);
    if (!canEnter(next))
      continue; // $say.blocked //@ blocked
    if (walk(next)) return true; //@ push
  }
  trace("pop", at);
  path.pop();
  //? popUnmarks
  seen[at.r][at.c] = false; // $say.unmark //@ pop
  //?
  return false; // $say.deadEnd //@ pop
}

static boolean solve(Cell start) {
  if (walk(start)) return true; //@ start
  return false; // $say.noPath //@ exhausted
}
//? popUnmarks
// $say.budget //@ limit
