import type { Words } from "../text/en.ts";

const en = {
  menu: { examples: "Examples", generate: "Generate", open: "Open", export: "Export", share: "Share" },
  otherLanguage: "中文",
  theme: "Light or dark",
  examples: {
    classic: "The classic 11×11",
    exercise: "The 9×8 exercise",
    noWayOut: "No way out",
    openRoom: "An open room",
  },
  exampleNotes: {
    classic: "The textbook's example: two pops on the way to the exit.",
    exercise: "The stack's path is not the shortest.",
    noWayOut: "The stack empties.",
    openRoom: "No walls: the direction order decides everything.",
  },
  lesson: "Read a short lesson on stacks and backtracking",
  saveFile: "Save as a file",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected: press Ctrl+C.",
  download: "Download",
  open: {
    text: "The maze as text",
    placeholder: "Paste an array, a table or a drawing, or drop a file or a black and white picture.",
    choose: "Choose a file",
    badPicture: "This picture could not be decoded. Save it as PNG.",
    preview: "Preview",
    summary: (rows: number, cols: number): string => `${rows} rows × ${cols} columns`,
    symbols: "Click a symbol to change what it means:",
    ends: "Click the preview to move:",
    blank: "space",
  },
  export: {
    what: "Format",
    kinds: {
      path: "Answer: path",
      transcript: "Answer: transcript",
      triples: "Answer: triples (i,j,d)",
      matrix: "Answer: maze with its path",
      table: "Answer: table of steps (CSV)",
      json: "Answer: JSON",
      text: "Maze: text",
      array: "Maze: C array",
      svg: "Picture: SVG",
      png: "Picture: PNG",
    },
    leftSide: "Answers and pictures are those of the search on the left.",
    cut: "Only the beginning is shown. The download has all of it.",
    incomplete: "The search stopped at its step budget, so the list of paths is incomplete.",
    tooLong: "This is too long to save from a page. Use the mazewalk command.",
  },
  share: {
    kinds: { link: "Link", iframe: "iframe", script: "Script", file: "HTML file" },
    notes: {
      link: "The link holds the maze itself, so it needs no server.",
      iframe: "For Canvas, Moodle, Open edX and any site that allows an iframe.",
      script: "For your own HTML, MkDocs, Sphinx or mdBook.",
      file: "One file with this maze in it. It works offline.",
    },
    local:
      "This copy of Mazewalk is on your computer, so others cannot open its address. Share the HTML file, or host Mazewalk.",
    panels: { stack: "Stack", code: "Code", sentence: "Sentence" },
    switches: { autoplay: "Autoplay", loop: "Loop", readonly: "Read-only" },
    step: "Start at step",
    frameTitle: "Mazewalk: a maze solved step by step",
  },
};

export type PageWords = typeof en;

const zh: PageWords = {
  menu: { examples: "示例", generate: "生成", open: "打开", export: "导出", share: "分享" },
  otherLanguage: "EN",
  theme: "浅色或深色",
  examples: { classic: "经典 11×11", exercise: "9×8 习题", noWayOut: "没有出路", openRoom: "空房间" },
  exampleNotes: {
    classic: "教材中的例子：到达出口前出栈两次。",
    exercise: "栈找到的路径不是最短的。",
    noWayOut: "栈最终变空。",
    openRoom: "没有墙：一切由方向顺序决定。",
  },
  lesson: "阅读关于栈与回溯的短课（英文）",
  saveFile: "保存为文件",
  copy: "复制",
  copied: "已复制。",
  copyByHand: "文本已选中：请按 Ctrl+C。",
  download: "下载",
  open: {
    text: "迷宫文本",
    placeholder: "粘贴数组、表格或字符图，也可以拖入文件或黑白图片。",
    choose: "选择文件",
    badPicture: "无法解码这张图片。请另存为 PNG。",
    preview: "预览",
    summary: (rows, cols) => `${rows} 行 × ${cols} 列`,
    symbols: "点击符号可改变其含义：",
    ends: "点击预览图可移动：",
    blank: "空格",
  },
  export: {
    what: "格式",
    kinds: {
      path: "答案：路径",
      transcript: "答案：试探记录",
      triples: "答案：三元组 (i,j,d)",
      matrix: "答案：标出路径的迷宫",
      table: "答案：步骤表（CSV）",
      json: "答案：JSON",
      text: "迷宫：文本",
      array: "迷宫：C 数组",
      svg: "图片：SVG",
      png: "图片：PNG",
    },
    leftSide: "答案和图片对应左侧的搜索。",
    cut: "这里只显示开头，下载的文件是完整的。",
    incomplete: "搜索已达步数上限，路径列表不完整。",
    tooLong: "内容太长，无法从网页保存。请使用 mazewalk 命令。",
  },
  share: {
    kinds: { link: "链接", iframe: "iframe", script: "脚本", file: "HTML 文件" },
    notes: {
      link: "链接里就含有迷宫，不需要服务器。",
      iframe: "适用于 Canvas、Moodle、Open edX 等允许 iframe 的网站。",
      script: "适用于自己的 HTML、MkDocs、Sphinx 或 mdBook。",
      file: "含有这个迷宫的单个文件，可离线使用。",
    },
    local: "这份 Mazewalk 在你自己的电脑上，别人打不开它的地址。请分享 HTML 文件，或把 Mazewalk 发布到网上。",
    panels: { stack: "栈", code: "代码", sentence: "说明" },
    switches: { autoplay: "自动播放", loop: "循环", readonly: "只读" },
    step: "起始步数",
    frameTitle: "Mazewalk：逐步求解迷宫",
  },
};

export function pageWords(words: Words): PageWords {
  return words.language === "en" ? en : zh;
}
