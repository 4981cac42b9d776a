Cell path[CELLS]; /* $say.calls */
int depth;

int walk(int r, int c) {
  seen[r][c] = 1;
  path[depth++] = (Cell){r, c};
  trace("push", r, c);
  if (is_exit(r, c))
    return print_path(); //@ found
  for (int d = 0; d < DIRS; d++) {
    int nr = r + dr[d], nc = c + dc[d];
    if (!can_enter(nr, nc))
      continue; /* $say.blocked */ //@ blocked
    if (walk(nr, nc)) return 1; //@ push
  }
  trace("pop", r, c);
  depth--;
  //? popUnmarks
  seen[r][c] = 0; /* $say.unmark */ //@ pop
  //?
  return 0; /* $say.deadEnd */ //@ pop
}

int solve(int r, int c) {
  if (walk(r, c)) return 1; //@ start
  return 0; /* $say.noPath */ //@ exhausted
}
//? popUnmarks
/* $say.budget */ //@ limit
