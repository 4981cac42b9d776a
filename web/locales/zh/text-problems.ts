import type { ProblemWording } from "../problems.ts";

const sayWalls = "若不对，请指定哪些符号是墙。";

export const textProblems = {
  bad_encoding: () => "文件不是 Unicode 编码，有些字符无法解码。请另存为 UTF-8。",
  spreadsheet_file: () => "这个文件是 Excel 等程序自己的格式。若是电子表格，请另存为 CSV。",
  nested_too_deep: ({ a }) => `括号嵌套超过 ${a} 层。请只给出迷宫数组。`,
  no_maze: () => "没有找到迷宫。请给出数组、0 和 1 的表格，或用 # 表示墙的图形。",
  not_a_grid: ({ text }) => `“${text}”不像迷宫的一行。请每行写一行迷宫，每格一个符号。`,
  no_open_cell: () => "所有格子都是墙。请指定哪些符号是墙。",
  several_grids: ({ a }) => `共有 ${a} 个网格，读取的是这一个。若不对，请另选一个。`,
  no_such_grid: ({ a, b }) => `没有网格 ${a}：文本中只有 ${b} 个。`,
  several_starts: ({ a, b, c, cell }) => `有 ${a} 格标为入口，已取 ${cell(b, c)}。要用别的，请指定入口。`,
  several_exits: ({ a, b, c, cell }) => `有 ${a} 格标为出口，已取 ${cell(b, c)}。要用别的，请指定出口。`,
  unknown_symbol: ({ a: isKnown, text }) => {
    if (text === " ") return "已把空的格子当作通道。若它是墙，请填上。";
    return `${isKnown ? `“${text}”在这里可能有多种含义` : `不认识符号“${text}”`}，已当作通道。${sayWalls}`;
  },
  guessed_wall: ({ text }) => `已把“${text}”当作墙。${sayWalls}`,
  guessed_exit: ({ text }) => `已把“${text}”当作出口。若不对，请指定出口，或把它指定为墙。`,
  maybe_swapped: ({ text }) => `已把“${text}”当作入口，但它也可能表示出口。若是这样，请指定入口和出口。`,
  lone_wall: ({ text }) => `已把唯一的“${text}”当作墙。若它表示入口或出口，请指定墙的符号和该位置。`,
  wall_not_found: ({ text }) => `迷宫中没有墙的符号“${text}”。请检查哪些符号是墙。`,
  maybe_inverted: () => "墙和通道可能正好相反（已把 1 当作墙）。若是这样，请指定哪些符号是墙。",
  key_disagrees: () => "这里说明的数字含义与读取时所用的不同。若说明无误，请按它指定墙或出入口。",
  size_disagrees: ({ a, b, c, d }) => `声明的大小是 ${a} × ${b}，实际是 ${c} × ${d}。请检查是否缺格或多格。`,
  uneven_row: ({ a, b }) => `这一行有 ${a} 格，其他行有 ${b} 格。请检查是否缺格或多格。`,
  rows_not_given: ({ a }) => `数组是逐行赋值的，只写出了其中 ${a} 行。请检查其余各行，或把每一行都写出来。`,
  empty_edge: () => "已把边上的空行或空列当作通道。若它们只是留白，请删去。",
  unclosed: () => "有括号没有闭合。请检查迷宫的结尾是否缺失。",
  elided: () => "迷宫有一部分被“...”省略了。请完整输出。",
  index_frame: () => "最外面的行和列像是编号而不是格子。请检查大小，若不对请删去它们。",
  maybe_header: () => "这一行可能是表头，也可能是迷宫的一行。请检查大小，若是表头请删去。",
  ignored_line: ({ text }) =>
    `${text ? `“${text}”` : "空行"}没有算入迷宫。若它是迷宫的一行，请写成与其他行相同的形式。`,
  ends_from_zero: () => "入口和出口按从 0 编号读取。若不对，请另行指定。",
  ends_in_code: ({ a, b, c, d, cell }) =>
    `程序似乎指定了别的入口或出口。现取 ${cell(a, b)} 和 ${cell(c, d)}；若不对，请另行指定。`,
  uneven_drawing: () => "图中的墙没有对齐。请用等宽字体检查。",
} satisfies Partial<ProblemWording>;
