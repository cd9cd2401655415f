// A cell that the pupil is asked to change. Its text is part of their work, not of the notebook.

import { button, element, say } from "./dom.js";
import { latest } from "./journal.js";
import { ownName, source } from "./runner.js";

/** @import { Runner } from "./runner.js" */

export class OwnCode {
  #note = element("span", { className: "cf-page-status" });
  #run = button("Run", () => this.runOrStop(), true);
  #reset = button("Start again", () => this.#startAgain());
  /** What "Start again" replaced, until something else is typed. */
  #replaced = "";
  #isPutting = false;

  /** @param {Cell} cell @param {Runner} runner */
  constructor(cell, runner) {
    this.cell = cell;
    this.runner = runner;
    this.seat = runner.keeper.seat;
    this.key = `${runner.plan.teacher ? "teacher/" : ""}${ownName(cell)}`;
    this.inFile = source(cell);
    cell.node.toggleAttribute("data-cf-yours", true);
    const tools = element("div", { className: "cf-page-tools" }, this.#run, this.#reset, this.#note);
    cell.node.querySelector(".jp-Cell-inputWrapper").after(tools);
    // At either end of the text an arrow key would leave the box, and typing would go nowhere.
    const stayInside = (/** @type {KeyboardEvent} */ event) => {
      const at = cell.editor.getOffsetAt(cell.editor.getCursorPosition());
      const isAtEnd = event.key === "ArrowUp" ? !at : event.key === "ArrowDown" && at === source(cell).length;
      if (isAtEnd && runner.isWanted()) event.stopPropagation();
    };
    cell.node.addEventListener("keydown", stayInside, true);
    cell.model.sharedModel.changed.connect((/** @type {unknown} */ _, /** @type {any} */ change) => {
      if (!change.sourceChange || this.#isPutting) return;
      this.#replaced = "";
      this.#keep(source(cell));
    });
  }

  /** Follow the work and the kernel. */
  refresh() {
    const { cell, runner } = this;
    const text = latest(this.seat.events(runner.plan.lesson), "code", this.key) ?? this.inFile;
    if (text !== source(cell)) {
      this.#isPutting = true;
      cell.model.sharedModel.setSource(text);
      if (runner.running !== cell) cell.model.outputs.clear();
      this.#isPutting = false;
    }
    const isLive = runner.state === "live";
    const isRunning = isLive && runner.running === cell;
    say(this.#run, isRunning ? "Stop" : "Run");
    say(this.#reset, this.#replaced ? "Undo start again" : "Start again");
    this.#run.disabled = !isLive || (Boolean(runner.running) && !isRunning);
    this.#reset.hidden = !this.#replaced && text === (runner.starters.get(cell) ?? text);
    const isUnrun = isLive && !isRunning && runner.ran.get(cell) !== text;
    const advice = isUnrun ? "Your code is saved. Press Run to try it." : "";
    const isStopped = runner.interrupted === cell;
    say(this.#note, isStopped ? "You stopped the code. Does a loop go on for ever?" : advice);
  }

  runOrStop() {
    if (this.runner.running === this.cell) void this.runner.interrupt();
    else void this.run();
  }

  /** Run the cell, after any of the pupil's earlier ones that it may need. */
  async run() {
    const { runner } = this;
    if (runner.state !== "live" || runner.running) return;
    const own = [...runner.starters.keys()];
    const earlier = own.slice(0, Math.max(0, own.indexOf(this.cell)));
    runner.keeper.flush();
    try {
      for (const cell of earlier) {
        if (runner.ran.get(cell) !== source(cell)) await runner.execute(cell);
      }
      await runner.execute(this.cell);
    } catch {
      // The kernel has stopped, and the bar says so.
    }
  }

  #startAgain() {
    const before = this.#replaced;
    this.#replaced = before ? "" : source(this.cell);
    this.#keep(before || (this.runner.starters.get(this.cell) ?? this.inFile));
  }

  /** @param {string} text */
  #keep(text) {
    this.seat.add(this.runner.plan.lesson, { kind: "code", key: this.key, text });
  }
}
