// Links: those that the first release wrote open whole, and none is changed without a word.

import assert from "node:assert/strict";
import { follow, pageTest, press, remarks, sees, serverTest } from "./rig.js";

async function open(page, link) {
  await follow(page, link);
  await page.locator("main :is(.board, table)").first().waitFor();
}

/** Each with a sentence that the first release showed for it. */
const RELEASED = [
  [
    "#play?n=8&given=d1&queens=a8+e7&bare=1",
    "The queens on dark tiles are fixed. So far no queen attacks another.",
  ],
  [
    "#play?n=4&queens=b4+d3&copied=b4+d3+a2+c1&counts=1",
    "There is exactly one way to finish from here.",
  ],
  ["#learn?n=8&step=1858&code=c%2B%2B&speed=100&nonstop=1", "Solution 1: every row has a queen."],
  [
    "#learn?method=forward-checking&n=9&fewest-first=1&all=1&step=700&code=rust",
    "Solution 14: every row has a queen.",
  ],
  [
    "#learn?method=min-conflicts&n=10&greedy-start=1&seed=0&step=8",
    "Move the queen in row 6 from column 9 to 3: a sideways move, still 1 attacking pair.",
  ],
  [
    "#learn?method=hill-climbing&n=8&sideways=7&restarts=100&seed=9007199254740991&step=6",
    "Move the queen in row 3 from column 1 to 0: a sideways move, still 1 attacking pair.",
  ],
  [
    "#learn?method=simulated-annealing&n=7&temperature=0.25&seed=42&step=21",
    "Solved in 20 proposals.",
  ],
  ["#learn?method=genetic&n=6&population=50&mutation=0&seed=3&step=51", "Solved in 1 generation."],
  ["#solutions?n=9&grouped=1&page=2", "Class 13"],
];

pageTest("the first release's links show what they did", "#check", async (page) => {
  for (const [link, sentence] of RELEASED) {
    await open(page, link);
    await sees(page, sentence);
    assert.deepEqual(await remarks(page), [], link);
    await page.waitForURL((address) => address.hash === link);
  }
});

/** A link, the one that is shown in its place, and the parts that the reader must be told of. */
const AMENDED = [
  ["#learn?n=12", "#learn?n=10", "n=12"],
  ["#learn?method=tabu&n=4", "#learn?n=4", "method=tabu"],
  ["#learn?method=constructor&n=x", "#learn?n=8", "method=constructor", "n=x"],
  ["#learn?method=Annealing&n=04&seed=", "#learn?method=simulated-annealing&n=4&seed=1"],
  [
    "#learn?method=genetic&population=0&mutation=x&seed=2.5",
    "#learn?method=genetic&n=8&population=2&seed=1",
    "population=0",
    "mutation=x",
    "seed=2.5",
  ],
  [
    "#learn?method=hill-climbing&seed=18446744073709551615&cooling=0.5&all",
    "#learn?method=hill-climbing&n=8&seed=9007199254740991",
    "seed=18446744073709551615",
    "cooling=0.5&all",
  ],
  [
    "#learn?n=4&code=go&speed=7&step=9999",
    "#learn?n=4&step=139",
    "code=go",
    "speed=7",
    "step=9999",
  ],
  ["#learn?method=compare&n=3", "#learn?method=compare&n=4&seed=1", "n=3"],
  ["#play?n=999&queens=z9+a1+a1+%3Cb%3E", "#play?n=12&queens=a1", "n=999", "z9 <b>"],
  ["#play?n=4&given=e1&queen=a1", "#play?n=4", "e1", "queen=a1"],
  ["#solutions?n=0&page=3", "#solutions?n=4", "n=0", "page=3"],
  ["#gallery", "#play?n=8", "#gallery"],
];

serverTest("whatever a link cannot have is named, in either language", "#check", async (page) => {
  const quoted = async () => (await remarks(page)).map((remark) => remark.match(/“(.*)”/)[1]);
  for (const [link, shown, ...parts] of AMENDED) {
    await open(page, link);
    assert.deepEqual(await quoted(), parts, link);
    await page.waitForURL((address) => address.hash === shown);
  }
  await press(page, "中文");
  assert.deepEqual(await remarks(page), ["已忽略链接里的“#gallery”：没有这个页面。"]);
  await press(page, "关闭");
  assert.deepEqual(await remarks(page), []);
});
