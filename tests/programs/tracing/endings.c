/* Ends in the way that the input names. Those from "one-past" on are right, and must not be stopped. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define IS(name) if (!strcmp(way, name))

struct Node { int value; struct Node* next; };
struct Open { int length; int items[1]; };
int few[8], pairs[5][2], stack[20], top;

int deep(int level) { return deep(level + 1) + 1; }
int wide(int level) {
  int room[500][500];
  room[level][0] = level;
  return level < 0 ? 0 : wide(level + 1) + room[0][0];
}
int last(int* items, int count) { return items[count]; }

int main(void) {
  char way[20];
  int zero = 0, value, *moving;
  struct Node* node = NULL;
  scanf("%s", way);
  IS("above") few[8 + zero] = 1;
  IS("below") value = few[zero - 1];
  IS("parameter") last(few, 8);
  IS("pairs") pairs[5 + zero][0] = 1;
  IS("heap") for (moving = malloc(3 * sizeof(int));; moving++) *moving = 1;
  IS("heap-below") {
    moving = malloc(3 * sizeof(int));
    value = *--moving;
  }
  IS("full") for (;; top++) stack[top] = top * top;
  IS("null") node = node->next;
  IS("divide") value = 1 / zero;
  IS("abort") assert(zero);
  IS("deep") deep(0);
  IS("wide") wide(0);
  IS("memory") while (malloc(1 << 20)) {}
  IS("spin") for (;;) {}
  IS("print") for (;;) printf("%9999d", 1);
  IS("menu") while (zero != 9) scanf("%d", &zero);
  IS("starved") {
    value = 99;
    scanf("%d", &value);
    few[value] = 1;
  }
  IS("one-past") for (moving = &few[0]; moving != &few[8]; moving++) *moving = 1;
  IS("from-one") {
    moving = few - 1;
    moving[8] = moving[1];
  }
  IS("open") {
    struct Open* open = malloc(sizeof *open + 9 * sizeof(int));
    open->items[9 + zero] = 1;
  }
  IS("bytes") for (value = 0; value < sizeof few; value++) ((char*)few)[value] = 0;
  IS("large") {
    int room[500][500];
    room[499][499] = 1;
  }
  IS("wait") {
    clock_t begun = clock();
    sleep(100);
    usleep(100);
    while (clock() - begun < CLOCKS_PER_SEC) {}
    srand(time(NULL));
    printf("%d", rand());
  }
  IS("exit") exit(3);
}
