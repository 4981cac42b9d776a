#include <catch2/catch_test_macros.hpp>
#include <string>

#include "tests/core/reading.hpp"

namespace mazewalk {

TEST_CASE("Drawings open in the usual alphabets and layouts") {
  for (const char* text : {
           "#####\n#S..#\n###.#\n#E..#\n#####",
           "xxxxx\nxsoox\nXXXOX\nxgoox\nxxxxx",
           "%%%%%\n%P  %\n%%% %\n%.  %\n%%%%%",
           "*****\n*A  *\n*** *\n*B  *\n*****",
           "11111\n1S  1\n111 1\n1E  1\n11111",
           "    @@@@@\n    @S--@\n    @@@-@\n    @E--@\n    @@@@@",
           "\t+++++\n\t+S  +\n\t+++ +\n\t+E  +\n\t+++++",
           "# # # # #\n# S     #\n# # #   #\n# E     #\n# # # # #",
           "# # # # #\n# S . . #\n# # # . #\n# E . . #\n# # # # #",
           "1 1 1 1 1\n1 S     1\n1 1 1   1\n1 E     1\n1 1 1 1 1",
           "██████████\n██S     ██\n██████  ██\n██E     ██\n██████████",
           "⬛\uFE0F⬛⬛⬛⬛\n⬛S⬜⬜⬛\n⬛⬛⬛⬜⬛\n⬛E⬜⬜⬛\n⬛⬛⬛⬛⬛",
           "■ ■ ■ ■ ■\n■ 入 □ □ ■\n■ ■ ■ □ ■\n■ 出 □ □ ■\n■ ■ ■ ■ ■",
           "■■■■■\n■S     ■\n■■■  ■\n■ E    ■\n■■■■■",
           "■■■■■\n■入    ■\n■■■  ■\n■出    ■\n■■■■■",
           "  █████\n  █S    █\n  ███  █\n  █E    █\n  █████",
           "#####\n#S    #\n###  #\n#E    #\n#####",
           "#####\n\n#S  #\n\n### #\n\n#E  #\n\n#####\n",
           "#####\n    #S  #\n    ### #\n    #E  #\n    #####",
           "\x1B[1;34m#####\x1B[0m\n#S  #\n### #\n#E  #\n#####",
           "# Level 1\n#####\n#S  #\n### #\n#E  #\n#####",
           "Level\n-----\n#####\n#S  #\n### #\n#E  #\n#####\n\nS = start, E = exit, # = wall",
           "```\n#####\n#S  #\n### #\n#E  #\n#####\n```",
           "  01234\n0 #####\n1 #S  #\n2 ### #\n3 #E  #\n4 #####",
           "  0 1 2 3 4\n0 # # # # #\n1 # S . . #\n2 # # # . #\n3 # E . . #\n4 # # # # #",
           "=======\n#####\n#S  #\n### #\n#E  #\n#####\n=======",
       }) {
    INFO(text);
    CHECK(opened(text) == "#####/#S..#/###.#/#E..#/#####");
  }
}

TEST_CASE("Spaces at the edge of a drawing are floor") {
  CHECK(opened("#####\n    #\n### #\n#\n#####") == "#####/S...#/###.#/#...E/#####");
  CHECK(opened("S# \n   \n #E") == "S#./.../.#E");
  CHECK(opened("S# \n  #\n\n#  \n #E").contains("several_grids"));
  CHECK(opened("# #\n# #\n# #") == "#S#/#.#/#E#");
  CHECK(opened("####\n#S.#\n#.\n#.E#\n####") == "####/#S.#/#.../#.E#/#### + uneven_row@3:2,4");
  CHECK(opened("####\n#S  #\n# E#\n####").contains("uneven_row@2:5,4"));
}

TEST_CASE("Two spaces are one cell among wide walls, and two among narrow ones") {
  CHECK(opened("■  ■■■\n■      ■\n■■■    \n■■■■■") == "#S###/#...#/###.E/#####");
  CHECK(opened("  ■  ■\n      ■\n■■  ") == "S#.#/...#/##.E");
  CHECK(opened("  ■    \n        \n■■■  \n■■■E ") == "S#../..../###./###E");
  CHECK(opened("■■■■\n■  ■\n■  ■\n■■■■") == "####/#S.#/#.E#/####");
  CHECK(opened("■■■■\n■  ■\n■\n■■■■").starts_with("####/#S.#/#..E/####"));
}

TEST_CASE("Letters in a row are not taken for a title") {
  CHECK(opened("#######\n#Skcd.#\n#....E#\n#######")
            .starts_with("#######/#S....#/#....E#/####### + unknown_symbol@2 'k'"));
  CHECK(opened("#####\n#S.E#  <- the only row\n#####") == "#####/#S.E#/#####");
  CHECK(opened("SFFF\nFHFH\nFFFH\nHFFG").contains("guessed_wall"));
}

TEST_CASE("Thin walls become blocks at any pitch") {
  for (const char* text : {
           "+-+-+\n|   |\n+-+ +\n|   |\n+-+-+",
           "+--+--+\n|     |\n+--+  +\n|     |\n+--+--+",
           "2 2\n+---+---+\n|       |\n+---+   +\n|       |\n+---+---+",
           "+----+----+\n|         |\n|         |\n+----+    +\n|         |\n|         |\n+----+----+",
           "o---o---o\n| S     |\no---o   o\n|     G |\no---o---o",
           ".--.--.\n|     |\n:--:  :\n|     |\n:--:--:",
           "+ - + - +\n|       |\n+ - +   +\n|       |\n+ - + - +",
           "┌───────┐\n│       │\n├───╴   │\n│       │\n└───────┘",
           "╔═══╦═══╗\n║       ║\n╠═══╬   ╣\n║       ║\n╚═══╩═══╝",
           "┌───┐\n├─╴ │\n└───┘",
           " _ _\n|_  |\n|_ _|",
           "_____\n|__ |\n|___|",
           " __ __\n|     |\n|__   |\n|     |\n|__ __|",
       }) {
    INFO(text);
    CHECK(opened(text) == "#####/#S..#/###.#/#..E#/#####");
  }
}

TEST_CASE("The gaps and marks of a thin-wall drawing are its ends") {
  CHECK(opened("+  +--+\n|     |\n+--+  +\n|\n+--+--+") == "#S###/#...#/###.#/#...E/#####");
  CHECK(opened("+--+--+\n   |  |\n+  +  +\n|     |\n+--+E +") == "#####/S.#.#/#.#.#/#...#/###E#");
  CHECK(opened("    0   1   2\n  +---+---+---+\n0 |     S     |\n  +---+---+   +\n1 | E         |\n  "
               "+---+---+---+") == "#######/#..S..#/#####.#/#E....#/#######");
  CHECK(opened("o   o---o\n|   |   |\no   o   o\n|       |\no---o   o") == "#S###/#.#.#/#.#.#/#...#/###E#");
  CHECK(opened("╶───────┐\n        │\n┌───╴   ╵\n│\n└───────╴") == "#####/S...#/###.#/#...E/#####");
  CHECK(opened("╷   ┌───┐\n│   ╵   │\n└───╴   ╵") == "#S###/#.#.#/#.#.#/#...#/###E#");
  CHECK(opened("  S\n+   +---+\n|       |\n+---+   +\n      E") == "#S###/#...#/###E#");
  CHECK(opened("   _\n| | |\n|_  |") == "#S###/#.#.#/#.#.#/#...#/###E#");
}

TEST_CASE("Lines that form no lattice are read character by character") {
  CHECK(opened("+---+\n|S#.|\n|.##|\n|#.E|\n+---+") == "#####/#S#.#/#.###/##.E#/#####");
  CHECK(opened("+--+--+\n|S  | |\n+--+ E+\n+-----+").contains("uneven_drawing@1"));
}

TEST_CASE("A Moving AI map has its own alphabet") {
  CHECK(opened("type octile\nheight 2\nwidth 4\nmap\n.T@G\nSWO.\n") == "S##./.##E");
  CHECK(opened("type octile\nheight 3\nwidth 2\nmap\n.T\n..\n") == "S#/.E + size_disagrees@3:3,2,2,2");
}

}  // namespace mazewalk
