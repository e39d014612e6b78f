// The Check view's words in English.

export const check = {
  prompt: "Paste a board, or what your program printed",
  explanation:
    "Rows of numbers, grids, chess squares and lists all work, and so does a count alone. Nothing that you paste is run.",
  fields: {
    as: "Read as",
    task: "Task",
    n: "N",
    base: "Count from",
    queen: "Queen symbol",
    blocked: "Blocked symbol",
  },
  automatic: "Auto",
  asBoards: "Boards",
  asOutput: "A program’s output",
  tasks: {
    all: "All solutions",
    count: "Their count",
    one: "One solution",
    "all,count": "All, or their count",
  },
  more: "If the text is misread",
  skip: "Skip unexplained lines",
  lines: "What each line was taken for",
  outdated: "This verdict is about the text as it was. Press Check for a new one.",
  damagedLink: "The text in this link is damaged or cut short. Ask for the link again.",
  submit: "Check",
  tryExample: "Examples:",
  examples: { board: "a board", output: "a faulty program’s output", count: "a wrong count" },
  waiting: "The verdict will appear here, with the boards drawn.",
  searching: "Looking for the mistake…",
  badSize: "N must be a whole number, 1 or more. Change it, and press Check.",
  notInLink: "The text is too long for the address, so a link to this page will not include it.",
};
