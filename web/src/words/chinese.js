// The page's own words in Simplified Chinese.

import { check } from "../check/chinese.js";
import { learn } from "../learn/chinese.js";
import { play } from "../play/chinese.js";
import { solutions } from "../solutions/chinese.js";

/** @type {typeof import("./english.js").english} */
export const chinese = {
  tag: "zh",
  title: "N 皇后",
  otherLanguage: { tag: "en", name: "English" },
  switchTheme: "切换浅色或深色外观",
  views: { play: "试玩", learn: "学习", solutions: "所有解", check: "检查" },
  working: "仍在等待结果……",
  cancel: "取消",
  spaceKey: "空格",
  dismiss: "关闭",
  link: {
    amended: (part, name, rule, used) =>
      `链接里写的是“${part}”，但这里的 ${name} 只能是 ${rule}。现在显示的是 ${name}=${used}。`,
    whole: (least, most) => `${least} 到 ${most} 之间的整数`,
    number: (least, most) => `${least} 到 ${most} 之间的数`,
    oneOf: (choices) => `${choices.join("、")} 之一`,
    leftOut: (part, why) => `已忽略链接里的“${part}”：${why}。`,
    noUse: "这里用不到它",
    noView: "没有这个页面",
  },
  failure: {
    gone: (command) => `连不上服务器。请重新运行“${command}”，然后重试。`,
    hung: (command) => `服务器没有响应。请按 Ctrl-C 停止它，重新运行“${command}”，然后重试。`,
    notLoaded: "本页负责搜索的部分没有加载成功，请检查网络连接。",
    crashed: (reason) => `搜索出错了（${reason}）。`,
    cancelled: "搜索已取消。",
    tooSlow: "计算用时过长，服务器已将其中止。",
    tooLong: "文本太长，请求超过了 2 MiB。请存成文件，改用“queens check”或“queens diagnose”命令。",
    refused: (reason) => `请求被拒绝：${reason}`,
    retry: "重试",
  },
  board: {
    size: "棋盘",
    describe: (size, queens) =>
      `${size} 行 ${size} 列的棋盘。皇后：` +
      (queens.map(([row, column]) => `第 ${row} 行第 ${column} 列`).join("；") || "无"),
  },
  play,
  learn,
  solutions,
  check,
};
