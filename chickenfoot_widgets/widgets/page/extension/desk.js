// The pupil's own controls: whose work this is, where it is saved, and taking it in and out.

import { button, download, element, say } from "./dom.js";
import { Joining } from "./joining.js";
import { handIn, latest, loads, newId, standing } from "./journal.js";
import { isSite } from "./site.js";

/** @import { Bar } from "./bar.js" */
/** @import { Classroom } from "./classroom.js" */
/** @import { Keeper } from "./keeper.js" */

const LARGEST_FILE = 4_000_000;
/** How many people are offered before "More names". */
const FEW = 4;

export class Desk {
  #status = element("span", { className: "cf-page-status" });
  #opener = button("", () => this.#toggleMenu());
  /** @type {HTMLInputElement} */
  #picker = element("input", { type: "file", accept: ".json,.txt", hidden: true });
  #isChoosing = false;
  #offered = FEW;
  /** @type {Joining | null} */
  #joining = null;
  /** The part of the lesson that is on the screen. */
  part = () => "";

  /** @param {NotebookPanel} panel @param {Bar} bar @param {Keeper} keeper
   * @param {Classroom | null} classroom */
  constructor(panel, bar, keeper, classroom) {
    this.panel = panel;
    this.bar = bar;
    this.keeper = keeper;
    this.seat = keeper.seat;
    this.classroom = classroom;
    if (classroom) this.#attend(classroom);
    bar.middle.append(this.#status, this.#opener, this.#picker);
    this.#picker.onchange = () => void this.#load();
    keeper.onChange.add(() => this.refresh());
    keeper.stops.push(this.seat.onChange.add(() => this.#closeAll()));
    panel.node.addEventListener("chickenfoot", (/** @type {CustomEvent} */ event) => {
      const { say: request, lesson = keeper.lesson, key, text, name } = event.detail;
      // A box from a lesson of another course is left to the kernel.
      if (event.detail.course !== this.seat.copy.course) return;
      event.preventDefault();
      if (name) this.seat.rename(lesson, name);
      if (request === "draft") this.seat.add(lesson, { kind: "draft", key, text });
      if (request === "download") this.download(lesson);
      if (request === "load") this.#picker.click();
    });
  }

  /** @param {Classroom} classroom */
  #attend(classroom) {
    const { keeper, panel } = this;
    const joining = (this.#joining = new Joining(classroom, this.bar, () => this.refresh()));
    const locate = () => (panel.isVisible ? { lesson: keeper.lesson, part: this.part() } : null);
    classroom.locators.add(locate);
    keeper.stops.push(
      () => void classroom.locators.delete(locate),
      classroom.onChange.add(() => keeper.onChange.tell()),
      this.seat.onChange.add(() => joining.restart()),
    );
  }

  refresh() {
    const { keeper, seat, bar } = this;
    if (!keeper.isNeeded) return;
    bar.show();
    this.panel.node.toggleAttribute("data-cf-keeper", true);
    const isAsking = !seat.pupil && keeper.people.length > 0;
    this.panel.node.toggleAttribute("data-cf-asking", isAsking);
    this.#askWho(isAsking || this.#isChoosing);
    this.#joining?.show(!isAsking && !this.#isChoosing, this.downloadButton());
    say(this.#opener, `${seat.name || "My work"} ▾`);
    this.#opener.hidden = isAsking;
    this.#opener.ariaExpanded = `${bar.isShowing("menu")}`;

    const hasWork = seat.copy.lessons(seat.pupil).length > 0;
    const inBrowser = seat.copy.holds(seat.pupil);
    const inFile = !isSite && keeper.channel.isOpen && !keeper.fileTrouble;
    const alone = isSite ? "✓ Saved in this browser" : "Saved in this browser only";
    const place = inBrowser ? alone : "Saved in a file only";
    const status = inBrowser && inFile ? "✓ Saved" : inBrowser || inFile ? place : "Not saved";
    say(this.#status, this.#joining?.status || (hasWork ? status : ""));
    const troubles = [
      !inBrowser && "This browser is not keeping your work: its storage is full or switched off.",
      keeper.fileTrouble && `Your work could not be saved beside the lesson (${keeper.fileTrouble})`,
    ].filter(Boolean);
    const warning = troubles.length ? `${troubles.join(" ")} Download it before you leave.` : "";
    bar.notice("storage", warning, "warning", this.downloadButton());
  }

  downloadButton = () => button("Download my work", () => this.download());

  /** Save a hand-in from the browser's copy, so that it needs no kernel. */
  download(lesson = this.keeper.lesson, needsName = true) {
    const { seat, bar } = this;
    if (!seat.pupil && this.keeper.people.length) return this.drawAttention();
    if (needsName && !seat.name) {
      const field = this.#nameField(() => this.download(lesson, false));
      const go = button("Download", () => this.download(lesson, false), true);
      bar.notice("download", "Type your name, so that the file is known to be yours.", "calm", field, go);
      return field.querySelector("input")?.focus();
    }
    if (!seat.pupil) seat.take(newId());
    seat.sign(lesson);
    const [file, text] = handIn(lesson, seat.pupil, seat.events(lesson), seat.copy.course);
    download(file, text);
    this.#tell("download", `Look for ${file} in your downloads.`);
  }

  /** Show where the question is that must be answered first. */
  drawAttention() {
    const notice = this.panel.node.querySelector(".cf-page-notice");
    notice?.animate({ filter: ["none", "invert(0.3)", "none"] }, 500);
    notice?.querySelector("button")?.focus();
  }

  /** @param {boolean} isOn */
  #askWho(isOn) {
    const { seat } = this;
    const others = isOn ? this.keeper.people.filter(({ pupil }) => pupil !== seat.pupil) : [];
    const choices = others.slice(0, this.#offered).map((one) => {
      const isTwin = others.some((other) => other !== one && other.name === one.name);
      const day = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
      const when = new Date(one.time).toLocaleString([], /** @type {object} */ (day));
      const named = `Carry on as ${one.name}${isTwin ? ` (${when})` : ""}`;
      const label = one.name ? named : `Carry on with the work of ${when}`;
      return button(label, () => seat.take(one.pupil), true);
    });
    const more = () => ((this.#offered = Infinity), this.refresh());
    this.bar.notice(
      "who",
      isOn ? "Who is working?" : "",
      "calm",
      ...choices,
      others.length > this.#offered && button("More names", more),
      button("Start fresh", () => seat.take(newId())),
      this.#isChoosing && button("Cancel", () => this.#closeAll()),
    );
  }

  #toggleMenu() {
    const { seat, bar, keeper } = this;
    const wasOpen = bar.isShowing("menu");
    this.#closeAll();
    if (wasOpen) return;
    const change = () => (this.#closeAll(), (this.#isChoosing = true), this.refresh());
    const [load] = loads(seat.events(keeper.lesson)).slice(-1);
    bar.notice(
      "menu",
      "Your work is saved as you go.",
      "calm",
      this.#nameField(() => this.#closeAll()),
      this.downloadButton(),
      button("Load a file", () => this.#picker.click()),
      load && button(`Take out ${whose(load.text)} file`, () => this.#unload(keeper.lesson, load)),
      this.#joining?.reminder,
      button("I am somebody else", change),
      button("Remove my work", () => this.#askToRemove()),
    );
    this.refresh();
  }

  /** @param {() => void} onEnter */
  #nameField(onEnter) {
    const field = element("input", { type: "text", value: this.seat.name, maxLength: 40, size: 14 });
    const keep = () => this.seat.rename(this.keeper.lesson, field.value);
    field.disabled = Boolean(this.seat.fixedName());
    field.onchange = keep;
    field.onkeydown = ({ key }) => void (key === "Enter" && (keep(), onEnter()));
    return element("label", {}, "Your name ", field);
  }

  #askToRemove() {
    const { pupil, name, copy } = this.seat;
    const remove = () => {
      copy.remove(pupil);
      const later = "It is removed from this browser, and its files go when the lesson next runs.";
      this.#tell("remove", isSite || this.keeper.channel.isOpen ? "The work is removed." : later);
    };
    const { hasJoined, line } = this.classroom ?? {};
    const isSent = hasJoined && !line?.unsent.length && !line?.problem;
    const wayBack = isSent
      ? "Your teacher has all of it, and can let you back in."
      : `${hasJoined ? "Not all of it has reached your teacher. " : ""}Only a file that you have downloaded can bring it back.`;
    this.#closeAll();
    this.bar.notice(
      "remove",
      `Remove ${name ? `${name}'s` : "your"} work, in every lesson, from this computer? ${wayBack}`,
      "warning",
      button("Keep it", () => this.#closeAll(), true),
      this.downloadButton(),
      button("Remove it", remove),
    );
  }

  async #load() {
    const { seat, keeper } = this;
    const [file] = this.#picker.files ?? [];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
    this.#picker.value = "";
    this.#closeAll();
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const read = await keeper.channel.ask({ say: "read", content });
    if (!read?.events) {
      const cause = read?.problem ?? "Try again when the page is running.";
      return this.#tell("load", `${file.name} was not loaded, and nothing has changed. ${cause}`);
    }
    /** @type {{lesson: number, events: WorkEvent[]}} */
    const { lesson, events } = read;
    // The id of a version 1 file is made from its name, which two pupils may share.
    const pupil = read.pupil.startsWith("v1-") ? newId() : read.pupil;
    const name = latest(events, "name") ?? "";
    const where = lesson === keeper.lesson ? "" : ` It is waiting in ${placeOf(lesson)}.`;
    if (pupil === seat.pupil) {
      seat.copy.merge(pupil, lesson, events);
      return this.#tell("load", `All that was in ${file.name} is now here too.${where}`);
    }

    const carryOn = () => {
      const [before, wasKnown] = [seat.pupil, keeper.people.some((one) => one.pupil === pupil)];
      seat.copy.merge(pupil, lesson, events);
      seat.take(pupil);
      const undo = () => {
        const isUntouched = seat.copy.person(pupil).time <= (events.at(-1)?.time ?? 0);
        seat.take(before || newId());
        if (!wasKnown && isUntouched) seat.copy.remove(pupil);
      };
      this.#tell("load", `This is now ${whose(name)} work.${where}`, button("Undo", undo));
    };
    const add = () => {
      const theirs = standing(events).filter(({ kind }) => kind !== "name");
      seat.add(lesson, { kind: "load", text: name, events: theirs });
      const [load] = loads(seat.events(lesson)).slice(-1);
      const undo = button("Undo", () => this.#unload(lesson, load));
      this.#tell("load", `The answers in ${file.name} are added to yours.${where}`, undo);
    };
    const hasWork = standing(seat.events(lesson)).some(({ kind }) => kind !== "name");
    this.bar.notice(
      "load",
      `${file.name} is ${whose(name)} work${seat.name ? `, and you are ${seat.name} here` : ""}. ` +
        "Nothing has changed yet.",
      "warning",
      button(name ? `Carry on as ${name}` : "Carry on with that work", carryOn),
      (hasWork || Boolean(seat.name)) && button("It is mine: add it to my work", add),
      button("Cancel", () => this.#closeAll(), true),
    );
  }

  /** @param {number} lesson @param {WorkEvent} load */
  #unload(lesson, load) {
    this.seat.add(lesson, { kind: "unload", key: load.id });
    this.#closeAll();
    this.#tell("load", "The file is taken out again, and your own work is as it was.");
  }

  /** @param {string} topic @param {string} words @param {HTMLElement[]} controls */
  #tell(topic, words, ...controls) {
    this.bar.notice(topic, words, "calm", ...controls, button("OK", () => this.bar.notice(topic)));
  }

  #closeAll() {
    for (const topic of ["menu", "download", "load", "remove"]) this.bar.notice(topic);
    [this.#isChoosing, this.#offered] = [false, FEW];
    this.refresh();
  }
}

const whose = (name = "") => (name ? `${name}'s` : "somebody's");

/** @param {number} lesson */
const placeOf = (lesson) => (lesson ? `lesson ${lesson}` : "the notebook that it came from");
