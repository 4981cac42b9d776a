// no_mark - stack
int maze[5][6] = {{1,1,1,1,1,1}, {1,0,0,0,1,1}, {1,0,1,0,0,1}, {1,0,0,1,0,1}, {1,1,1,1,1,1}};
struct { int i, j; } st[100] = {{1, 1}};
int top, dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
int main(void) {
  while (top >= 0 && !(st[top].i == 3 && st[top].j == 4)) {
    int i = st[top].i, j = st[top].j, d = 0;
    while (d < 4 && maze[i + dx[d]][j + dy[d]] != 0) d++;
    if (d == 4) { top--; continue; }
    top++;
    st[top].i = i + dx[d];
    st[top].j = j + dy[d];
  }
}
