// A notebook shown as a page: no code, no menus, and running by itself.

import { button, fill, say } from "./dom.js";
import { guard } from "./guard.js";
import { Outline } from "./outline.js";
import { OwnCode } from "./own-code.js";
import { ownName, Runner, source, tags } from "./runner.js";
import { isSite } from "./site.js";

/** @import { Desk } from "./desk.js" */

const WIDGET = "application/vnd.jupyter.widget-view+json";
const START = "00-start.ipynb";
/** Milliseconds without any progress, after which we offer to start Python again. */
const STUCK = 20_000;
/** The same while a site fetches Python, which a whole class may be doing at once. */
const FETCHING = 60_000;

export class Page {
  isCodeShown = false;
  /** Has somebody changed the notebook itself? Running it, or the pupil's own code, is no change. */
  #isEdited = false;
  #switch = button("Show the code", () => this.showCode(!this.isCodeShown));
  /** @type {OwnCode[]} */
  #own = [];
  #stuckTimer = 0;
  #wasForeign = false;

  /**
   * @param {Application} app @param {(name: string) => Promise<any>} library
   * @param {Desk} desk @param {Plan} plan
   */
  constructor(app, library, desk, plan) {
    const { panel, keeper, bar } = desk;
    this.app = app;
    this.desk = desk;
    this.panel = panel;
    this.plan = plan;
    this.runner = new Runner(app, panel, keeper, plan, () => this.isOn);
    Object.assign(keeper, { isNeeded: true, lesson: plan.lesson });
    const settings = panel.content.notebookConfig;
    if (["full", "defer"].includes(settings.windowingMode)) {
      // In those modes, cells that are off the screen are not in the page at all.
      panel.content.notebookConfig = { ...settings, windowingMode: "none" };
    }
    this.#watchEdits();
    panel.content.widgets.forEach(withoutDeadWidgets);
    this.outline = new Outline(desk, plan);
    const home = button("Course", () => void this.#open(`${plan.teacher ? "../" : ""}${START}`));
    fill(bar.left, !plan.course && home, this.outline.node);
    fill(bar.right, this.#switch);
    this.#listen(library);
    this.showCode(false);
    void this.#dressCells();
  }

  get isOn() {
    const { currentWidget: current } = this.app.shell;
    const isBesideAnother = current !== this.panel && current?.isVisible;
    return !this.isCodeShown && this.panel.isVisible && !isBesideAnother;
  }

  /** @param {boolean} isShown */
  showCode(isShown) {
    const { runner } = this;
    this.isCodeShown = isShown;
    say(this.#switch, isShown ? "Hide the code" : "Show the code");
    if (!isShown) this.panel.content.widgets.forEach((/** @type {Cell} */ cell) => rendered(cell));
    const isChanged = (/** @type {Cell} */ cell) =>
      !runner.starters.has(cell) && runner.ran.get(cell) !== source(cell);
    const isStale = runner.state === "live" && runner.cells.some(isChanged);
    this.refresh();
    if (this.isOn && (isStale || runner.state === "foreign")) void runner.run();
    else void runner.look();
  }

  refresh() {
    const { panel, runner } = this;
    if (panel.isDisposed) return;
    if (runner.state === "foreign" && !this.isCodeShown && !this.#wasForeign) {
      this.#wasForeign = true;
      return this.showCode(true);
    }
    this.#wasForeign &&= runner.state === "foreign";
    if (panel.node.hasAttribute("data-cf-page") !== this.isOn) {
      panel.node.toggleAttribute("data-cf-page", this.isOn);
      // JupyterLab measured the toolbar and the bar while the page's styles held them.
      panel.contentHeader.fit();
      panel.fit();
    }
    panel.node.dataset.cfState = runner.state;
    const cell = runner.running;
    // While a cell runs it keeps its height, so that the text under it does not jump.
    if (cell && !cell.node.hasAttribute("data-cf-running")) {
      cell.node.style.setProperty("--cf-height", `${cell.node.offsetHeight}px`);
    }
    for (const one of runner.cells) one.node.toggleAttribute("data-cf-running", one === cell);
    this.desk.refresh();
    this.outline.refresh();
    this.#own.forEach((own) => own.refresh());
    this.#explain();
  }

  /** Say in plain words why the page is not running, and offer what might help. */
  #explain() {
    const { runner, desk } = this;
    const again = (/** @type {string} */ label) => button(label, () => void runner.restart(), true);
    /** @type {(words?: string, ...controls: (HTMLElement | false)[]) => void} */
    const warn = (words, ...controls) => desk.bar.notice("kernel", words, "warning", ...controls);
    const kept = desk.seat.copy.holds(desk.seat.pupil) ? "Your work is safe in this browser." : "";
    if (runner.state === "foreign") {
      const allow = () => ((runner.isAllowed = true), this.showCode(false));
      warn(
        "This notebook has not been run, because its code is not the same as any lesson of the kit's.",
        runner.hasOriginal && button("Put the lesson back as it was", () => this.#putBack(), true),
        button("I trust it: run it", allow),
      );
    } else if (this.isCodeShown) warn();
    else if (runner.state === "broken") {
      const advice = isSite ? "Tell your teacher." : "Ask your teacher to run “chickenfoot doctor”.";
      warn(`The lesson cannot start. ${advice} (${runner.reason})`, again("Try again"));
    } else if (runner.state === "replaced") {
      warn(`This lesson is now running in another tab. ${kept}`, again("Use it here"));
    } else if (runner.state === "unreachable") {
      warn(
        `The computer that runs this lesson is not answering. ${kept} The page will carry on if it ` +
          "comes back. If not, download your work, and open the lesson's link again.",
        desk.downloadButton(),
      );
    } else if (runner.state === "stopped" && runner.interrupted) {
      warn(`Python is starting again, to stop your code. ${kept}`, again("Reload the page"));
    } else if (runner.state === "stopped") {
      const next = runner.isTired ? "It keeps stopping." : "It will start again by itself.";
      const words = `Python, which runs this lesson, has stopped. ${kept} ${next}`;
      warn(words, again("Start it now"), desk.downloadButton());
    } else warn();
  }

  /** @param {(name: string) => Promise<any>} library */
  #listen(library) {
    const { app, panel, runner, desk } = this;
    const { keeper, seat } = desk;
    const closing = new AbortController();
    const { signal } = closing;
    const shown = () => (this.refresh(), void runner.look());
    app.shell.currentChanged?.connect(shown);
    new MutationObserver(shown).observe(panel.node, { attributeFilter: ["class"] });
    panel.disposed.connect(() => (closing.abort(), app.shell.currentChanged?.disconnect(shown)));
    keeper.onChange.add(() => this.refresh());
    runner.onChange.add(() => (this.refresh(), this.#mindStuck()));
    // The last pupil's sliders and switches must not be left for the next.
    keeper.stops.push(seat.onChange.add((before) => before && this.isOn && void runner.run()));
    for (const type of ["pointermove", "pointerdown", "keydown", "wheel"]) {
      addEventListener(type, () => runner.notice(), { capture: true, passive: true, signal });
    }
    addEventListener("pagehide", () => this.#leave(), { signal });
    guard(
      {
        isOn: () => this.isOn,
        isBarred: (target) => this.#isBarred(target),
        run: (target) => void this.#own.find(({ cell }) => cell.node.contains(target))?.run(),
        save: () => keeper.flush(),
        follow: (link) => this.#follow(link),
      },
      signal,
    );
    // JupyterLab's own words about a lost kernel or server would cover ours.
    void library("@jupyterlab/apputils").then(({ Dialog }) => {
      const dismiss = (/** @type {unknown} */ _, /** @type {any} */ dialog) => {
        const isExplained = runner.state !== "broken" && !runner.session.hasNoKernel;
        const isDown = ["stopped", "unreachable"].includes(runner.state);
        if (this.isOn && (isDown || (isExplained && !keeper.channel.isOpen))) {
          setTimeout(() => dialog.reject());
        }
      };
      Dialog.tracker.widgetAdded.connect(dismiss);
      panel.disposed.connect(() => Dialog.tracker.widgetAdded.disconnect(dismiss));
    });
  }

  /** Nothing may be typed or clicked that would go nowhere, or into the wrong pupil's work.
   * @param {Element} target */
  #isBarred(target) {
    const { desk, runner } = this;
    if (!target.closest(".cf, .cm-editor, .cf-page-tools, .cf-page-more")) return false;
    const isDown = !["starting", "live"].includes(runner.state);
    const needsKernel = target.closest(".cf") && !target.closest(".cf-question");
    const isBarred = this.panel.node.hasAttribute("data-cf-asking") || (isDown && needsKernel);
    if (isBarred) desk.drawAttention();
    return Boolean(isBarred);
  }

  /** A kernel may still be busy with a loop that the pupil started before a reload. */
  #mindStuck() {
    const { runner, desk } = this;
    clearTimeout(this.#stuckTimer);
    desk.bar.notice("stuck");
    if (runner.state !== "starting" && !runner.running) return;
    const offer = () => {
      const restart = button("Start Python again", () => void runner.restart());
      desk.bar.notice("stuck", "This is taking a long time. You may wait, or:", "calm", restart);
    };
    this.#stuckTimer = setTimeout(offer, isSite && !runner.running ? FETCHING : STUCK);
  }

  async #dressCells() {
    const { panel, app } = this;
    for (const cell of panel.content.widgets) {
      await cell.ready;
      if (ownName(cell)) this.#own.push(new OwnCode(cell, this.runner));
      cell.renderedChanged?.connect(() => this.isOn && setTimeout(() => rendered(cell)));
      const beside = tags(cell).find((tag) => tag.startsWith("beside:"));
      const needed = tags(cell).includes("teachers-folder") ? "teachers" : beside?.split(":")[1];
      if (needed) {
        cell.node.toggleAttribute("data-cf-plain", true);
        const found = app.serviceManager.contents.get(this.#path(needed), { content: false });
        found.then(() => cell.node.removeAttribute("data-cf-plain")).catch(() => null);
      }
    }
    // Text is rendered a little later, and the progress goes beside its links.
    new MutationObserver(() => this.plan.course && this.outline.refresh()).observe(
      panel.content.node,
      { childList: true, subtree: true },
    );
    this.refresh();
  }

  /** The notebook's file is left as it came unless somebody edits it, so two tabs cannot quarrel
   * over it, and nobody is asked whether to save. */
  #watchEdits() {
    const { model, content } = this.panel;
    const shape = () =>
      JSON.stringify(content.widgets.map((/** @type {Cell} */ c) => ownName(c) ?? source(c)));
    let saved = shape();
    const judge = () => {
      if (this.panel.isDisposed) return;
      this.#isEdited = shape() !== saved;
      if (model.dirty && !this.#isEdited) model.dirty = false;
    };
    model.stateChanged.connect(() => queueMicrotask(judge));
    this.panel.context.saveState.connect((/** @type {unknown} */ _, /** @type {string} */ state) => {
      if (state === "completed") saved = shape();
    });
    judge();
  }

  /** Replace a changed lesson with the kit's own. The changed one is kept as a copy. */
  async #putBack() {
    const { context } = this.panel;
    const { contents } = this.app.serviceManager;
    try {
      const content = isSite ? null : await this.runner.original();
      await context.save();
      await contents.copy(context.path, this.#path("."));
      // In a site, the browser's own copy is all that hides the original.
      if (isSite) await contents.delete(context.path);
      else await contents.save(context.path, { type: "notebook", format: "json", content });
      location.reload();
    } catch (error) {
      this.desk.bar.notice("put back", `The lesson could not be put back. ${error}`, "warning");
    }
  }

  /** @param {HTMLAnchorElement} link */
  #follow(link) {
    const files = `${this.app.serviceManager.serverSettings.baseUrl}files/`;
    const address = link.origin + link.pathname;
    // JupyterLite links to its own copy of a notebook that has been saved, and notes the path.
    const { path } = JSON.parse(link.dataset.commandlinkerArgs ?? "{}");
    if (isSite && /\.(ipynb|md)$/.test(path ?? "")) return void this.#open(`/${path}`), true;
    if (!address.startsWith(files) || !/\.(ipynb|md)$/.test(address)) return false;
    void this.#open(`/${decodeURIComponent(address.slice(files.length))}`);
    return true;
  }

  /** Go to another notebook as one goes to another page: this one closes, and frees its kernel.
   * @param {string} relative */
  async #open(relative) {
    const { app, panel } = this;
    const path = this.#path(relative);
    if (path.endsWith(".md") && isSite) {
      return void open(`${app.serviceManager.serverSettings.baseUrl}files/${encodeURI(path)}.html`);
    }
    try {
      await app.serviceManager.contents.get(path, { content: false });
    } catch {
      const ok = button("OK", () => this.desk.bar.notice("link"));
      return this.desk.bar.notice("link", `${path} cannot be found just now.`, "warning", ok);
    }
    if (path.endsWith(".md")) {
      return app.commands.execute("docmanager:open", { path, factory: "Markdown Preview" });
    }
    if (!this.#isEdited) {
      this.desk.keeper.flush();
      // The reply comes after the last of the work has been written.
      const written = this.desk.keeper.channel.ask({ say: "leave" });
      await Promise.race([written, new Promise((done) => setTimeout(done, 2000))]);
      this.isCodeShown = true;
      await panel.sessionContext.shutdown().catch(() => null);
    }
    if (app.name === "JupyterLab") {
      await app.commands.execute("docmanager:open", { path });
      if (!this.#isEdited) panel.dispose();
    } else {
      const address = path.split("/").map(encodeURIComponent).join("/");
      const { baseUrl } = app.serviceManager.serverSettings;
      location.assign(`${baseUrl}notebooks/${isSite ? "index.html?path=" : ""}${address}`);
    }
  }

  #leave() {
    this.desk.keeper.flush();
    void this.desk.keeper.channel.ask({ say: "leave" });
  }

  /** @param {string} relative A path from this notebook's folder, or with "/" from the server's. */
  #path(relative) {
    const folder = relative.startsWith("/") ? "" : this.panel.context.path.replace(/[^/]*$/, "");
    return this.app.serviceManager.contents.resolvePath(folder, relative.replace(/^\//, ""));
  }
}

/** @param {Cell} cell */
function rendered(cell) {
  if (cell.model.type === "markdown" && !cell.rendered) cell.rendered = true;
}

/** A widget saved from an earlier kernel could only say "model not found". Its still can be shown.
 * @param {Cell} cell */
function withoutDeadWidgets(cell) {
  /** @type {{data?: Record<string, unknown>}[]} */
  const outputs = cell.model.outputs?.toJSON() ?? [];
  if (!outputs.some(({ data }) => data?.[WIDGET])) return;
  outputs.forEach(({ data }) => delete data?.[WIDGET]);
  cell.model.outputs.fromJSON(outputs);
}
