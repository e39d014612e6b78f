// The Play view's words in Simplified Chinese.

import { fileLetter } from "../squares.js";

/** @type {typeof import("./english.js").play} */
export const play = {
  rule: "任意两个皇后都不能在同一行、同一列或同一条斜线上。点一下格子放上皇后，再点一下拿走。",
  challengeRule: (more) => `深色底座上的皇后不能移动。${more}`,
  safe: "目前还没有冲突。",
  toPlace: (count) => (count === 1 ? "只差一个皇后了" : `还要放 ${count} 个皇后`),
  underAttack: "有冲突",
  attack: (one, other, more) =>
    `${one} 和 ${other} 的皇后会互相攻击` + (more === 0 ? "。" : `，另外还有 ${more} 对也有冲突。`),
  deadEnd: "走不通了",
  lift: (squares) =>
    `这个局面已经无解，至少要拿走 ${squares.length} 个皇后：${squares.join("、")}。`,
  hopeless: "这些固定的皇后凑不出任何解，换一道题吧。",
  tryHere: (square) => `试试 ${square}`,
  ways: (count) =>
    count === "1" ? "接下来只有一种摆法能成功。" : `接下来有 ${count} 种摆法能成功。`,
  leaves: (count) => `放在这里之后，还有 ${count} 种摆法能成功。`,
  opened: "这是一个解",
  won: "成功了",
  wonAnew: "成功了，找到一个新解",
  which: (number, total) => `这是全部 ${total} 个解中的第 ${number} 个。`,
  hint: "提示",
  undo: "撤销",
  redo: "重做",
  clear: "清空",
  newChallenge: "来一道挑战题",
  leaveChallenge: "自由摆放",
  share: "分享",
  link: "这道题的链接",
  linkCopied: "已复制。链接里只有固定的皇后，不含答案。",
  copyLink: "请复制这个链接。链接里只有固定的皇后，不含答案。",
  showAttacked: "标出受攻击的格子",
  showCounts: "显示放在每一格之后还有几个解",
  finds: "你找到的解",
  tally: (found, total) => `已找到 ${found} 个，共 ${total} 个`,
  seeAll: "查看全部",
  forget: "清除记录",
  confirmForget: "要清除在这种棋盘上找到的所有解吗？",
  keys: "方向键移动，回车或空格放上、拿走皇后，H 提示，Ctrl+Z 撤销，Ctrl+Y 重做。",
  noSquare: (size) => `这个棋盘的格子是 a1 到 ${fileLetter(size - 1)}${size}`,
  square: {
    queen: "皇后",
    given: "不能移动",
    attacked: "受攻击",
    lift: "建议拿走",
    suggested: "建议放在这里",
    completions: (count) => `${count} 个解`,
  },
};
