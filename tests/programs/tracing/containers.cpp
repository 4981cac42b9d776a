// One search, over each of the library's containers. The input names the way. It prints each push and take.
#include <bits/stdc++.h>
using namespace std;

int maze[7][7] = {
    {1, 1, 1, 1, 1, 1, 1}, {1, 0, 0, 0, 1, 0, 1}, {1, 0, 1, 0, 0, 0, 1}, {1, 0, 0, 1, 0, 1, 1},
    {1, 1, 0, 1, 0, 0, 1}, {1, 0, 0, 0, 1, 0, 1}, {1, 1, 1, 1, 1, 1, 1},
};
struct Cell {
  int r, c;
  Cell(int r = 0, int c = 0) : r(r), c(c) {}
  bool operator<(const Cell& other) const { return c * 7 + r < other.c * 7 + other.r; }
};
struct Node {
  Cell cell;
  Node* next;
};

template <class T>
class Stack {
  T* data = new T[40];
  int top = -1;

 public:
  void push(const T& entry) { data[++top] = entry; }
  T pop() { return data[top--]; }
};

template <class Put, class Take>
void search(Put put, Take take) {
  int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  put(1, 1);
  printf("+1,1 ");
  maze[1][1] = 2;
  for (int held = 1; held > 0; held--) {
    Cell at = take();
    printf("-%d,%d ", at.r, at.c);
    for (int d = 0; d < 4; d++) {
      int r = at.r + dr[d], c = at.c + dc[d];
      if (maze[r][c]) continue;
      maze[r][c] = 2;
      put(r, c);
      printf("+%d,%d ", r, c);
      held++;
    }
  }
}

#define WAY(name, put, look, take) \
  if (way == name) search([&](int r, int c) { put; }, [&] { Cell cell = look; take; return cell; })

int main() {
  string way;
  cin >> way;
  stack<Cell> cells;
  queue<pair<int, int>> pairs;
  deque<Cell> both;
  list<Cell> chain;
  vector<Cell> row;
  priority_queue<Cell> heap;
  queue<int> rows, cols;
  stack<Node*> nodes;
  queue<vector<int>> vectors;
  stack<tuple<int, int>> tuples;
  Stack<Cell> own;
  pair<int, int> fixed[40];
  Node* head = nullptr;
  int front = 0, rear = 0;
  WAY("stack", cells.emplace(r, c), cells.top(), cells.pop());
  WAY("queue", pairs.push({r, c}), Cell(pairs.front().first, pairs.front().second), pairs.pop());
  WAY("deque", both.emplace_front(r, c), both.back(), both.pop_back());
  WAY("list", chain.push_back({r, c}), chain.front(), chain.pop_front());
  WAY("list-front", chain.push_front({r, c}), chain.front(), chain.pop_front());
  WAY("vector", row.emplace_back(r, c), row.back(), row.pop_back());
  WAY("erase", row.push_back({r, c}), row[0], row.erase(row.begin()));
  WAY("index", row.push_back({r, c}), row[front], front++);
  WAY("heap", heap.emplace(r, c), heap.top(), heap.pop());
  WAY("two", (rows.push(r), cols.push(c)), Cell(rows.front(), cols.front()), (rows.pop(), cols.pop()));
  WAY("nodes", nodes.push(new Node{{r, c}, nullptr}), nodes.top()->cell, nodes.pop());
  WAY("vectors", vectors.push({r, c}), Cell(vectors.front()[0], vectors.front()[1]), vectors.pop());
  WAY("tuples", tuples.emplace(r, c), Cell(get<0>(tuples.top()), get<1>(tuples.top())), tuples.pop());
  WAY("template", own.push(Cell(r, c)), own.pop(), );
  WAY("fixed", fixed[rear++] = make_pair(r, c), Cell(fixed[front].first, fixed[front].second), front++);
  WAY("new", (head = new Node{{r, c}, head}), head->cell, head = head->next);
}
