/* One search, over each way of keeping a stack or a queue. The input names the way. It prints each push and take. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int maze[7][7] = {
    {1, 1, 1, 1, 1, 1, 1}, {1, 0, 0, 0, 1, 0, 1}, {1, 0, 1, 0, 0, 0, 1}, {1, 0, 0, 1, 0, 1, 1},
    {1, 1, 0, 1, 0, 0, 1}, {1, 0, 0, 0, 1, 0, 1}, {1, 1, 1, 1, 1, 1, 1},
};
typedef struct { int r, c; } Cell;
typedef struct Node { Cell cell; struct Node *next, *previous; } Node;

Cell cells[40];
int top = -1, size, front, rear;
void put_last(Cell cell) { cells[++top] = cell; }
Cell take_last(void) { return cells[top--]; }
void put_next(Cell cell) { cells[size++] = cell; }
Cell take_next(void) { return cells[--size]; }
void put_fields(Cell cell) {
  cells[size].r = cell.r;
  cells[size].c = cell.c;
  size = size + 1;
}
void put_copied(Cell cell) {
  int slot = ++top;
  cells[slot] = cell;
}
void put_pointed(Cell cell) {
  Cell* entry = &cells[++top];
  entry->r = cell.r;
  entry->c = cell.c;
}
int pushed(Cell* into, int last, Cell cell) {
  into[++last] = cell;
  return last;
}
void put_passed(Cell cell) { top = pushed(cells, top, cell); }
Cell take_front(void) { return cells[front++]; }
Cell take_shifted(void) {
  Cell cell = cells[0];
  for (int at = 1; at < size; at++) cells[at - 1] = cells[at];
  size--;
  return cell;
}

int cost(Cell cell) { return cell.c * 7 + cell.r; }
void put_sorted(Cell cell) {
  int at = size++;
  for (; at && cost(cells[at - 1]) < cost(cell); at--) cells[at] = cells[at - 1];
  cells[at] = cell;
}
void put_heap(Cell cell) {
  int at = ++size;
  for (; at > 1 && cost(cells[at / 2]) > cost(cell); at /= 2) cells[at] = cells[at / 2];
  cells[at] = cell;
}
Cell take_heap(void) {
  Cell least = cells[1], last = cells[size--];
  int at = 1;
  for (int child = 2; child <= size; at = child, child *= 2) {
    if (child < size && cost(cells[child + 1]) < cost(cells[child])) child++;
    if (cost(cells[child]) > cost(last)) break;
    cells[at] = cells[child];
  }
  cells[at] = last;
  return least;
}

short rows[40], cols[40];
void put_parallel(Cell cell) {
  rows[size] = cell.r;
  cols[size++] = cell.c;
}
Cell take_parallel(void) {
  size--;
  return (Cell){rows[size], cols[size]};
}

int pairs[40][2], sides[2][40], flat[80];
void put_pair(Cell cell) {
  top++;
  pairs[top][0] = cell.r;
  pairs[top][1] = cell.c;
}
Cell take_pair(void) {
  top--;
  return (Cell){pairs[top + 1][0], pairs[top + 1][1]};
}
void put_sides(Cell cell) {
  sides[0][size] = cell.r;
  sides[1][size] = cell.c;
  size++;
}
Cell take_sides(void) {
  Cell cell = {sides[0][front], sides[1][front]};
  front++;
  return cell;
}
void put_flat(Cell cell) {
  flat[size++] = cell.r;
  flat[size++] = cell.c;
}
Cell take_flat(void) {
  size -= 2;
  return (Cell){flat[size], flat[size + 1]};
}

Cell ring[5];
void put_ring(Cell cell) {
  ring[rear] = cell;
  rear = (rear + 1) % 5;
}
Cell take_ring(void) {
  Cell cell = ring[front];
  front = (front + 1) % 5;
  return cell;
}
void put_wrapped(Cell cell) {
  ring[rear++] = cell;
  if (rear == 5) rear = 0;
}
Cell take_wrapped(void) {
  Cell cell = ring[front++];
  if (front == 5) front = 0;
  return cell;
}
struct { Cell data[5]; int first, count; } counted;
void put_counted(Cell cell) {
  counted.data[(counted.first + counted.count) % 5] = cell;
  counted.count++;
}
Cell take_counted(void) {
  Cell cell = counted.data[counted.first];
  counted.first = (counted.first + 1) % 5;
  counted.count--;
  return cell;
}

struct { Cell *base, *top; int room; } grown;
void put_grown(Cell cell) {
  if (grown.top - grown.base == grown.room) {
    grown.base = realloc(grown.base, (grown.room + 2) * sizeof(Cell));
    grown.top = grown.base + grown.room;
    grown.room += 2;
  }
  *grown.top++ = cell;
}
Cell take_grown(void) { return *--grown.top; }

struct { char r, c; } letters[40];
int low = 40;
void put_downward(Cell cell) {
  low--;
  letters[low].r = cell.r;
  letters[low].c = cell.c;
}
Cell take_downward(void) {
  low++;
  return (Cell){letters[low - 1].r, letters[low - 1].c};
}

Node* made(Cell cell, Node* next) {
  Node* node = malloc(sizeof(Node));
  node->cell = cell;
  node->next = next;
  return node;
}
Cell unmade(Node* node) {
  Cell cell = node->cell;
  free(node);
  return cell;
}
Node *pointers[40], *head, *tail;
void put_pointer(Cell cell) { pointers[++top] = made(cell, NULL); }
Cell take_pointer(void) { return unmade(pointers[top--]); }
void put_linked(Cell cell) { head = made(cell, head); }
Cell take_linked(void) {
  Node* old = head;
  head = head->next;
  return old->cell;
}
void put_headed(Cell cell) {
  if (!head) head = calloc(1, sizeof(Node));
  head->next = made(cell, head->next);
}
Cell take_headed(void) {
  Node* old = head->next;
  head->next = old->next;
  return unmade(old);
}
void put_queued(Cell cell) {
  Node* node = made(cell, NULL);
  if (head) tail->next = node;
  else head = node;
  tail = node;
}
void put_headed_queue(Cell cell) {
  if (!head) head = tail = calloc(1, sizeof(Node));
  tail->next = made(cell, NULL);
  tail = tail->next;
}
Cell take_headed_queue(void) {
  if (tail == head->next) tail = head;
  return take_headed();
}
void put_doubly(Cell cell) {
  Node* node = made(cell, NULL);
  node->previous = tail;
  if (tail) tail->next = node;
  tail = node;
}
Cell take_doubly(void) {
  Node* old = tail;
  tail = tail->previous;
  return unmade(old);
}
void put_walked(Cell cell) {
  Node** end = &head;
  while (*end) end = &(*end)->next;
  *end = made(cell, NULL);
}
Cell take_walked(void) {
  Node* old = head;
  head = head->next;
  return unmade(old);
}

struct Holder { Cell* cell; struct Holder* next; }* holders;
void put_held(Cell cell) {
  struct Holder* holder = malloc(sizeof *holder);
  holder->cell = malloc(sizeof cell);
  *holder->cell = cell;
  holder->next = holders;
  holders = holder;
}
Cell take_held(void) {
  Cell cell = *holders->cell;
  holders = holders->next;
  return cell;
}

struct { const char* name; void (*put)(Cell); Cell (*take)(void); } ways[] = {
    {"last", put_last, take_last},
    {"next", put_next, take_next},
    {"fields", put_fields, take_next},
    {"copied", put_copied, take_last},
    {"pointed", put_pointed, take_last},
    {"passed", put_passed, take_last},
    {"linear", put_next, take_front},
    {"shifted", put_next, take_shifted},
    {"sorted", put_sorted, take_next},
    {"heap", put_heap, take_heap},
    {"parallel", put_parallel, take_parallel},
    {"pairs", put_pair, take_pair},
    {"sides", put_sides, take_sides},
    {"flat", put_flat, take_flat},
    {"ring", put_ring, take_ring},
    {"wrapped", put_wrapped, take_wrapped},
    {"counted", put_counted, take_counted},
    {"grown", put_grown, take_grown},
    {"downward", put_downward, take_downward},
    {"pointers", put_pointer, take_pointer},
    {"linked", put_linked, take_linked},
    {"headed", put_headed, take_headed},
    {"queued", put_queued, take_linked},
    {"headed-queue", put_headed_queue, take_headed_queue},
    {"doubly", put_doubly, take_doubly},
    {"walked", put_walked, take_walked},
    {"held", put_held, take_held},
};

int main(void) {
  char name[20];
  int way = 0, held = 1, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  scanf("%s", name);
  while (strcmp(ways[way].name, name)) way++;
  ways[way].put((Cell){1, 1});
  printf("+1,1 ");
  maze[1][1] = 2;
  for (; held > 0; held--) {
    Cell at = ways[way].take();
    printf("-%d,%d ", at.r, at.c);
    for (int d = 0; d < 4; d++) {
      Cell next = {at.r + dr[d], at.c + dc[d]};
      if (maze[next.r][next.c]) continue;
      maze[next.r][next.c] = 2;
      ways[way].put(next);
      printf("+%d,%d ", next.r, next.c);
      held++;
    }
  }
}
