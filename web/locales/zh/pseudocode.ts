import type { pseudocode as english } from "../en/pseudocode.ts";

const ending = `//? !findsEveryPath
没有路径 //@ exhausted
//? findsEveryPath
没有更多路径 //@ exhausted
//? popUnmarks
（超过步数上限则提前停止） //@ limit`;

const frames = `入口入栈 //@ start
当栈不空时：
//? !findsEveryPath
  若栈顶$GOAL：找到路径 //@ found
//? findsEveryPath
  若栈顶$GOAL：输出路径 //@ found
  若栈顶已处理完：清除标记，出栈 //@ pop
//? popUnmarks !findsEveryPath
  若栈顶已无方向可试：
    清除标记，出栈 //@ pop
//? !popUnmarks
  若栈顶已无方向可试：出栈 //@ pop
  否则试探下一方向（$ORDER）：
    可通且未走过：入栈 //@ push
//? popUnmarks
  否则试探下一方向（$ORDER）：
    可通且无标记：入栈 //@ push
//?
    否则：此路不通 //@ blocked
${ending}`;

const calls = `walk(格子)：
  标记它
//? !findsEveryPath
  若它$GOAL：找到，全部返回 //@ found
  试探每个方向（$ORDER）：
//? findsEveryPath
  若它$GOAL：输出路径 //@ found
  否则试探每个方向（$ORDER）：
//?
    可通且无标记：walk(邻格) //@ push
    否则：此路不通 //@ blocked
//? !popUnmarks
  是死胡同，返回 //@ pop
//? popUnmarks
  清除标记，返回 //@ pop
//?
walk(入口) //@ start
${ending}`;

export const pseudocode: typeof english = {
  stack: [frames, calls],
  "stack-rescan": [
    `入口入栈 //@ start
当栈不空时：
  若栈顶$GOAL：找到路径 //@ found
  从头试探各方向（$ORDER）：
    可通且未走过：
      入栈，不再试探其余方向 //@ push
    否则：此路不通 //@ blocked
  若各方向都不通：出栈 //@ pop
${ending}`,
  ],
  "stack-unmark": [frames, calls],
  "push-all": [
    `标记入口并入栈 //@ start
当栈不空时：
  栈顶出栈 //@ pop
  若它$GOAL：沿前驱得到路径 //@ found
  试探每个方向（$ORDER）：
    可通且无标记：标记并入栈 //@ push
    否则：此路不通 //@ blocked
${ending}`,
  ],
  "push-all-mark-on-pop": [
    `入口入栈 //@ start
当栈不空时：
  栈顶出栈 //@ pop
  若它已有标记：丢弃，继续循环 //@ dropped
  标记它 //@ pop
  若它$GOAL：沿前驱得到路径 //@ found
  试探每个方向（$ORDER）：
    可通且无标记：入栈 //@ push
    否则：此路不通 //@ blocked
${ending}`,
  ],
  queue: [
    `入口入队 //@ start
当队列不空时：
  队头出队 //@ pop
  若它$GOAL：沿前驱得到路径 //@ found
  试探每个方向（$ORDER）：
    可通且未访问：入队 //@ push
    否则：此路不通 //@ blocked
${ending}`,
  ],
  astar: [
    `入口入队，g = 0 //@ start
当优先队列不空时：
  f = g + h 最小者出队 //@ pop
  若它$GOAL：沿前驱得到路径 //@ found
  试探每个方向（$ORDER）：
    可通且 g 更小：入队 //@ push
    否则：此路不通 //@ blocked
${ending}`,
  ],
  "all-paths": [frames, calls],
};
