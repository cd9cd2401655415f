// The parts of a lesson: which are open, which are done, and the notes that go between them.

import { button, element, fill, say } from "./dom.js";
import { answered } from "./journal.js";
import { source, tags } from "./runner.js";

/** @import { Desk } from "./desk.js" */

export class Outline {
  node = element("nav", { className: "cf-page-parts", ariaLabel: "Parts of this page" });
  /** @type {{title: string, cells: Cell[], chip: HTMLButtonElement}[]} */
  #parts = [];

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
  }

  refresh() {
    const { desk, plan } = this;
    const given = answered(desk.seat.events(plan.lesson));
    const gates = plan.teacher ? [] : (plan.gates ?? []);
    let isShut = false;
    for (const cell of desk.panel.content.widgets) {
      const isGate = gates.includes(cell.model.id) && !given.has(this.#key(cell));
      cell.node.toggleAttribute("data-cf-shut", isShut);
      cell.node.toggleAttribute("data-cf-gate", isGate && !isShut);
      isShut ||= isGate;
    }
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

  /** Go to a part, or to the prediction that stands before it. @param {Cell} cell */
  #go(cell) {
    const gate = this.desk.panel.node.querySelector("[data-cf-gate]");
    (cell.node.hasAttribute("data-cf-shut") ? gate : cell.node).scrollIntoView();
  }

  /** @param {Cell} cell */
  #annotate(cell) {
    const { desk, plan } = this;
    const note = (/** @type {string} */ kind, /** @type {(Node | string)[]} */ ...children) =>
      element("div", { className: `cf-page-note cf-page-${kind}` }, ...children);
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
