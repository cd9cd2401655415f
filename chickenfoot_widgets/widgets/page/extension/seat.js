// Who is sitting at this browser tab. All of a course's notebooks in it share the one pupil.

import { Listeners } from "./dom.js";
import { following, latest, newId, tidyName } from "./journal.js";

/** @import { BrowserCopy } from "./storage.js" */

/** Milliseconds. A tab that is reopened later than this may have somebody else in front of it. */
const SAME_SITTING = 45 * 60 * 1000;

export class Seat {
  /** The pupil's id, or nothing until we know who it is. */
  pupil = "";
  /** Told who was here before. @type {Listeners<[before: string]>} */
  onChange = new Listeners();
  /** In a live class, the name that the pupil has joined under. No other can be taken. */
  fixedName = () => "";

  /** @param {BrowserCopy} copy */
  constructor(copy) {
    this.copy = copy;
    try {
      const { pupil, time } = JSON.parse(sessionStorage.getItem(`${copy.prefix}seat`) ?? "{}");
      if (Date.now() - time < SAME_SITTING && !copy.removed.has(pupil)) this.pupil = pupil;
    } catch {
      // With no storage, a reload asks again.
    }
    copy.onRemoval.add((pupil) => pupil === this.pupil && this.take(newId()));
    copy.onEvents.add((pupil) => pupil === this.pupil && this.#remember());
  }

  get name() {
    return this.copy.person(this.pupil).name;
  }

  /** @param {number} lesson */
  events = (lesson) => this.copy.events(this.pupil, lesson);

  /** @param {string} pupil */
  take(pupil) {
    const before = this.pupil;
    if (pupil === before) return;
    this.copy.readmit(pupil);
    this.pupil = pupil;
    this.#remember();
    this.onChange.tell(before);
  }

  /** Record what the pupil has just done.
   * @param {number} lesson @param {Omit<WorkEvent, "id" | "time">} what */
  add(lesson, what) {
    if (!this.pupil) this.take(newId());
    this.copy.merge(this.pupil, lesson, [following(this.events(lesson), what)]);
    this.sign(lesson);
  }

  /** @param {number} lesson @param {string} typed */
  rename(lesson, typed) {
    const text = tidyName(this.fixedName() || typed);
    if (!text || text === this.name) return;
    if (!this.pupil) this.take(newId());
    const everything = this.copy.lessons(this.pupil).flatMap(this.events);
    const last = everything.sort((a, b) => a.time - b.time).slice(-1);
    this.copy.merge(this.pupil, lesson, [following(last, { kind: "name", text })]);
    this.copy.lessons(this.pupil).forEach((other) => this.sign(other));
  }

  /** Put the pupil's name on a lesson's work, since each lesson's file travels alone.
   * @param {number} lesson */
  sign(lesson) {
    const { name } = this;
    if (name && name !== latest(this.events(lesson), "name")) {
      const event = following(this.events(lesson), { kind: "name", text: name });
      this.copy.merge(this.pupil, lesson, [event]);
    }
  }

  #remember() {
    try {
      const sitting = JSON.stringify({ pupil: this.pupil, time: Date.now() });
      sessionStorage.setItem(`${this.copy.prefix}seat`, sitting);
    } catch {
      // As above.
    }
  }
}
