// The Check view's words in Simplified Chinese.

/** @type {typeof import("./english.js").check} */
export const check = {
  prompt: "粘贴一个棋盘，或者程序的输出",
  explanation:
    "数字序列、字符棋盘、国际象棋坐标和列表都能识别，只填解的个数也可以。粘贴的内容不会被运行。",
  fields: {
    as: "内容类型",
    task: "任务",
    n: "N",
    base: "起始编号",
    queen: "皇后符号",
    blocked: "障碍符号",
  },
  automatic: "自动",
  asBoards: "棋盘",
  asOutput: "程序的输出",
  tasks: { all: "全部解", count: "解的个数", one: "一个解", "all,count": "全部解或个数" },
  more: "识别得不对？",
  skip: "跳过读不懂的行",
  lines: "每一行被当作了什么",
  outdated: "这是修改之前的结果，请重新点“检查”。",
  damagedLink: "链接里的文本已损坏或不完整，请重新获取链接。",
  submit: "检查",
  tryExample: "示例：",
  examples: { board: "一个棋盘", output: "出错程序的输出", count: "算错的个数" },
  waiting: "检查结果和棋盘会显示在这里。",
  searching: "正在查找出错的原因……",
  badSize: "N 必须是不小于 1 的整数。请修改后再点“检查”。",
  notInLink: "文本太长，放不进网址，所以本页的链接不包含它。",
};
