// Making and refreshing elements. Names and answers only ever enter a page as text.

/** @typedef {Node | string | false | null | undefined} Part */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Part[]} parts */
const present = (parts) => parts.flatMap((part) => (part ? [part] : []));

/** @param {string} name A tag, then any classes after dots. @param {Part[]} parts */
export function tag(name, ...parts) {
  const [kind, ...classes] = name.split(".");
  const node = document.createElement(kind);
  node.classList.add(...classes);
  node.append(...present(parts));
  return node;
}

/** @param {string} label @param {() => unknown} action @param {string} [style] */
export function press(label, action, style) {
  const node = tag(style ? `button.${style}` : "button", label);
  // The second half of a double click must not land on whatever the first half has put there.
  node.onclick = ({ detail }) => void (detail < 2 && action());
  return node;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Draw again only if `facts` differ, so that a click or a choice is not lost to other news.
 * @param {Element} node @param {unknown} facts @param {() => Part[]} draw */
export function show(node, facts, draw) {
  const print = JSON.stringify(facts);
  if (drawn.get(node) === print) return;
  const buttons = () => [...node.querySelectorAll("button")];
  const focused = buttons().findIndex((one) => one === document.activeElement);
  drawn.set(node, print);
  node.replaceChildren(...present(draw()));
  buttons()[focused]?.focus({ preventScroll: true });
}

/** @param {Element} node @param {string} words */
export const write = (node, words) => show(node, words, () => [words]);

/** @param {number} count @param {string} noun */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** @param {string} link */
export const isLocal = (link) => /\/\/(127\.|localhost|\[::1\])/.test(link);

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;
