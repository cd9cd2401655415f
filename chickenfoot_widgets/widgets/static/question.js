// An exercise or a prediction.
// @ts-nocheck

import { button, fill, h, panel, redraw, say, set } from "./panel.js";
import { card, dataTable, figure, inline, INPUTS, prose } from "./question-inputs.js";

const SIGNS = { right: "✓", written: "✓", wrong: "✗", unclear: "?", "not tried": "–" };

function verdictView({ status, message, picture }) {
  const sign = h("span.cf-sign", { role: "img", "aria-label": status }, SIGNS[status]);
  return h(
    "div.cf-verdict",
    { "data-status": status },
    sign,
    h("div.cf-stack", {}, prose(message), figure(picture)),
  );
}

function lockView({ locked, response }) {
  if (!locked) return null;
  const text = response
    ? "Locked in. Read on to see how close you were."
    : "You skipped this prediction.";
  return verdictView({
    status: response ? "written" : "not tried",
    message: [["paragraph", [["plain", text]]]],
  });
}

function solutionView({ truth, worked }) {
  const title = h(
    "p",
    {},
    h("strong", {}, truth.length ? "Answer: " : "One good answer"),
    inline(truth),
  );
  return h("div.cf-note.cf-solution", {}, title, prose(worked));
}

function questionBox(root, act, { mode, asked }) {
  const { kind, instruction } = asked.input;
  const isGuess = mode === "prediction";
  const feedback = h("div", { role: "status" });
  const help = h("div.cf-stack", { "aria-live": "polite" });
  let isLocked = false;
  let response = null;
  let checked = "";

  const submit = ({ isLeaving } = {}) => {
    if (!isLocked && !(isGuess && isLeaving)) act("answer", { response: input.get() });
  };
  // A tick must not stay beside an answer that it was not given for.
  const edited = () => void (feedback.hidden = !isLocked && input.get().trim() !== checked);
  const input = INPUTS[kind](asked.input, { submit, edited });
  const fields = h("fieldset", { "aria-label": asked.label }, input.node);
  const verb = isGuess ? "Lock in my guess" : kind === "writing" ? "Keep my answer" : "Check";
  const main = button(verb, () => submit(), {
    class: "cf-button cf-main",
    hidden: kind === "code",
  });
  const isOff = (node) => node.getAttribute("aria-disabled") === "true";
  const hint = button("Hint", () => isOff(hint) || act("hint"));
  const solve = button(kind === "writing" ? "Show a good answer" : "Show the solution", () =>
    act("solution"),
  );
  const how =
    isGuess && kind === "number" ? `A rough guess is fine. ${asked.input.format}` : instruction;

  card(root, mode);
  set(root.parentNode, { "aria-label": asked.label });
  fill(
    root,
    h(
      "p.cf-title",
      {},
      h("strong", {}, asked.label),
      asked.tier && h("span.cf-tier", {}, asked.tier),
    ),
    prose(asked.prompt),
    dataTable(asked.table),
    figure(asked.picture),
    input.node && fields,
    how && h("p.cf-aside", {}, how),
    h("div.cf-row", {}, main, !isGuess && [hint, solve]),
    feedback,
    help,
  );

  return (shown) => {
    if (shown.response !== response) {
      input.put((response = shown.response));
      checked = input.get().trim();
    }
    isLocked = Boolean(shown.locked);
    edited();
    if (isGuess) {
      if (shown.locked && fields.contains(document.activeElement))
        main.focus({ preventScroll: true });
      fields.disabled = isLocked;
      set(main, { "aria-disabled": isLocked });
      return redraw(feedback, [shown.locked, response], () => lockView(shown));
    }
    redraw(feedback, shown.verdict, () => verdictView(shown.verdict));
    set(hint, {
      hidden: !shown.hints.length && !shown.hintsLeft,
      "aria-disabled": !shown.hintsLeft,
    });
    say(hint, !shown.hints.length ? "Hint" : shown.hintsLeft ? "Another hint" : "No more hints");
    set(solve, { "aria-disabled": Boolean(shown.solution) });
    const hintView = (text, n) =>
      h("div.cf-note", {}, h("strong", {}, `Hint ${n + 1}`), prose(text));
    redraw(help, [shown.earlierCode, shown.hints, shown.solution], () => [
      shown.earlierCode
        ? h(
            "div.cf-note",
            {},
            h("strong", {}, "The function that you wrote earlier"),
            h("pre", {}, shown.earlierCode),
          )
        : null,
      shown.hints.map(hintView),
      shown.solution && solutionView(shown.solution),
    ]);
  };
}

export default panel("Question", ({ root, act }) => {
  let update;
  return (shown) => (update ??= questionBox(root, act, shown))(shown);
});
