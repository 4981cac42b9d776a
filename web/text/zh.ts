import type { Words } from "./en.ts";
import { chineseMarking, wordProblemInChinese } from "./zh-messages.ts";

const size = (cells: number): string => `共 ${cells} 格，走 ${cells - 1} 步`;
const directions = { N: "北", NE: "东北", E: "东", SE: "东南", S: "南", SW: "西南", W: "西", NW: "西北" };

export const zh: Words = {
  language: "zh-Hans",
  join: (...sentences) => sentences.join(""),
  problem: wordProblemInChinese,
  marking: chineseMarking,
  letters: ["入", "出"],
  directions,
  shortDirections: directions,
  searches: { stack: "栈", queue: "队列", astar: "A*", "all-paths": "所有路径" },
  modes: { watch: "演示", compare: "对比", practice: "练习", check: "检查" },
  presets: {
    yan: "东南西北（严蔚敏）",
    li: "北东南西（李春葆）",
    horowitz: "从北起八方向（Horowitz 与 Sahni）",
    rightDown: "只向右和向下",
  },
  noWasm:
    "Mazewalk 需要 WebAssembly，但本页面或浏览器拒绝运行它。若网站设有内容安全策略，请在 script-src 中加入 'wasm-unsafe-eval'。",
  noSource: (src) => `无法获取“${src}”处的迷宫。请检查地址，或把迷宫直接写在元素里。`,
  close: "关闭",
  cancel: "取消",

  sentence: {
    ready: (start, exit) => `点击播放，寻找从 ${start} 到 ${exit} 的路径。`,
    canDraw: "在迷宫上拖动即可画墙。",
    start: {
      stack: (cell) => `入口 ${cell} 入栈。`,
      recursive: (cell) => `对入口 ${cell} 调用 walk。`,
      queue: (cell) => `入口 ${cell} 入队。`,
    },
    open: (way, from, cell) => `${from} ${way}边的 ${cell} 可通`,
    enter: {
      stack: "且未走过：入栈。",
      recursive: "且未走过：对它递归调用 walk。",
      queue: "且未访问：从队尾入队。",
      astar: "，且这是目前到达它的最短走法：放入优先队列。",
    },
    blocked: {
      wall: (way, from) => `${from} 的${way}边是墙。`,
      edge: (way, from) => `${from} 的${way}边在迷宫之外。`,
      visited: (way, from) => `${from} 的${way}边已经走过。`,
      onPath: (way, from) => `${from} 的${way}边已在当前路径上。`,
      noShorter: (way, from) => `${from} 的${way}边已有不比这更长的走法。`,
    },
    tryNext: (way) => `接着试探${way}边。`,
    lastDirection: "这是它的最后一个方向。",
    pop: {
      stack: (cell) => `${cell} 的各个方向都已试过，是死胡同：出栈。`,
      recursive: (cell) => `${cell} 的各个方向都已试过，是死胡同：本层调用返回。`,
      queue: (cell) => `队头 ${cell} 出队：它等得最久。`,
      astar: (cell) => `${cell} 出队：它的 f = g + h 最小。`,
      "all-paths": (cell) => `${cell} 已处理完：出栈并清除标记，以便其他路径经过。`,
    },
    backTo: (cell) => `回溯到 ${cell}。`,
    foundByStack: (cells) => `栈顶就是出口，栈中即为路径：${size(cells)}。`,
    foundByQueue: (cells) => `它就是出口。沿前驱倒推得到最短路径：${size(cells)}。`,
    foundOneMore: (nth, cells) => `栈顶就是出口：第 ${nth} 条路径${size(cells)}。出栈后继续寻找。`,
    noPath: (start, exit) => `已无处可试：从 ${start} 到 ${exit} 没有路径。`,
    allFound: (paths) => `已无处可试：共有 ${paths} 条路径。`,
    limit: (steps, paths) => `已达 ${steps} 步的上限，找到 ${paths} 条路径，列表不完整。`,
    shortest: (cells) => `其中最短的${size(cells)}。`,
  },

  controls: {
    label: "播放控制",
    start: "回到开头",
    previousDeadEnd: "上一个死胡同",
    previousPop: "上一次出队",
    back: "上一步",
    play: "播放",
    pause: "暂停",
    step: "下一步",
    nextDeadEnd: "下一个死胡同",
    nextPop: "下一次出队",
    end: "跳到结尾",
    position: "步数",
    speed: "速度",
    perSecond: (steps) => `${steps} 步/秒`,
    instant: "立即",
    working: (steps) => `正在搜索：${steps} 步`,
  },

  board: {
    label: (rows, cols) => `${rows} 行 ${cols} 列的迷宫`,
    drawKeys: "方向键移动，Enter 绘制，Shift 加方向键连续绘制，Esc 退出。",
    cursor: { wall: "墙", open: "通道", start: "入口", exit: "出口" },
    axes: { row: "行", col: "列" },
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示整个迷宫",
    follow: "跟随当前位置",
    pan: "移动视图",
  },

  toolbar: {
    label: "绘制",
    tools: { wall: "画墙", erase: "擦除", start: "入口", exit: "出口" },
    undo: "撤销",
    redo: "重做",
    clear: "清空墙壁",
    mode: "模式",
  },

  sheets: {
    titles: { size: "大小", generate: "生成", settings: "设置" },
    rows: "行数",
    cols: "列数",
    resize: "调整大小",
    style: "样式",
    styles: {
      backtracker: "长走廊（回溯法）",
      prim: "多死胡同（Prim）",
      division: "长墙（递归分割）",
      scatter: "随机障碍",
    },
    loops: "环路（%）",
    loopsHelp: "没有环路时，各种搜索找到的路径相同。",
    seed: "种子",
    anySeed: "随机",
    seedUsed: (seed) => `所用种子为 ${seed}。`,
    order: "方向顺序",
    custom: "自定义",
    ownOrder: "或自行输入",
    base: "起始编号",
    language: "语言",
    keys: "按键：空格播放，← → 单步，加 Shift 跳到死胡同，Home、End 跳到首尾，Ctrl+Z 撤销，+ − 0 缩放，W A S D 平移，F 跟随。按 Tab 进入迷宫即可绘制。",
  },

  container: {
    search: "搜索方法",
    callStack: "调用栈",
    priorityQueue: "优先队列",
    depth: "深度",
    length: "长度",
    empty: "空",
    top: "栈顶",
    head: "队头",
    tail: "队尾",
    first: "队头",
    place: "序号",
    cell: "位置",
    tried: "方向",
    next: "下一个",
    parent: "前驱",
    paths: "路径",
    path: (nth, moves) => `第 ${nth} 条：${moves} 步`,
    shortest: "最短",
  },

  code: {
    title: "代码",
    forms: { pseudocode: "伪代码", c: "C", recursive: "递归" },
    pseudocode: {
      stack: `入口入栈 //@ start
当栈不空时：
  若栈顶是出口：找到路径 //@ found
  若栈顶已无方向可试：出栈 //@ pop
  否则试探下一方向（ORDER）：
    可通且未走过：入栈 //@ push
    否则：此路不通 //@ blocked
没有路径 //@ exhausted`,
      queue: `入口入队 //@ start
当队列不空时：
  队头出队 //@ pop
  若它是出口：沿前驱得到路径 //@ found
  试探每个方向（ORDER）：
    可通且未访问：入队 //@ push
    否则：此路不通 //@ blocked
没有路径 //@ exhausted`,
      astar: `入口入队，g = 0 //@ start
当优先队列不空时：
  f = g + h 最小者出队 //@ pop
  若它是出口：沿前驱得到路径 //@ found
  试探每个方向（ORDER）：
    可通且 g 更小：入队 //@ push
    否则：此路不通 //@ blocked
没有路径 //@ exhausted`,
      "all-paths": `入口入栈 //@ start
当栈不空时：
  若栈顶是出口：输出路径 //@ found
  若栈顶已处理完：清除标记，出栈 //@ pop
  否则试探下一方向（ORDER）：
    可通且无标记：入栈 //@ push
    否则：此路不通 //@ blocked
没有更多路径 //@ exhausted
（超过步数上限则提前停止） //@ limit`,
    },
  },

  compare: {
    sides: ["左侧", "右侧"],
    visited: "已访问",
    pushes: "入栈次数",
    largest: "最大长度",
    moves: "路径步数",
    none: "无",
  },

  practice: {
    title: "轮到你了",
    prompt: (top, order) => `栈顶是 ${top}，方向顺序为 ${order}。请选择要入栈的格子，或者出栈。`,
    verdicts: {
      correct: () => "正确。",
      wall: (cell) => `${cell} 是墙。`,
      edge: (cell) => `${cell} 在迷宫之外。`,
      visited: (cell) => `${cell} 已经走过。要往回走，只能出栈。`,
      "not-adjacent": (cell, top) => `${cell} 与栈顶 ${top} 不相邻。`,
      "not-in-order": (cell) => `通向 ${cell} 的方向不在方向顺序之中。`,
      "earlier-direction": (cell) => `${cell} 可通，但排在前面的方向还能走。`,
      "not-dead-end": (_, top) => `${top} 还不是死胡同：它还有可通且未走过的邻格。`,
      over: () => "",
    },
    hintPush: (way, cell) => `第一个可通且未走过的方向是${way}：${cell} 入栈。`,
    hintPop: (cell) => `${cell} 的各个方向都不通：出栈。`,
    score: ({ moves, unaided, mistakes, hints }) =>
      `得分：${moves} 步中有 ${unaided} 步一次做对，出错 ${mistakes} 次，提示 ${hints} 次。`,
    push: (way) => `${way}边入栈`,
    pop: "出栈",
    hint: "提示",
    again: "重新开始",
    another: "换一个迷宫",
    keys: "方向键入栈，Backspace 出栈，H 提示。",
  },

  check: {
    title: "检查我的程序",
    label: "你的程序的输出",
    example: "粘贴路径、三元组或 Position 记录：\n(1,1)-->(2,1)-->…",
    button: "检查",
  },

  worksheet: {
    print: "打印练习单",
    blocked: "此框架不允许打印。请在单独的页面中打开迷宫。",
    title: "迷宫求解练习单",
    key: "参考答案",
    name: "姓名：",
    task: (search, start, exit, order) =>
      `搜索方法：${search}。从 ${start} 走到 ${exit}，按 ${order} 的顺序试探。位置记作（行，列）。请写出每个进出的格子，以及此后的元素个数。表格不一定填满。`,
    firstMoves: (moves) => `写满 ${moves} 行即可。`,
    columns: ["#", "操作", "位置", "个数"],
    stackMoves: { push: "入栈", pop: "出栈" },
    queueMoves: { push: "入队", pop: "出队" },
    path: "路径：",
    noPath: "没有路径。",
  },
};
