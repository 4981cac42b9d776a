// reaches_exit - recursion
#include <fstream>
#include <iostream>
bool open[4][5] = {{1, 1, 0, 1, 1}, {0, 1, 0, 1, 0}, {1, 1, 1, 1, 1}, {1, 0, 0, 0, 1}};
int read = 0;
bool go(int r, int c) {
  if (r < 0 || c < 0 || r > 3 || c > 4 || !open[r][c]) return false;
  open[r][c] = false;
  read++;
  return (r == 3 && c == 4) || go(r, c + 1) || go(r + 1, c) || go(r, c - 1) || go(r - 1, c);
}
int main() {
  std::ofstream log("log.txt");
  std::cout << (go(0, 0) ? "yes" : "no") << std::endl;
}
