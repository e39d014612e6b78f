// The Solutions view's words in Simplified Chinese.

/** @type {typeof import("./english.js").solutions} */
export const solutions = {
  total: (total, size) => `${size} 皇后共有 ${total} 个解`,
  classesOf: (count, members) =>
    count === "1" ? `1 类有 ${members} 个` : `${count} 类各有 ${members} 个`,
  makeUp: (total, parts) =>
    `旋转或翻转后能重合的解算作一类。这 ${total} 个解中，${parts.join("，")}。`,
  arrangement: "排列方式",
  inOrder: "按顺序",
  bySymmetry: "按对称分类",
  class: (number) => `第 ${number} 类`,
  members: (count) =>
    `${count} 个解` + (count === 8 ? "" : `，旋转 ${count === 4 ? 180 : 90}° 后与自身重合`),
  found: "已找到",
  page: "页码",
  noSuchPage: (pages, shown) => `页码只能是 1 到 ${pages} 之间的整数。现在显示的是第 ${shown} 页。`,
  previous: "上一页",
  next: "下一页",
};
