// The notice in which a pupil joins the live class, and hears how their line to it is.

import { button, element } from "./dom.js";
import { newId, tidyName } from "./journal.js";
import { Denial } from "./uplink.js";

/** @import { Bar } from "./bar.js" */
/** @import { Classroom } from "./classroom.js" */
/** @import { Child } from "./dom.js" */
/** @typedef {"code" | "pick" | "type" | "whose" | "taken" | "unlisted" | "later"} Step */

/** @param {string} one @param {string} other */
const isSame = (one, other) => !tidyName(one).localeCompare(tidyName(other), "en", { sensitivity: "base" });

export class Joining {
  #code = element("input", { type: "text", size: 9, maxLength: 20, autocapitalize: "characters" });
  #typed = element("input", { type: "text", size: 16, maxLength: 40 });
  #picked = element("select");
  #labels = [this.#code, this.#picked, this.#typed].map((field, n) =>
    element("label", {}, n ? "Your name " : "Class code ", field),
  );
  /** @type {Step} */
  #step = "code";
  /** Nothing until the code has been accepted. @type {string[] | null} */
  #roster = null;
  #name = "";
  #problem = "";
  #isBusy = false;

  /** @param {Classroom} classroom @param {Bar} bar @param {() => void} refresh */
  constructor(classroom, bar, refresh) {
    this.classroom = classroom;
    this.seat = classroom.seat;
    this.bar = bar;
    this.refresh = refresh;
    for (const field of [this.#code, this.#typed]) {
      Object.assign(field, { autocomplete: "off", spellcheck: false });
      field.onkeydown = ({ key }) => void (key === "Enter" && this.#next());
    }
    this.#picked.className = "cf-page-button";
    // The QR code's link leaves the code here.
    this.#code.value = /\bchickenfoot-code=(\w+)/.exec(document.cookie)?.[1] ?? "";
    if (this.#code.value) queueMicrotask(() => void this.#next());
  }

  /** Ask afresh, with nothing left of the last pupil's choices. */
  restart() {
    if (this.#isBusy) return; // It is joining that has changed the seat.
    this.#typed.value = this.#picked.value = this.#problem = "";
    this.#step = this.#firstStep;
  }

  /** What the bar should say in place of "Saved", if anything. */
  get status() {
    const { hasJoined, trouble, line } = this.classroom;
    if (!hasJoined || !line) return "";
    if (trouble || line.problem) return "Not sent yet";
    return line.isBehind ? "Sending…" : "✓ Sent";
  }

  /** For the menu, once the notice has been put off. */
  get reminder() {
    return this.#step === "later" && !this.classroom.pass && button("Join the class", () => this.#back());
  }

  /** @param {boolean} isSeated Is it known who is working? @param {HTMLElement} download */
  show(isSeated, download) {
    const { pass, trouble, line, hasJoined } = this.classroom;
    const [words, ...controls] = isSeated && !hasJoined ? this.#asking() : [""];
    this.bar.notice("join", words, this.#problem ? "warning" : "calm", ...controls);
    const refused = line?.problem && `Some of your work cannot be sent to your teacher. ${line.problem}`;
    const later = `${trouble} Your work will be sent when it can be.`;
    const news = refused ? `${refused} Download it, and hand the file in.` : pass && trouble ? later : "";
    this.bar.notice("line", news, refused ? "warning" : "calm", download);
  }

  /** @returns {[string, ...Child[]]} */
  #asking() {
    const { classroom, seat } = this;
    const { pass } = classroom;
    if (pass) {
      return [
        `Ask your teacher to let you in as ${pass.name}. Your number is ${pass.number}.`,
        button("Cancel", () => classroom.giveUp()),
      ];
    }
    const out = classroom.turnedAway.has(seat.pupil) && "Your teacher has not let you in, or has taken you out.";
    const lead = this.#problem || out || "Join the class, so that your teacher gets your work.";
    const go = (/** @type {string} */ label) => button(label, () => void this.#next(), true);
    const later = button("Not now", () => this.#turn("later"));
    const back = button("Back", () => this.#back());
    const ask = (/** @type {string} */ label) => button(label, () => void this.#join(true), true);
    const [code, picked, typed] = this.#labels;
    switch (this.#step) {
      case "code":
        return [lead, code, go("Next"), later];
      case "pick": {
        const unlisted = button("I am not on the list", () => this.#turn("type"));
        return [lead, picked, go("Join"), unlisted, later];
      }
      case "type":
        return [lead, typed, go("Join"), this.#roster?.length ? back : later];
      case "whose":
        return [
          `The work here is ${seat.name}'s. Is it yours, ${this.#name}?`,
          button("No: start my own", () => void this.#join(false, true), true),
          button("Yes, it is mine", () => void this.#join(false)),
          back,
        ];
      case "taken":
        return [
          `${this.#name} has joined already. If that is you, your teacher can bring your work here.`,
          ask("It is me: ask my teacher"),
          button("I am somebody else", () => this.#back()),
        ];
      case "unlisted":
        return [`${this.#name} is not on the list.`, ask("Ask my teacher to let me in"), back];
      default:
        return [""];
    }
  }

  get #firstStep() {
    return !this.#roster ? "code" : this.#roster.length ? "pick" : "type";
  }

  #back = () => this.#turn(this.#firstStep);

  /** @param {Step} step */
  #turn(step, problem = "") {
    [this.#step, this.#problem] = [step, problem];
    this.refresh();
    [this.#code, this.#typed, this.#picked].find((field) => field.isConnected)?.focus();
  }

  async #next() {
    const { seat } = this;
    if (this.#step === "code") {
      return this.#attempt(async () => {
        this.#roster = await this.classroom.roster(this.#code.value);
        const options = this.#roster.map((name) => new Option(name, name));
        this.#picked.replaceChildren(new Option("Choose…", ""), ...options);
        this.#back();
      });
    }
    this.#name = this.#step === "pick" ? this.#picked.value : tidyName(this.#typed.value);
    if (!this.#name) return this.#turn(this.#step, "Give your name first.");
    if (seat.name && !isSame(seat.name, this.#name)) return this.#turn("whose");
    return this.#join(false);
  }

  /** @param {boolean} mayAsk */
  #join(mayAsk, isFresh = false) {
    return this.#attempt(async () => {
      if (isFresh) this.seat.take(newId());
      const { needs, name = "" } = await this.classroom.join(this.#code.value, this.#name, mayAsk);
      if (needs) this.#name = name;
      else this.#typed.value = this.#picked.value = "";
      this.#turn(needs ?? this.#firstStep);
    });
  }

  /** @param {() => Promise<void>} request */
  async #attempt(request) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await request();
    } catch (error) {
      const words = error instanceof Denial ? error.message : "The class is out of reach. Try again.";
      this.#turn(this.#step === "type" ? "type" : this.#firstStep, words);
    }
    this.#isBusy = false;
  }
}
