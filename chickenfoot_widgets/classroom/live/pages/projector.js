// The page for the wall. It is never sent a name.

import { byId, counted, isLocal, press, show, spaced, tag, write } from "./elements.js";
import { closingIn, numberLine, optionStacks, percent } from "./plots.js";
import { setSwitch, watch } from "./watch.js";

/** @import { Size } from "./plots.js" */
/**
 * @typedef {object} Slide
 * @property {string} label
 * @property {string} title
 * @property {string} caption
 * @property {unknown} facts What the picture is drawn from.
 * @property {(size: Size) => Element} picture
 * @property {[label: string, key: string, state: string][]} actions The last is the main one.
 */

let chosen = sessionStorage.getItem("slide") ?? "Join";
let address = 0;
/** @type {Slide[]} */
let slides = [];
let lesson = 0;

/** @param {Projected} shown @param {Invitation} invitation @returns {Slide} */
function joining({ code, present }, { links }) {
  const picture = () => {
    const { link, qr } = links[address % links.length];
    const image = Object.assign(new Image(), { src: qr, alt: "A QR code for the address and the code" });
    const other = links.length > 1 && press("Try another address", () => (address++, draw()));
    const words = ["Go to", tag("strong", link), "Class code", tag("strong.code", spaced(code))];
    return tag("div.join", tag("div", ...words, other), image);
  };
  const alone = " Only this computer can reach this address. For the room, add --host 0.0.0.0";
  const caption = `${counted(present, "pupil")} here.${isLocal(links[0].link) ? alone : ""}`;
  const title = "Open a lesson, and join the class";
  return { label: "Join", title, caption, facts: [code, links], picture, actions: [] };
}

/** @param {Guesses} facts @returns {Slide} */
function guessing(facts) {
  const { key, label, prompt, count, kind, truth } = facts;
  const answer = truth && kind === "options" ? ` The answer: ${truth.replace(/\.$/, "")}.` : "";
  const held = facts.switch === "held" ? " The answer is held." : "";
  /** @type {Record<string, Slide["actions"]>} */
  const actions = {
    "": [["Hold", key, "held"], ["Reveal", key, "shown"]],
    held: [["Reveal", key, "shown"]],
    shown: [["Hide the answer", key, ""]],
  };
  return {
    label,
    title: prompt,
    caption: `${counted(count, "guess", "guesses")}.${held}${answer}`,
    facts,
    picture: (size) => (kind === "options" ? optionStacks : numberLine)(facts, size),
    actions: actions[facts.switch],
  };
}

/** @param {Pooled} facts @returns {Slide} */
function pooling(facts) {
  const { label, what, steps, leftOut, theory, theoryLabel } = facts;
  const [, successes, tries = 0, low = 0, high = 0] = steps.at(-1) ?? [];
  const found =
    `${counted(steps.length, "result")}: ${successes} of ${tries}. ` +
    `The 95% margin runs from ${percent(low)} to ${percent(high)}.`;
  const omitted = leftOut ? ` Left out: ${leftOut} with far too many tries.` : "";
  const verb = theory == null ? "Show" : "Hide";
  return {
    label,
    title: `How often: ${what}`,
    caption: (tries ? found : "Type your result into the lesson’s tally.") + omitted,
    facts,
    picture: (size) => closingIn(facts, size),
    actions: [[`${verb} ${theoryLabel.toLowerCase()}`, "/theory", theory == null ? "on" : ""]],
  };
}

/** @param {string} label */
function turnTo(label) {
  sessionStorage.setItem("slide", (chosen = label));
  draw();
}

function draw() {
  const slide = slides.find(({ label }) => label === chosen) ?? slides[0];
  if (!slide) return;
  show(byId("slides"), [slides.map(({ label }) => label), slide.label], () =>
    slides.map(({ label }) =>
      Object.assign(press(label, () => turnTo(label)), { ariaPressed: `${label === slide.label}` }),
    ),
  );
  write(byId("title"), slide.title);
  write(byId("caption"), slide.caption);
  show(byId("actions"), [lesson, slide.actions], () =>
    slide.actions.map(([label, key, state], n) =>
      press(label, () => setSwitch(lesson, key, state), n === slide.actions.length - 1 ? "main" : ""),
    ),
  );
  const { clientWidth: width, clientHeight: height } = byId("picture");
  const size = { width, height, em: parseFloat(getComputedStyle(document.body).fontSize) };
  show(byId("picture"), [slide.facts, size, address], () => [slide.picture(size)]);
}

new ResizeObserver(draw).observe(byId("picture"));
addEventListener("keydown", ({ key, target }) => {
  const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[key];
  const next = step && slides[Math.max(0, slides.findIndex(({ label }) => label === chosen)) + step];
  if (next && !(target instanceof HTMLSelectElement)) turnTo(next.label);
});

void watch((/** @type {Projected} */ shown, invitation) => {
  lesson = shown.lesson;
  slides = [joining(shown, invitation), ...shown.predictions.map(guessing), ...shown.tallies.map(pooling)];
  draw();
});
