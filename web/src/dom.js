// Builds nodes. A string always becomes text, never markup, so what is pasted stays text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes `false` and `undefined` leave an attribute out.
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces what `parent` holds.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * Like `fill`, but changes only what differs, which spares the browser most of its layout. Nodes
 * that stay keep their listeners and gain none.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function patch(parent, ...children) {
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
  children.forEach((wanted, at) => {
    const present = parent.childNodes[at];
    if (!present) return parent.append(wanted);
    if (present.isEqualNode(wanted)) return;
    const alike = present instanceof Element && present.nodeName === wanted.nodeName;
    if (!alike || !(wanted instanceof Element)) return present.replaceWith(wanted);
    for (const name of new Set([...present.getAttributeNames(), ...wanted.getAttributeNames()])) {
      const value = wanted.getAttribute(name);
      if (value === null) present.removeAttribute(name);
      else if (value !== present.getAttribute(name)) present.setAttribute(name, value);
    }
    patch(present, ...wanted.childNodes);
  });
}

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * The whole numbers from `first` up to, but not including, `end`.
 * @param {number} first
 * @param {number} end
 */
export function range(first, end) {
  return Array.from({ length: end - first }, (_, offset) => first + offset);
}
