// The parts of a lesson: which are open, which are done, and the notes that go between them.

import { button, element, fill, say } from "./dom.js";
import { answered } from "./journal.js";
import { source, tags } from "./runner.js";

/** @import { Desk } from "./desk.js" */

/** What to say above a cell with this call in it, in a live class. @type {[RegExp, string][]} */
const IN_CLASS = [
  [/\.tally\(/, "Your teacher pools the class's results. Enter only your own, and only once for a group."],
  [/\bleague_entry\(/, "In a class there is no file to hand in: your bot is sent when its link appears."],
];

/** @param {string} kind @param {(Node | string)[]} children */
const note = (kind, ...children) =>
  element("div", { className: `cf-page-note cf-page-${kind}` }, ...children);

export class Outline {
  node = element("nav", { className: "cf-page-parts", ariaLabel: "Parts of this page" });
  /** @type {{title: string, cells: Cell[], chip: HTMLButtonElement}[]} */
  #parts = [];
  #held = note("away", "Stop here for now. Your teacher will say when to go on.");

  /** @param {Desk} desk @param {Plan} plan */
  constructor(desk, plan) {
    this.desk = desk;
    this.plan = plan;
    for (const cell of desk.panel.content.widgets) {
      const [, title] = (cell.model.type === "markdown" && /^## (.+)/m.exec(source(cell))) || [];
      if (title) this.#parts.push({ title, cells: [], chip: button(title, () => this.#go(cell)) });
      this.#parts.at(-1)?.cells.push(cell);
      this.#annotate(cell);
    }
    fill(this.node, ...this.#parts.map(({ chip }) => chip));
    const isReached = (/** @type {Cell} */ { node }) =>
      node.offsetHeight && node.getBoundingClientRect().top < innerHeight / 2;
    desk.part = () => this.#parts.findLast(({ cells }) => isReached(cells[0]))?.title ?? "";
  }

  refresh() {
    const { desk, plan } = this;
    const given = answered(desk.seat.events(plan.lesson));
    const gates = plan.teacher ? [] : (plan.gates ?? []);
    const stop = this.#heldFrom();
    let isShut = false;
    let last = null;
    for (const cell of desk.panel.content.widgets) {
      if (cell === stop && !isShut) last = this.#lastInSight(cell);
      isShut ||= cell === stop;
      const isGate = gates.includes(cell.model.id) && !given.has(this.#key(cell));
      cell.node.toggleAttribute("data-cf-shut", isShut);
      cell.node.toggleAttribute("data-cf-gate", isGate && !isShut);
      isShut ||= isGate;
    }
    if (!last) this.#held.remove();
    else if (this.#held.parentNode !== last.node) last.node.append(this.#held);
    for (const { title, cells, chip } of this.#parts) {
      const keys = cells.map((cell) => this.#key(cell)).filter(Boolean);
      const done = keys.filter((key) => desk.keeper.done.has(key)).length;
      const count = done === keys.length ? " ✓" : keys.length > 1 ? ` ${done}/${keys.length}` : "";
      say(chip, title + (keys.length ? count : ""));
      chip.toggleAttribute("data-done", done > 0 && done === keys.length);
      chip.ariaDisabled = `${cells[0].node.hasAttribute("data-cf-shut")}`;
    }
    if (plan.course) this.#showProgress(plan.course);
  }

  /** @param {Cell} cell */
  #key = (cell) => this.plan.asks?.[cell.model.id] ?? "";

  /** The first cell that the teacher's holds hide. The text before a reveal works its answer out,
   * so they begin after the last guess, experiment or reveal before it, at a heading if one comes.
   * @returns {Cell | undefined} */
  #heldFrom() {
    const { classroom, panel } = this.desk;
    if (!classroom || this.plan.teacher) return undefined;
    /** @type {Cell[]} */
    const cells = panel.content.widgets;
    const code = (/** @type {Cell} */ cell) => (cell.model.type === "code" ? source(cell) : "");
    const isHeld = (/** @type {Cell} */ cell) =>
      classroom.isHeld(this.plan.lesson, /\.reveal\(\s*["']([^"']+)/.exec(code(cell))?.[1] ?? "");
    const isStep = (/** @type {Cell} */ cell) =>
      /\.(predict|tally|reveal)\(/.test(code(cell)) || tags(cell).includes("real-tiles");
    const upToReveal = cells.slice(0, cells.findIndex(isHeld) + 1);
    const working = upToReveal.slice(upToReveal.slice(0, -1).findLastIndex(isStep) + 1);
    return working.find((cell) => this.#parts.some(({ cells }) => cells[0] === cell)) ?? working[0];
  }

  /** The cell before this one that a page shows. @param {Cell} cell @returns {Cell | undefined} */
  #lastInSight(cell) {
    /** @type {Cell[]} */
    const cells = this.desk.panel.content.widgets;
    const isShown = (/** @type {Cell} */ { model, node }) =>
      node.hasAttribute("data-cf-live") || (model.type === "markdown" && !node.hasAttribute("data-cf-plain"));
    const before = cells.slice(0, cells.indexOf(cell));
    return before.findLast((one) => isShown(one) || one.model.outputs?.length);
  }

  /** Go to a part, or to the prediction that stands before it. @param {Cell} cell */
  #go(cell) {
    const gate = this.desk.panel.node.querySelector("[data-cf-gate]") ?? this.#held;
    (cell.node.hasAttribute("data-cf-shut") ? gate : cell.node).scrollIntoView();
  }

  /** @param {Cell} cell */
  #annotate(cell) {
    const { desk, plan } = this;
    if (plan.live?.includes(cell.model.id)) {
      cell.node.toggleAttribute("data-cf-live", true);
      cell.node.prepend(note("waiting", "Getting ready…"));
    }
    if (plan.gates?.includes(cell.model.id)) {
      const key = this.#key(cell);
      const skip = button("Skip it", () => desk.seat.add(plan.lesson, { kind: "solution", key }));
      cell.node.append(note("more", "The lesson goes on when you have made your guess.", skip));
    }
    if (tags(cell).includes("real-tiles")) {
      const why = "Leaving the keyboard for a while? Take a copy of your work first.";
      cell.node.append(note("away", why, desk.downloadButton()));
    }
    for (const [call, words] of desk.classroom && cell.model.type === "code" ? IN_CLASS : []) {
      if (call.test(source(cell))) this.#lastInSight(cell)?.node.append(note("away", words));
    }
    cell.node.toggleAttribute("data-cf-plain", tags(cell).includes("plain"));
  }

  /** Beside each link to a lesson, how far the pupil has got. @param {Record<string, string[]>} course */
  #showProgress(course) {
    for (const link of this.desk.panel.content.node.querySelectorAll("td a")) {
      const [, number] = /^(\d+)\./.exec(link.textContent) ?? [];
      const keys = !link.href.includes("teachers") && course[Number(number)];
      if (!keys) continue;
      const given = answered(this.desk.seat.events(Number(number)));
      const value = keys.filter((key) => given.has(key)).length;
      const words = value ? `${value} of ${keys.length} answered` : "Not started";
      const old = link.parentNode.querySelector(".cf-page-progress");
      if (old?.textContent === words) continue;
      const gauge = element("progress", { value, max: keys.length, ariaHidden: "true" });
      old?.remove();
      link.parentNode.append(element("span", { className: "cf-page-progress" }, gauge, words));
    }
  }
}
