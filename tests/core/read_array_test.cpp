#include <catch2/catch_test_macros.hpp>
#include <string>

#include "tests/core/reading.hpp"

namespace mazewalk {

TEST_CASE("Array literals open in any language") {
  for (const char* text : {
           "{{0,1,0},{0,0,0}}",
           "int maze[2][3] = {\n  {0, 1, 0},  // top\n  /* bottom */ {0, 0, 0},\n};",
           "int[][] maze = new int[][] { new int[] {0,1,0}, new int[] {0,0,0} };",
           "int[,] maze = new int[2,3] { {0,1,0}, {0,0,0} };",
           "std::vector<std::vector<int>> maze{{0,1,0},{0,0,0}};",
           "bool maze[][3] = {{false,true,false},{false,false,false}};",
           "maze = [[0, 1, 0],  # it's the top\n        [0, 0, 0]]",
           "maze = ((0, 1, 0),\n        (0, 0, 0))\nstart = (0, 0)",
           ">>> maze = [[0, 1, 0],\n...         [0, 0, 0]]",
           "maze = [[0,1,0],\\\n  [0,0,0]]",
           "np.array([[0., 1., 0.], [0., 0., 0.]], dtype=float)",
           "[[0 1 0]\n [0 0 0]]",
           "[[False  True False]\n [False False False]]",
           "maze = []\nmaze.append([0,1,0])\nmaze.append([0,0,0])",
           "maze[0] = [0,1,0];\nmaze[1] = [0,0,0];",
           "[0, 1, 0]\n[0, 0, 0]",
           "M = [0 1 0; 0 0 0];",
           "M = [0 1 0\n     0 0 0]\n[r, c] = size(M);",
           "M = [0 1 0  % top row\n     0 0 0];",
           "M = [0 1 ...\n 0; ...\n 0 0 0];",
           "val maze = arrayOf(intArrayOf(0,1,0), intArrayOf(0,0,0))",
           "let maze = vec![vec![0,1,0], vec![0,0,0]];",
           "maze := [][]int{{0,1,0},{0,0,0}}",
           R"({"name": "small", "grid": [[0,1,0],[0,0,0]], "start": [0,0], "end": [1,2]})",
           "[['0','1','0'],['0','0','0']]",
           "[[0,\u22121,0],[0,0,0]]",
           "char m[2][3] = {{'S','#',' '},{' ',' ','E'}};",
           "[[‘S’,‘#’,‘.’],[‘.’,‘.’,‘E’]]",
           "[[S, #, .], [., ., E]]",
           "#define Z 0\n#define BLOCK 1\nint m[2][3] = {{Z,BLOCK,Z},{Z,Z,Z}};",
           "Cell m[2][3] = {{OPEN,WALL,OPEN},{OPEN,OPEN,OPEN}};",
       }) {
    INFO(text);
    CHECK(opened(text) == "S#./..E");
  }
}

TEST_CASE("Rows may be strings") {
  for (const char* text : {
           "char maze[2][4] = {\"S#.\",\n \"..E\"};",
           "char maze[2][4] = {\n{\"S#.\"},\n{ \"..E\" },\n};",
           "maze = Maze(\"\"\"\nS#.\n..E\n\"\"\")",
           "maze = ['S# ', '  E']",
           "maze = [list(\"S#.\"),\n list(\"..E\")]",
           "char[][] m = {\"S#.\".toCharArray(),\n \"..E\".toCharArray()};",
           "maze.push_back(\"S#.\");\nmaze.push_back(\"..E\");",
           "String maze = \"S#.\\n\" +\n  \"..E\\n\";",
           "maze = \"S#.\\n..E\"",
           "\"S#.\"\n\"..E\"",
           "maze = [\"010\", \"000\"]",
           "maze = [\"0 1 0\", \"0 0 0\"]",
           "maze = \"\"\"\nS#.\n..E\n\"\"\"",
           "maze = \"\"\"\\\nS#.\n..E\"\"\"",
           "maze = '''S#.\n..E'''.split()",
           "const maze = `\n  S#.\n  ..E\n`;",
           "auto maze = R\"(S#.\n..E)\";",
       }) {
    INFO(text);
    CHECK(opened(text) == "S#./..E");
  }
  CHECK(opened("MAZE = [\n'S',\n'.',\n'E',\n]\nMOVES = [(0, 1), (1, 0)]") == "S/./E");
  CHECK(opened("MAZE = [\n'S',\n]\nMOVES = [(0, 1), (1, 0)]") == "S");
  CHECK(opened(R"({{"##","##","##","##"},{"##","[]","[]","##"},{"##","##","##","##"}})") ==
        "####/#SE#/#### + guessed_wall@1 '##'");
  CHECK(opened("[\" # \", \"   \"]") == "S#./..E");
  CHECK(opened("[\"+--+--+\",\n\"|S   E|\",\n\"+--+--+\"]") == "#####/#S.E#/#####");
}

TEST_CASE("A flat array is cut by its declared size or its lines") {
  CHECK(opened("int m[2][3] = {0,1,0,0,0,0};") == "S#./..E");
  CHECK(opened("#define R 2\nconst int C = 1;\nint m[R][C + 2] = {0,1,\n0,0,\n0,0};") == "S#./..E");
  CHECK(opened("int m[2 * 3] = {0,1,0,0,0,0};") == "S#./..E");
  CHECK(opened("m = np.array([0,1,0,0,0,0]).reshape(2, 3)") == "S#./..E");
  CHECK(opened("{0,1,0,\n 0,0,0}") == "S#./..E");
  CHECK(opened("[0, 1, 0]") == "S#E");
  CHECK(opened("[[0], [1], [0]]") == "S/#/E");
}

TEST_CASE("The maze is found in a whole program") {
  CHECK(opened(R"(#include <stdio.h>
/* An example: {{1,1,1},{1,0,1},{1,1,1}} */
#define N 3
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};
int moves[8][2] = {{0,1},{1,1},{1,0},{1,-1},{0,-1},{-1,-1},{-1,0},{-1,1}};
int seen[N][N] = {{0,0,0},{0,0,0},{0,0,0}};
int maze[N][N] = {
  {0, 1, 0},
  {0, 0, 0},
  {1, 1, 0}
};
int main(void) {
  printf("=========\n");
  printf("| Maze! |\n");
  printf("=========\n");
  printf("1. Solve\n");
  for (int i = 0; i < N; i++) { if (maze[i][i % 2] == 1) { putchar('#'); } }
  walk(0, 0, 2, 2);
  walk(0, 1, 2, 2);
  walk(1, 1, 2, 0);
  return 0;
})") == "S#./.../##E");
  CHECK(opened(R"(import sys
####################
# Don't change this
####################
DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
NAMES = ["N", "E", "S", "W"]
MAZE = """
#####
#S.E#
#####
"""
def solve(maze):
    path = [(1, 1), (1, 2), (1, 3)]
    return [[0] * 5 for _ in range(3)]
)") == "#####/#S.E#/#####");
  CHECK(opened("int dx[] = {0,1,0,-1};\nint dy[] = {1,0,-1,0};\nint main() {\n  int a[9] = {0};\n  return "
               "f(0, 0);\n}") == "error no_maze");
}

TEST_CASE("A program that names other ends is doubted, and one that names the same is not") {
  const std::string maze = "maze = [[0,0,1],[1,0,1],[1,0,0]]\n";
  for (const char* code :
       {"start = (0, 2)", "int sx=0,sy=2,ex=2,ey=2;", "mgpath(0,0,2,0);", "destination = [1,1]",
        R"("end": {"x": 1, "y": 1})", "Point exit = new Point(1, 1);", "start_row = 0; start_col = 2"}) {
    INFO(code);
    CHECK(opened(maze + code) == "S.#/#.#/#.E + ends_in_code@2:0,0,2,2");
  }
  for (const char* code :
       {"start, end = (0, 0), (2, 2)\n", "start = (1, 1); goal = (3, 3)", "mgpath(1,1,M,N);",
        "int start = 5, end = 7;", "end = 0; end = 1;", "end = (N - 1, 1)", "// start = (0, 2)",
        "#define START_X 200\n#define START_Y 40", "sx = pos[0]; sy = pos[1]",
        "startX = 0; startY = 0; endX = 0; endY = 0", "glClearColor(0, 1, 0, 1);", "path.append((1, 1))"}) {
    INFO(code);
    CHECK(opened(maze + code) == "S.#/#.#/#.E");
  }
}

TEST_CASE("An array that is not whole is doubted") {
  CHECK(opened("{{0},\n{1,1,0},\n{0,1,0}}") == "S../##./.#E");
  CHECK(opened("{{0,1,0},\n{0,1},\n{0,0,0}}") == "S#./.#./..E + uneven_row@2:2,3");
  CHECK(opened("m = {{0,1,0},\n{0,0,0") == "S#./..E + unclosed@1");
  CHECK(opened("m = {{0,1,0},\n{0,0,0},\n{0,0,0,\n{0,0,0}};").contains("unclosed"));
  CHECK(opened("[[0,1,0],\n ...,\n [0,0,0]]") == "S#./..E + elided@2");
  CHECK(opened("[[0 1 ... 0]\n [0 0 ... 0]]") == "S#./..E + elided@1");
  CHECK(opened("[[0,1,0],\n [0] * 3,\n [0,0,0]]").contains("ignored_line@2"));
  CHECK(opened("[[0,1,0],\n [0 for _ in range(3)],\n [0,0,0]]").contains("ignored_line@2"));
  CHECK(opened("{{0,1,0},\n{0,0,0},\n1,1,0},\n{0,0,0}}") == "S#./..E + ignored_line@3 '1,0},'");
  CHECK(opened("int m[3][3] = {{0,1,0},{0,0,0}};") == "S#./..E + size_disagrees@1:3,3,2,3");
}

TEST_CASE("A macro may have blanks after its #, but a comment is no macro") {
  CHECK(opened("#  define h 3 \n# define w 3\nint m[h][w] = {{0,1,0},{0,0,0}};") ==
        "S#./..E + size_disagrees@3:3,3,2,3");
  CHECK(opened("m = [[0,1,0],\n# define the [last] row\n[0,0,0]]") == "S#./..E");
}

TEST_CASE("An array may have room to spare") {
  CHECK(opened("#define CAP 8\nint m[CAP][CAP] = {{0,1,0},{0,0,0}};") == "S#./..E");
}

TEST_CASE("Rows that are assigned one by one go to their places") {
  CHECK(opened("g[1] = [0,0,0]\n\n// the top\n\n\ng[0] = [0,1,0]") == "S#./..E");
  CHECK(opened("g[0] = [1] * 4\ng[1] = [1,0,0,1]\ng[2] = [1] * 4") == "####/#SE#/####");
  CHECK(opened("g = [[0] * 3 for _ in range(4)]\ng[1] = [1,1,0]\ng[2] = [0,1,0]") ==
        "S../##./.#./..E + rows_not_given@2:2");
  CHECK(opened("N = 4\ng = [[1] * N for _ in range(3)]\ng[1] = [1,0,0,1]") ==
        "####/#SE#/#### + rows_not_given@3:1");
  CHECK(opened("int[][] g = new int[3][3];\ng[1] = new int[] {1,1,0};") ==
        "S../##./..E + rows_not_given@2:1");
  CHECK(opened("g = np.ones((3, 4))\ng[1] = [1,0,0,1]") == "####/#SE#/#### + rows_not_given@2:1");
  CHECK(opened("g[0] = [0,1,0]\ng[2] = [1,1,0]") == "S#./.../##E + rows_not_given@1:2");
  CHECK(opened("g[1] = [0,1,0]\ng[2] = [0,0,0]") == "S#./..E + rows_not_given@1:2");
  CHECK(opened("g[0] = [0,1,0]\ng[4000] = [0,0,0]") == "S#./..E + rows_not_given@1:2");
  CHECK(opened("g[1] = \"..E\";\ng[0] = \"S#.\";") == "S#./..E");
  CHECK(opened("g[0] = [0,1,0]\ng[1] = [0,0,0]\ng[0] = [0,0,1]\ng[1] = [1,0,0]") ==
        "S#./..E + several_grids@1:2,1");
  CHECK(opened("level[3] = [[0,1,0],[0,0,0]]") == "S#./..E");
  CHECK(opened("level[3] = ['S#.', '..E']") == "S#./..E");
}

TEST_CASE("Several arrays and frames of indices are pointed out") {
  CHECK(opened("a = [[0,1,0],[0,0,0]]\nb = [[0,0,1],[1,0,0]]") == "S#./..E + several_grids@1:2,1");
  CHECK(opened("m1 = [0 1 0; 0 0 0];\nm2 = [0 0 1; 1 0 0];") == "S#./..E + several_grids@1:2,1");
  CHECK(opened("a = [[0,1],[1,0],[1,1]]\nb = [[0,0],[1,0]]").contains("several_grids"));
  CHECK(opened("k = [[0,1,0],[1,1,1]]\nm = '''\n#####\n#S.E#\n#####\n'''") ==
        "#####/#S.E#/##### + several_grids@3:2,3");
  CHECK(opened("[[[0,1,0],[0,0,0]],\n[[0,0,1],[1,0,0]]]") == "S#./..E + several_grids@1:2,1");
  CHECK(opened("{{9,0,1,2,3,4},\n{0,0,1,0,0,0},\n{1,0,0,0,1,0},\n{2,1,1,0,0,0}}") ==
        "S#.../...#./##..E + index_frame@1");
}

}  // namespace mazewalk
