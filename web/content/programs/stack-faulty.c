#include <stdio.h>

#define ROWS 8
#define COLS 10

#define OPEN 0
#define SEEN 2

int maze[ROWS][COLS] = {
    {0, 0, 0, 1, 0, 0, 0, 0, 1, 0},
    {1, 1, 0, 1, 0, 1, 1, 0, 0, 0},
    {0, 0, 0, 0, 0, 0, 1, 1, 0, 1},
    {0, 1, 1, 0, 1, 1, 0, 0, 0, 1},
    {0, 0, 1, 0, 0, 1, 1, 1, 1, 0},
    {1, 0, 1, 1, 1, 0, 0, 0, 1, 0},
    {0, 0, 0, 0, 0, 0, 1, 0, 0, 0},
    {0, 1, 1, 0, 1, 0, 0, 1, 1, 0},
};
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

typedef struct {
  int row, col, next;
} Step;

Step stack[ROWS * COLS];
int top = -1;

void push(int row, int col) {
  Step step = {row, col, 0};
  stack[++top] = step;
  maze[row][col] = SEEN;
}

int is_open(int row, int col) {
  if (row >= ROWS) return 0;
  if (col < 0 || col >= COLS) return 0;
  return maze[row][col] == OPEN;
}

int solve(void) {
  push(0, 0);
  while (top >= 0) {
    int row = stack[top].row;
    int col = stack[top].col;
    if (row == ROWS - 1 && col == COLS - 1) return 1;
    int d = stack[top].next++;
    if (d == 4) {
      top--;
    } else if (is_open(row + dr[d], col + dc[d])) {
      push(row + dr[d], col + dc[d]);
    }
  }
  return 0;
}

int main(void) {
  if (!solve()) {
    printf("No path\n");
    return 0;
  }
  for (int i = 0; i <= top; i++) {
    printf("(%d,%d) ", stack[i].row, stack[i].col);
  }
  printf("\n");
  return 0;
}
