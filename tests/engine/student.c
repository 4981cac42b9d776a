/* A student's solver of the 9 × 8 exercise. Each -D flag puts a real fault into it. */
#include <stdio.h>

#define ROWS 9
#define COLS 8
char maze[ROWS][COLS + 1] = {"00100010", "00100010", "00001101", "01110010", "00010000",
                             "01000101", "01111001", "11000101", "11000000"};
#if defined NORTH_FIRST
int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
#elif defined SOUTH_FIRST
int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
#else
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
#endif

void print(const char* format, int r, int c) {
#ifdef FROM_ONE
  r++, c++;
#endif
#ifdef SWAPPED
  printf(format, c, r);
#else
  printf(format, r, c);
#endif
}

int enter(int r, int c) {
  int inside = r >= 0 && r < ROWS && c >= 0 && c < COLS;
#ifdef TRACE
#ifdef SILENT_AT_EDGE
  if (inside)
#endif
    print("Position: %d %d\n", r, c);
#endif
  if (!inside || maze[r][c] == '2') return 0;
#ifndef THROUGH_WALLS
  if (maze[r][c] == '1') return 0;
#endif
  maze[r][c] = '2';
  return 1;
}

int main(void) {
  int r[ROWS * COLS] = {0}, c[ROWS * COLS] = {0}, d[ROWS * COLS] = {0}, top = 0;
  enter(0, 0);
  while (top >= 0 && (r[top] != ROWS - 1 || c[top] != COLS - 1)) {
    if (d[top] == 4) {
#ifdef NEVER_BACKTRACKS
      top = 0;
#endif
      top--;
      continue;
    }
    int nr = r[top] + dr[d[top]], nc = c[top] + dc[d[top]];
    d[top]++;
    if (enter(nr, nc)) top++, r[top] = nr, c[top] = nc, d[top] = 0;
  }
  if (top < 0) puts("No path!");
#ifdef REVERSED
  for (; top >= 0; top--) print("(%d, %d) ", r[top], c[top]);
#else
  for (int i = 0; i <= top; i++) print("(%d, %d) ", r[i], c[i]);
#endif
}
