// Keys that work anywhere in a view, and when a focused control keeps a key for itself.

import { words } from "./words/language.js";

/** The keys that each kind of control would use. */
const USERS = {
  space: "select, button, summary, [type=checkbox], [type=radio]",
  others: "select, [type=radio]",
};

const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

/** A click, or a choice in a menu, leaves the focus on a control that the reader has done with. */
let isDone = false;
const first = { capture: true };
addEventListener("pointerdown", () => (isDone = true), first);
addEventListener("change", ({ target }) => (isDone ||= target instanceof HTMLSelectElement), first);
addEventListener("keydown", ({ key }) => key === "Tab" && (isDone = false), first);

/**
 * Runs an action at each press of its key. A control that was reached with Tab keeps the keys that
 * it uses, and a text field keeps them all. A menu has Up and Down, so it needs only Space.
 * @param {Record<string, () => void>} actions By `KeyboardEvent.key`, with letters in lower case.
 * @param {AbortSignal} until
 */
export function onKeys(actions, until) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const { key, target } = event;
    const action = actions[key.length === 1 ? key.toLowerCase() : key];
    if (!action || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target instanceof HTMLElement) {
      if (target.matches(TEXT_FIELDS)) return;
      const usesKey = target.matches(key === " " ? USERS.space : USERS.others);
      if (usesKey && !isDone && (key === " " || !target.matches("select"))) return;
      // Some browsers work a focused control even when the key's default is prevented.
      if (usesKey) target.blur();
    }
    event.preventDefault();
    action();
  };
  addEventListener("keydown", press, { signal: until });
}

/**
 * What a keyboard has on a key.
 * @param {string} key As `KeyboardEvent.key` has it.
 */
export function keyCap(key) {
  /** @type {Record<string, string>} */
  const caps = { ArrowLeft: "←", ArrowRight: "→", " ": words.spaceKey };
  return caps[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/**
 * Adds a button's key to its tooltip, and tells a screen reader of it.
 * @param {HTMLElement} control
 * @param {string} key
 */
export function nameKey(control, key) {
  control.title = `${control.ariaLabel ?? control.textContent} (${keyCap(key)})`;
  control.ariaKeyShortcuts = key === " " ? "Space" : key;
}
