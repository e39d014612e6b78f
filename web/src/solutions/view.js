// Solutions: all of them for one size, a page at a time, in order or in their symmetry classes.

import { linkTo, writeAddress } from "../address.js";
import { askingLatest } from "../api.js";
import { drawThumbnail } from "../board.js";
import { choice, icon, sizeMenu } from "../controls.js";
import { fill, html } from "../dom.js";
import { onKeys } from "../keys.js";
import { finder } from "../play/found.js";
import { SIZES } from "../play/link.js";
import { fromColumns, names } from "../squares.js";
import { figure, words } from "../words/language.js";
import { pager } from "./pager.js";

/** @import { Gallery, Numbered } from "./routes.js" */
/** @import { Visit } from "../shell.js" */

/** @type {Map<string, { top: number, focused: string }>} Where the reader left each page, by its link. */
const bookmarks = new Map();

/** @param {Visit} visit */
export function openSolutions({ root, link, left, attempt, tell, clearRemarks }) {
  const text = words.solutions;
  const ask = askingLatest();
  const [first, foundLast] = link.place("page", 1);
  let wanted = { n: link.number("n", SIZES), page: first, grouped: link.isOn("grouped") };
  link.finish();
  const summary = html("div", { class: "summary", role: "status" });
  const boards = html("div");
  const pages = pager((page) => change({ page }), tell);
  onKeys({ ArrowLeft: () => pages.previous.click(), ArrowRight: () => pages.next.click() }, left);

  /** The link to the page that is drawn. */
  let drawn = "";
  left.addEventListener("abort", () => {
    bookmarks.set(drawn, { top: scrollY, focused: boards.querySelector(":focus")?.id ?? "" });
  });

  function address() {
    const { n, grouped, page } = wanted;
    return { n, grouped: grouped && 1, page: page > 1 && page };
  }

  /** @param {Partial<typeof wanted>} changes */
  function change(changes) {
    clearRemarks();
    wanted = { ...wanted, ...changes };
    fetchPage();
  }

  /** @param {(pages: number) => void} [arrived] */
  function fetchPage(arrived) {
    writeAddress("solutions", address());
    attempt(async () => {
      const gallery = await ask("solutions", wanted);
      arrived?.(gallery.pages);
      draw(gallery);
    });
  }

  /** @param {Gallery} gallery */
  function draw(gallery) {
    const { n, grouped } = wanted;
    fill(summary, ...drawSummary(n, gallery));
    fill(boards, ...gallery.groups.map((group) => drawGroup(group, grouped, finder(n))));
    pages.update(gallery);
    wanted.page = gallery.page;
    writeAddress("solutions", address());
    const here = linkTo("solutions", address());
    const bookmark = drawn ? undefined : bookmarks.get(here);
    drawn = here;
    scrollTo(0, bookmark?.top ?? 0);
    if (bookmark?.focused)
      document.getElementById(bookmark.focused)?.focus({ preventScroll: true });
  }

  /** @type {[string, string][]} */
  const orders = [
    ["listed", text.inOrder],
    ["grouped", text.bySymmetry],
  ];
  const options = html(
    "div",
    { class: "options" },
    sizeMenu(SIZES, wanted.n, (n) => change({ n, page: 1 })),
    choice(text.arrangement, orders, wanted.grouped ? "grouped" : "listed", (order) =>
      change({ grouped: order === "grouped", page: 1 }),
    ),
  );
  fill(root, html("header", {}, summary, options), boards, pages.element);
  fetchPage(foundLast);
}

/**
 * @param {number} size
 * @param {Gallery} gallery
 */
function drawSummary(size, { total, classes }) {
  const text = words.solutions;
  const parts = classes.map(([members, count]) => text.classesOf(figure(count), members));
  const count = figure(total);
  return [html("h2", {}, text.total(count, size)), html("p", {}, text.makeUp(count, parts))];
}

/**
 * @param {Gallery["groups"][number]} group
 * @param {boolean} isClass
 * @param {(columns: number[]) => boolean} isFound
 */
function drawGroup({ number, members }, isClass, isFound) {
  const text = words.solutions;
  const items = members.map((member) => drawSolution(member, isFound(member.columns)));
  const list = html("ol", { class: "gallery" }, ...items);
  if (!isClass) return list;
  const about = html("small", {}, text.members(members.length));
  const head = html("header", {}, html("h3", {}, text.class(figure(number))), about);
  return html("section", { class: "panel class" }, head, list);
}

/**
 * @param {Numbered} solution
 * @param {boolean} isFound
 */
function drawSolution({ number, columns }, isFound) {
  const [size, queens] = [columns.length, fromColumns(columns)];
  const link = html(
    "a",
    {
      id: `solution-${number}`,
      href: linkTo("play", { n: size, queens: names(queens, size).join(" ") }),
    },
    drawThumbnail(columns),
    html("b", {}, `#${number}`),
    isFound && html("span", { class: "found" }, icon("tick"), words.solutions.found),
    html("code", {}, columns.join(" ")),
  );
  return html("li", {}, link);
}
