// The bar above a notebook: a row of controls, and under it any notices.

import { element, fill } from "./dom.js";

/** @import { Child } from "./dom.js" */

export class Bar {
  /** The left of the row is the page's, the middle is the desk's, and the right is the page's. */
  left = element("div", { className: "cf-page-left" });
  middle = element("div", { className: "cf-page-group" });
  right = element("div", { className: "cf-page-group" });
  #notices = element("div");
  /** @type {Map<string, {node: HTMLElement, words: string}>} */
  #shown = new Map();
  #isShown = false;

  /** @param {NotebookPanel} panel @param {boolean} isLesson */
  constructor(panel, isLesson) {
    this.panel = panel;
    this.isLesson = isLesson;
  }

  /** Put the bar on the screen, if it is not there yet. */
  show() {
    if (this.#isShown) return;
    this.#isShown = true;
    const row = element("div", { className: "cf-page-row" }, this.left, this.middle, this.right);
    const about = { className: "cf-page-bar", role: "region", ariaLabel: "Your work" };
    const node = element("div", about, row, this.#notices);
    const { contentHeader } = this.panel;
    // The header is a box panel, which is a panel, which is a plain widget.
    const Widget = Object.getPrototypeOf(Object.getPrototypeOf(contentHeader.constructor));
    if (!this.isLesson) {
      // An ordinary notebook has room in its toolbar, and none to spare above a board.
      row.remove();
      this.middle.classList.add("cf-page-bar", "cf-page-compact");
      this.panel.toolbar.addItem("chickenfoot", new Widget({ node: this.middle }));
    }
    const holder = new Widget();
    holder.addClass("cf-page-holder");
    holder.node.append(node);
    contentHeader.addWidget(holder);
    // JupyterLab lays a panel out by arithmetic, so it has to be told how tall the bar has grown.
    new ResizeObserver(() => {
      holder.node.style.setProperty("--cf-bar", `${node.offsetHeight}px`);
      contentHeader.fit();
      this.panel.fit();
    }).observe(node);
  }

  /**
   * Say something until it is dismissed or said otherwise. With no words, dismiss it.
   * @param {string} topic
   * @param {"calm" | "warning"} [tone]
   * @param {Child[]} controls
   */
  notice(topic, words = "", tone = "calm", ...controls) {
    const print = [words, ...controls.map((one) => one instanceof Node && one.textContent)].join();
    const before = this.#shown.get(topic);
    if (before?.words === print) return;
    before?.node.remove();
    this.#shown.delete(topic);
    if (!words) return;
    const role = tone === "warning" ? "alert" : "status";
    const node = element("div", { className: `cf-page-notice cf-page-${tone}` });
    this.#notices.append(fill(node, element("p", { role }, words), ...controls));
    this.#shown.set(topic, { node, words: print });
  }

  /** @param {string} topic */
  isShowing = (topic) => this.#shown.has(topic);
}
