// The frame around the views: the header, the language, and the theme.

import { keepLink, lastLink, linkTo, onNavigate, readAddress } from "./address.js";
import { cancelQuestions } from "./api.js";
import { QUEEN } from "./board.js";
import { button, iconButton } from "./controls.js";
import { fill, html, svg } from "./dom.js";
import { LinkReader } from "./link-reader.js";
import { Notices } from "./notices.js";
import { recall, remember } from "./storage.js";
import { setLanguage, words } from "./words/language.js";

/** @import { Remark } from "./notices.js" */

/**
 * @typedef {object} Visit What a view is given when it opens.
 * @property {HTMLElement} root
 * @property {URLSearchParams} query
 * @property {LinkReader} link Reads the query, and tells the reader what it could not take.
 * @property {(remark: Remark) => void} tell
 * @property {() => void} clearRemarks
 * @property {AbortSignal} left Aborted when the reader leaves the view.
 * @property {(task: () => Promise<void>) => void} attempt Runs a task that calls `ask`. If it is
 *   slow, the reader may cancel it. If it fails, the reader is told why and may try it again.
 * @property {(view: ViewName, size: number) => void} shareSize Has another view's tab lead to this
 *   size of board.
 */

/** @typedef {keyof typeof words.views} ViewName */
/** @typedef {[ViewName, (visit: Visit) => void][]} Views */

/**
 * Shows the view that the address names, or else the first.
 * @param {Views} views
 * @param {string} language Used until the reader chooses another.
 * @param {string} languageKey Where that choice is kept. A browser may keep one store for all files
 *   on a disk, so a handout has a key of its own, and starts in the language that its maker chose.
 */
export function start(views, language, languageKey = `language.${language}.${location.pathname}`) {
  let visit = new AbortController();
  let notices = new Notices();

  /** @type {Visit["shareSize"]} */
  function shareSize(view, size) {
    const { query } = readAddress(lastLink(view));
    if (query.get("n") === String(size)) return;
    const link = linkTo(view, { ...Object.fromEntries(query), n: size, page: undefined });
    keepLink(link);
    document.getElementById(`tab-${view}`)?.setAttribute("href", link);
  }

  function translate() {
    setLanguage(words.otherLanguage.tag);
    remember(languageKey, words.tag);
    show(notices.lasting);
  }

  /** @param {Remark[]} remarks */
  function show(remarks = []) {
    visit.abort();
    cancelQuestions();
    visit = new AbortController();
    const { view, query } = readAddress();
    const [name, open] = views.find(([known]) => known === view) ?? views[0];
    const tabs = views.map(([other]) => drawTab(other, other === name));
    const own = (notices = new Notices());
    const root = html("main", { class: name });
    const focused = document.activeElement?.id;
    document.title = `${words.views[name]} · ${words.title}`;
    fill(document.body, drawHeader(tabs, translate), ...own.elements, root);
    const [tell, clearRemarks] = [own.tell.bind(own), own.clearRemarks.bind(own)];
    const link = new LinkReader(query, tell);
    remarks.forEach(tell);
    if (view && view !== name) link.leaveOut(`#${view}`, () => words.link.noView);
    const attempt = own.attempt.bind(own);
    open({ root, query, link, tell, clearRemarks, left: visit.signal, attempt, shareSize });
    if (focused) document.getElementById(focused)?.focus();
  }

  onNavigate(() => {
    show();
    scrollTo(0, 0);
  });
  setLanguage(recall(languageKey) || language);
  document.documentElement.dataset.theme = recall("theme");
  show();
}

/**
 * A tab leads back to where the reader left its view.
 * @param {ViewName} name
 * @param {boolean} open
 */
function drawTab(name, open) {
  const href = lastLink(name);
  const tab = html("a", { id: `tab-${name}`, href, "aria-current": open && "page" });
  tab.append(words.views[name]);
  if (open) tab.addEventListener("click", (event) => event.preventDefault());
  return tab;
}

/**
 * @param {HTMLElement[]} tabs
 * @param {() => void} translate
 */
function drawHeader(tabs, translate) {
  const { tag, name } = words.otherLanguage;
  const logo = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  logo.append(svg("path", { d: QUEEN }));
  return html(
    "header",
    { class: "top" },
    html("h1", {}, logo, words.title),
    tabs.length > 1 && html("nav", {}, ...tabs),
    html(
      "div",
      { class: "settings" },
      button({ id: "language", lang: tag }, translate, name),
      iconButton("theme", words.switchTheme, switchTheme),
    ),
  );
}

/** Switching back to the system's own theme follows the system again. */
function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const { dataset } = document.documentElement;
  const wanted = (dataset.theme || system) === "dark" ? "light" : "dark";
  dataset.theme = wanted === system ? "" : wanted;
  remember("theme", dataset.theme);
}
