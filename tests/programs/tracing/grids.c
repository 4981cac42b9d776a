/*
 * Keeps one maze of 3 rows and 6 columns in the way that the input names, and prints it. Then it reads the cell that
 * the input gives.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EACH for (int r = 0; r < 3; r++) for (int c = 0; c < 6; c++)
#define SHOW(cell) do { EACH printf("%d", (cell) & 1); int r = row, c = col; return (cell) & 0; } while (0)
#define IS(name) if (!strcmp(way, name))

int row, col;
int table[3][6] = {{1, 1, 0, 0, 0, 1}, {1, 1, 0, 0, 0, 1}, {0, 1, 0, 1, 0, 0}};
const char* literals[] = {"110001", "110001", "010100"};
struct Maze { int size; short cells[3][6]; };
struct Room { char seen; int wall; };

int fixed(int maze[][6]) { SHOW(maze[r][c]); }
int variable(int rows, int cols, int maze[rows][cols]) { SHOW(maze[r][c]); }
int member(struct Maze* maze) { SHOW(maze->cells[r][c]); }
int copied(struct Maze maze) { SHOW(maze.cells[r][c]); }

int main(void) {
  char way[20];
  int rows = 3, cols = 6;
  scanf("%s %d %d", way, &row, &col);
  IS("array") SHOW(table[r][c]);
  IS("parameter") return fixed(table);
  IS("literals") SHOW(literals[r][c]);
  IS("memcpy") {
    int maze[3][6];
    memcpy(maze, table, sizeof maze);
    memset(table, 0, sizeof table);
    SHOW(maze[r][c]);
  }
  IS("vla") {
    int maze[rows][cols];
    EACH scanf("%1d", &maze[r][c]);
    return variable(rows, cols, maze);
  }
  IS("pointers") {
    int** maze = malloc(rows * sizeof(int*));
    for (int r = 0; r < rows; r++) maze[r] = malloc(cols * sizeof(int));
    EACH scanf("%1d", maze[r] + c);
    SHOW(maze[r][c]);
  }
  IS("cut") {
    int *all = malloc(rows * cols * sizeof(int)), *maze[3];
    for (int r = 0; r < rows; r++) maze[r] = all + r * cols;
    EACH scanf("%1d", &maze[r][c]);
    SHOW(*(*(maze + r) + c));
  }
  IS("member") {
    struct Maze* maze = malloc(sizeof *maze);
    EACH scanf("%1hd", &maze->cells[r][c]);
    return member(maze);
  }
  IS("copied") {
    struct Maze maze;
    EACH scanf("%1hd", &maze.cells[r][c]);
    return copied(maze);
  }
  IS("field") {
    struct Room maze[3][6];
    EACH scanf("%1d", &maze[r][c].wall);
    SHOW(maze[r][c].wall);
  }
  IS("fgets") {
    char maze[3][8];
    getchar();
    for (int r = 0; r < rows; r++) fgets(maze[r], 8, stdin);
    SHOW(maze[r][c]);
  }
  IS("cast") SHOW(((int*)table)[r * cols + c]);
  IS("flat") {
    int* maze = calloc(rows * cols, sizeof(int));
    EACH scanf("%1d", &maze[r * cols + c]);
    SHOW(maze[r * cols + c]);
  }
}
