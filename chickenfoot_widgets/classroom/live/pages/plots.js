// The projector's two pictures, drawn in SVG at the size of the screen.

import { tag } from "./elements.js";

/** @typedef {{width: number, height: number, em: number}} Size */
/** @typedef {(name: string, at: Record<string, string | number>, ...parts: (Node | string)[]) => void} Add */

/** @param {number} share */
export function percent(share) {
  const figure = Number((100 * share).toFixed(1));
  if (share > 0 && share < 1 && figure % 100 === 0) return figure ? ">99.9%" : "<0.1%";
  return `${figure}%`;
}

/** @param {string} description @returns {[SVGElement, Add]} */
function sheet(description) {
  const make = (/** @type {string} */ name) => document.createElementNS("http://www.w3.org/2000/svg", name);
  const svg = Object.assign(make("svg"), { role: "img", ariaLabel: description });
  /** @type {Add} */
  const add = (name, at, ...parts) => {
    const node = svg.appendChild(make(name));
    for (const [key, value] of Object.entries(at)) node.setAttribute(key, `${value}`);
    node.append(...parts);
  };
  return [svg, add];
}

/** Round numbers that cover a range, about `count` steps of them.
 * @param {number} low @param {number} high @param {number} count */
function ticks(low, high, count, least = 0) {
  const rough = Math.max((high - low) / count, least, Math.abs(high) / 1e6) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough * 0.999) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(high / step - 1e-9));
  return Array.from({ length: last - first + 1 }, (_, n) => Number(((first + n) * step).toPrecision(12)));
}

/** The range of the guesses, less any so wild that it would squash the rest.
 * @param {number[]} sorted @param {number} [truth] */
function span(sorted, truth) {
  const [lower, upper] = [0.25, 0.75].map((at) => sorted[Math.floor(at * (sorted.length - 1))] ?? 0);
  const reach = 4 * Math.max(upper - lower, Math.abs(upper) / 2, 1);
  const kept = sorted.filter((guess) => guess >= lower - reach && guess <= upper + reach);
  if (truth != null) kept.push(truth);
  return [Math.min(0, ...kept), Math.max(1, ...kept)];
}

/** A dot for each guess, stacked on a number line. @param {Guesses} shown @param {Size} size */
export function numberLine({ guesses, kind, truth, value }, { width, height, em }) {
  const values = guesses.map(Number);
  const said = (/** @type {number} */ n) => (kind === "chance" ? percent(n) : n.toLocaleString("en"));
  const [svg, add] = sheet(`The class's guesses: ${values.map(said).join(", ") || "none yet"}`);
  const [least, most] = kind === "chance" ? [0, 1] : span(values, value);
  const marks = ticks(least, most, 10, most >= 4 ? 1 : 0);
  const [low, high] = [marks[0], marks[marks.length - 1]];
  const [left, right, floor] = [2.6 * em, width - 2.6 * em, height - 1.6 * em];
  const across = (/** @type {number} */ n) => left + ((n - low) / (high - low)) * (right - left);
  add("line", { class: "axis", x1: left, x2: right, y1: floor, y2: floor });
  for (const mark of marks) {
    add("line", { class: "axis", x1: across(mark), x2: across(mark), y1: floor, y2: floor + em / 4 });
    add("text", { x: across(mark), y: floor + 1.25 * em }, said(mark));
  }
  // Columns fall on the marks. Guesses off the line have one of their own, beyond its end.
  const columns = (marks.length - 1) * (kind === "chance" ? 2 : 5);
  const gap = (right - left) / columns;
  /** @type {Map<number, number>} */
  const stacks = new Map();
  for (const guess of values) {
    const near = left + gap * Math.round((across(guess) - left) / gap);
    const x = guess < low ? em : guess > high ? width - em : near;
    stacks.set(x, (stacks.get(x) ?? 0) + 1);
  }
  const tallest = Math.max(1, ...stacks.values());
  const room = floor - 2.4 * em;
  const abreast = Math.ceil(Math.sqrt((tallest * gap) / room / 1.5));
  const step = Math.min(gap / abreast, 1.7 * em, room / Math.ceil(tallest / abreast));
  for (const [x, count] of stacks) {
    stack(add, "dot", count, [x, floor], step, abreast);
    const y = floor - step * Math.ceil(count / abreast) - em / 2;
    if (x < left || x > right + 1) add("text", { x, y }, x < left ? "←" : "→");
  }
  if (value != null) {
    const x = across(value);
    const side = x > 0.8 * width ? "end" : x < 0.2 * width ? "start" : "";
    add("line", { class: "truth", x1: x, x2: x, y1: 1.5 * em, y2: floor });
    add("text", { class: `truth ${side}`, x, y: 1.1 * em }, `The answer: ${truth}`);
  }
  return svg;
}

/** @param {Add} add @param {string} style @param {number} count @param {number[]} foot
 * @param {number} step @param {number} abreast */
function stack(add, style, count, [x, floor], step, abreast) {
  for (let n = 0; n < count; n++) {
    const cx = x + step * ((n % abreast) - (Math.min(count, abreast) - 1) / 2);
    add("circle", { class: style, cx, cy: floor - 3 - step * (Math.floor(n / abreast) + 0.5), r: 0.45 * step });
  }
}

/** A dot for each guess, stacked above its option. @param {Guesses} shown @param {Size} size */
export function optionStacks({ guesses, options, truth }, { width, height, em }) {
  const count = (/** @type {string} */ option) => guesses.filter((one) => one === option).length;
  const given = [...new Set(guesses.map(String))].sort((a, b) => count(b) - count(a));
  const all = options.length ? options : given.slice(0, 8).sort();
  const [svg, add] = sheet(`The class's guesses: ${all.map((one) => `${one}, ${count(one)}`).join("; ")}`);
  const gap = width / Math.max(1, all.length);
  const lines = Math.ceil((Math.max(1, ...all.map((one) => one.length + 2)) * 0.6 * em) / (gap - em));
  const floor = height - (0.6 + 1.05 * Math.min(lines, 6)) * em;
  const tallest = Math.max(1, ...all.map(count));
  const room = floor - 1.8 * em;
  const abreast = Math.ceil(Math.sqrt(tallest / 3));
  const step = Math.min((0.8 * gap) / abreast, 1.8 * em, room / Math.ceil(tallest / abreast));
  add("line", { class: "axis", x1: 0, x2: width, y1: floor, y2: floor });
  for (const [n, option] of all.entries()) {
    const [x, right] = [gap * (n + 0.5), option === truth];
    stack(add, right ? "dot right" : "dot", count(option), [x, floor], step, abreast);
    add("text", { x, y: floor - step * Math.ceil(count(option) / abreast) - em / 2 }, `${count(option)}`);
    const label = right ? tag("div.option.right", `✓ ${option}`) : tag("div.option", option);
    add("foreignObject", { x: gap * n, y: floor, width: gap, height: height - floor }, label);
  }
  return svg;
}

/** Each result, and the class's share so far inside its margin. @param {Pooled} shown @param {Size} size */
export function closingIn({ steps, theory, theoryLabel }, { width, height, em }) {
  const [svg, add] = sheet("The class's share of successes, as each result is added.");
  const [, successes = 0, tries = 0] = steps.at(-1) ?? [];
  const shares = [...steps.flatMap(([own, , , low, high]) => [own, low, high]), ...(theory == null ? [] : [theory])];
  const rows = steps.length ? ticks(Math.min(...shares), Math.max(...shares), 5) : ticks(0, 1, 5);
  const columns = ticks(0, Math.max(tries, 50), 8);
  const [left, right, top, floor] = [3.6 * em, width - 5.2 * em, 2 * em, height - 1.9 * em];
  const x = (/** @type {number} */ n) => left + (n / Math.max(tries, 50)) * (right - left);
  const y = (/** @type {number} */ share) =>
    floor - ((share - rows[0]) / (rows[rows.length - 1] - rows[0])) * (floor - top);
  for (const row of rows) {
    add("line", { class: "grid", x1: left, x2: right, y1: y(row), y2: y(row) });
    add("text", { class: "end", x: left - em / 2, y: y(row) + em / 3 }, percent(row));
  }
  for (const n of columns.filter((one) => x(one) <= right)) {
    add("text", { x: x(n), y: floor + 1.4 * em }, n.toLocaleString("en"));
  }
  add("text", { class: "end", x: width, y: floor + 1.4 * em }, "tries");
  const edge = (/** @type {3 | 4} */ side) => steps.map((step) => `${x(step[2])},${y(step[side])}`);
  add("polygon", { class: "band", points: [...edge(3), ...edge(4).reverse()].join(" ") });
  const r = steps.length > 60 ? em / 9 : em / 5;
  for (const [own, , n] of steps) add("circle", { class: "one", cx: x(n), cy: y(own), r });
  const points = steps.map(([, hits, n]) => `${x(n)},${y(hits / n)}`).join(" ");
  add("polyline", { class: "pooled", points });
  add("text", { class: "start", x: left, y: em }, "Dots: each result. Line: all so far.");
  if (theory != null) {
    add("line", { class: "truth", x1: left, x2: right, y1: y(theory), y2: y(theory) });
    add("text", { class: "truth end", x: right, y: em }, `${theoryLabel}: ${percent(theory)}`);
  }
  if (tries) {
    const share = successes / tries;
    add("circle", { class: "dot", cx: x(tries), cy: y(share), r: em / 3 });
    add("text", { class: "total start", x: x(tries) + em / 2, y: y(share) + em / 2.5 }, percent(share));
  }
  return svg;
}
