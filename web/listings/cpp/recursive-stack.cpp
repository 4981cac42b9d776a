std::vector<Cell> path; // $say.calls

bool walk(int r, int c) {
  seen[r][c] = true;
  path.push_back({r, c});
  trace("push", r, c);
  if (is_exit(r, c))
    return print_path(path); //@ found
  for (int d = 0; d < DIRS; d++) {
    int nr = r + dr[d], nc = c + dc[d];
    if (!can_enter(nr, nc))
      continue; // $say.blocked //@ blocked
    if (walk(nr, nc)) return true; //@ push
  }
  trace("pop", r, c);
  path.pop_back();
  //? popUnmarks
  seen[r][c] = false; // $say.unmark //@ pop
  //?
  return false; // $say.deadEnd //@ pop
}

bool solve(int r, int c) {
  if (walk(r, c)) return true; //@ start
  return false; // $say.noPath //@ exhausted
}
//? popUnmarks
// $say.budget //@ limit
