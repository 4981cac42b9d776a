// Ends in the way that the input names.
#include <iostream>
#include <queue>
#include <stack>
#include <stdexcept>
#include <vector>
using namespace std;

int main() {
  string way;
  cin >> way;
  stack<int> cells;
  queue<int> waiting;
  vector<int> few(3);
  int zero = 0;
  if (way == "top") cells.top();
  if (way == "pop") waiting.pop();
  if (way == "back") vector<int>().back();
  if (way == "index") few[3] = 1;
  if (way == "at") few.at(zero - 1);
  if (way == "memory") few.resize(100000000);
  if (way == "menu")
    while (zero != 9) cin >> zero;
  if (way == "pairs") zero = make_pair(1, 2) == make_pair(3, 4);
  if (way == "one-past") fill(&few[0], &few[3], 1);
  try {
    if (way == "throw") throw runtime_error("empty");
  } catch (const exception& error) {
    cout << error.what();
  }
}
