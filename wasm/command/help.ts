export const help = `Usage:
  mazewalk solve [FILE|-] [options]      solve a maze (from standard input without FILE)
  mazewalk check MAZE OUTPUT... [options]  mark what students' programs printed
  mazewalk generate [options]            make a maze

For solve and check:
  --search S      stack (default), queue, astar or all-paths
  --order LIST    directions to try, out of N,NE,E,SE,S,SW,W,NW (default E,S,W,N)
  --wall SYMBOLS  the symbols that are walls, such as 0 or '#*'
  --start R,C     the start, numbered as --base says
  --exit R,C      the exit, likewise
  --base 0|1      the number of the first row and column (default 0)
  --budget N      the most steps that all-paths takes (default 10000000)
  --format F      solve: path (default), transcript, triples, matrix, table or json
                  check: text (default) or json

For generate:
  --rows N        default 15
  --cols N        default: as many as the rows
  --style S       backtracker (default), prim, division or scatter
  --seed N        the same seed gives the same maze (default 1)
  --loops N       per cent of the inner walls to take away (default 0)
  --format F      text (default) or array

  -h, --help      print this
  -v, --version   print the version

Exit status: 0 a path or a match, 1 no path or a difference, 2 bad input.
`;
