// Making elements. Text only ever enters the page as text, never as HTML.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  return fill(node, ...children);
}

/** @template {Element} E @param {E} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return node;
}

/** @param {string} label @param {() => unknown} action */
export function button(label, action, isMain = false) {
  const className = `cf-page-button${isMain ? " cf-page-main" : ""}`;
  // The second half of a double click must not land on whatever the first half has put there.
  const onclick = (/** @type {MouseEvent} */ event) => void (event.detail < 2 && action());
  return element("button", { type: "button", className, tabIndex: 0, onclick }, label);
}

/** Change text only if it differs, so that a screen reader does not repeat it.
 * @param {Element} node @param {string} text */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

/** Functions to be told of something. @template {unknown[]} [News=[]] */
export class Listeners {
  /** @type {Set<(...news: News) => void>} */
  #all = new Set();

  /** @param {(...news: News) => void} listener @returns {() => void} How to stop listening. */
  add(listener) {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  }

  /** @param {News} news */
  tell(...news) {
    for (const listener of [...this.#all]) listener(...news);
  }
}
