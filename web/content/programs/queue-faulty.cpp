#include <iostream>
#include <queue>

const int ROWS = 8, COLS = 10;

char maze[ROWS][COLS + 1] = {
    "##########",
    "#S..#....#",
    "#.#.#.##.#",
    "#.#....#.#",
    "#.####.###",
    "#....#...#",
    "#.##...#E#",
    "##########",
};

struct Cell {
  int row, col;
};

const Cell start = {1, 1}, goal = {6, 8};
const Cell moves[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
bool seen[ROWS][COLS];
Cell parent[ROWS][COLS];

bool same(Cell a, Cell b) {
  return a.row == b.row && a.col == b.col;
}

bool solve() {
  std::queue<Cell> cells;
  cells.push(start);
  seen[start.row][start.col] = true;
  while (true) {
    Cell here = cells.front();
    cells.pop();
    if (same(here, goal)) return true;
    for (Cell move : moves) {
      int row = here.row + move.row;
      int col = here.col + move.col;
      if (maze[row][col] == '#') continue;
      if (seen[row][col]) continue;
      seen[row][col] = true;
      parent[row][col] = here;
      cells.push({row, col});
    }
  }
}

void print_path(Cell to) {
  if (!same(to, start)) print_path(parent[to.row][to.col]);
  std::cout << "(" << to.row << "," << to.col << ") ";
}

int main() {
  if (solve()) {
    print_path(goal);
  } else {
    std::cout << "No path";
  }
  std::cout << "\n";
}
