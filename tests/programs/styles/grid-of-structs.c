// reaches_exit - queue
#include <stdio.h>
const char *rows[] = {"001000", "101010", "000010", "011001", "001100"};
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0}, f, r;
typedef struct { int x, y, wall, seen; } Cell;
Cell g[5][6], q[31];
int main(void) {
  for (int i = 0; i < 5; i++)
    for (int j = 0; j < 6; j++) { g[i][j].x = i; g[i][j].y = j; g[i][j].wall = rows[i][j] - '0'; }
  q[r++] = g[0][0];
  g[0][0].seen = 1;
  while (f != r) {
    Cell *c = &q[f++];
    if (c->x == 4 && c->y == 5) return puts("YES") < 0;
    for (int k = 0; k < 4; k++) {
      int x = c->x + dx[k], y = c->y + dy[k];
      if (x < 0 || x > 4 || y < 0 || y > 5 || g[x][y].wall || g[x][y].seen) continue;
      g[x][y].seen = 1;
      q[r++] = g[x][y];
    }
  }
  puts("NO");
}
