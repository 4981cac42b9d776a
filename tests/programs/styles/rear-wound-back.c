// prints_path - queue
#include <stdio.h>
int maze[5][6] = {{1,1,1,1,1,1}, {1,0,0,0,0,1}, {1,0,1,0,1,1}, {1,0,0,0,0,1}, {1,1,1,1,1,1}};
struct { int x, y, pre; } queue[30];
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
int read, write; /* the front and the rear, under names that the library has */
int main(void) {
  int found = -1;
  queue[write].x = 1; queue[write].y = 1; queue[write].pre = -1; write++;
  maze[1][1] = 2;
  for (; read != write && found < 0; read++) {
    if (queue[read].x == 3 && queue[read].y == 4) found = read;
    for (int d = 0; d < 4 && found < 0; d++) {
      int x = queue[read].x + dx[d], y = queue[read].y + dy[d];
      if (maze[x][y]) continue;
      maze[x][y] = 2;
      queue[write].x = x; queue[write].y = y; queue[write].pre = read; write++;
    }
  }
  while (write > 0) { write--; maze[queue[write].x][queue[write].y] = 0; }
  if (found < 0) puts("no path");
  for (; found >= 0; found = queue[found].pre) printf("(%d,%d) ", queue[found].x, queue[found].y);
}
