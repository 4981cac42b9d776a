// As grids.c, in the library's containers.
#include <array>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define EACH for (int r = 0; r < 3; r++) for (int c = 0; c < 6; c++)
#define SHOW(cell) do { EACH cout << ((cell) & 1); int r = row, c = col; return (cell) & 0; } while (0)

int row, col;
int digit() {
  char letter;
  cin >> letter;
  return letter - '0';
}
int constant(const vector<vector<bool>>& maze) { SHOW(maze[r][c]); }
int copied(vector<vector<int>> maze) { SHOW(maze[r][c]); }

class Maze {
  int** cells = new int*[3];

 public:
  Maze() {
    for (int r = 0; r < 3; r++) cells[r] = new int[6];
    EACH cells[r][c] = digit();
  }
  int& at(int r, int c) { return cells[r][c]; }
};

int main() {
  string way;
  cin >> way >> row >> col >> ws;
  vector<vector<int>> numbers(3, vector<int>(6));
  vector<vector<bool>> bits(3, vector<bool>(6));
  vector<string> lines;
  if (way == "vectors" || way == "at" || way == "copied") {
    for (auto& line : numbers)
      for (int& cell : line) cell = digit();
    if (way == "at") SHOW(numbers.at(r).at(c));
    if (way == "copied") return copied(numbers);
    SHOW(numbers[r][c]);
  }
  if (way == "bits" || way == "constant-bits") {
    EACH bits[r][c] = digit();
    if (way == "bits") SHOW(bits[r][c]);
    return constant(bits);
  }
  if (way == "getline" || way == "string-at") {
    for (string line; getline(cin, line);) lines.push_back(line);
    if (way == "string-at") SHOW(lines[r].at(c));
    SHOW(lines[r][c]);
  }
  if (way == "strings") {
    string maze[3];
    for (string& line : maze) cin >> line;
    SHOW(maze[r][c]);
  }
  if (way == "array") {
    array<array<char, 6>, 3> maze;
    EACH cin >> maze[r][c];
    SHOW(maze[r][c]);
  }
  if (way == "class") {
    Maze maze;
    SHOW(maze.at(r, c));
  }
  if (way == "flat") {
    vector<int> maze;
    EACH maze.push_back(digit());
    SHOW(maze[r * 6 + c]);
  }
}
