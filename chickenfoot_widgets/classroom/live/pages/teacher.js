// The teacher's page.

import { byId, counted, isLocal, press, show, spaced, tag, write } from "./elements.js";
import { act, setSwitch, watch } from "./watch.js";

/** @import { Part } from "./elements.js" */

/** Each state's sign and meaning. @type {Record<string, [string, string]>} */
const STATES = {
  right: ["✓", "right"],
  wrong: ["✗", "wrong so far"],
  guessed: ["●", "guessed"],
  written: ["✎", "written"],
  shown: ["S", "solution opened, or skipped"],
  late: ["S✓", "right after the solution"],
  begun: ["…", "begun"],
};
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {Map<string, HTMLElement>} */
const rows = new Map();
/** @type {Overview} */
let now;

/** @param {string} state */
function mark(state, wrong = 0) {
  const [sign, meaning] = STATES[state];
  const node = tag(`span.mark.${state}`, state === "wrong" && wrong > 1 ? sign + wrong : sign);
  return Object.assign(node, { role: "img", ariaLabel: meaning });
}

/** @param {string} title @param {Part[]} parts @param {HTMLElement} action */
function ask(title, parts, action) {
  const close = Object.assign(press("Close", () => dialog.close()), { autofocus: true });
  const heading = Object.assign(tag("h2", title), { id: "dialog-title" });
  dialog.close();
  dialog.replaceChildren(heading, ...tag("div", ...parts).childNodes, tag("div.row", action, close));
  dialog.showModal();
}

/** @param {string} id */
function openPupil(id) {
  const pupil = now.pupils.find((one) => one.id === id);
  if (!pupil) return;
  const lines = now.questions.map(({ label }, n) => {
    const [state, answer, wrong, hints] = pupil.cells[n] ?? ["", "", 0, 0];
    const notes = [wrong && `${wrong} wrong`, hints && counted(hints, "hint")].filter(Boolean);
    const cells = [state && mark(state), answer, notes.join(", ")];
    return tag("tr", tag("th", label), ...cells.map((cell) => tag("td", cell)));
  });
  const erase = () => (dialog.close(), act("delete_pupil", { id }));
  const warning =
    "Their work in every lesson, their bot and your marks for them go from this computer, for " +
    "good. Their own browser keeps its copy.";
  const confirm = () =>
    ask(`Delete ${pupil.name}?`, [tag("p", warning)], press("Delete", erase, "danger"));
  ask(pupil.name, [tag("table", ...lines)], press("Delete this pupil…", confirm, "danger"));
}

/** @param {LivePupil} pupil */
function whereabouts({ at }) {
  if (!at) return "Away";
  if (at.lesson === now.lesson) return at.part || "At the top";
  return at.lesson ? `Lesson ${at.lesson}` : "In no lesson";
}

function drawPupils() {
  const { pupils, questions, tally } = now;
  const hasBots = pupils.some(({ hasBot }) => hasBot);
  const here = pupils.filter(({ at }) => at);
  write(byId("pupils-title"), `${counted(pupils.length, "pupil")}, ${here.length} here now`);
  /** @type {Map<string, number>} */
  const parts = new Map();
  for (const place of here.map(whereabouts)) parts.set(place, (parts.get(place) ?? 0) + 1);
  const crowds = [...parts].sort((a, b) => b[1] - a[1]).map(([place, n]) => `${place}: ${n}`);
  const nobody = "Open the projector to show the room how to join.";
  write(byId("parts"), pupils.length ? crowds.slice(0, 8).join(" · ") : nobody);

  const labels = questions.map(({ label, prompt }) => [label, prompt]);
  show(byId("headings"), [labels, Boolean(tally), hasBots], () => {
    const short = labels.map(([label, prompt]) => {
      const sign = label.replace("Prediction", "P").replace(/Exercise (?=\d)| question| /g, "");
      return Object.assign(tag("th.cell", sign), { title: `${label}: ${prompt}` });
    });
    const last = [tally && tag("th", "Tally"), hasBots && tag("th", "Bot")];
    return [tag("tr", tag("th", "Name"), tag("th", "Where"), ...short, ...last)];
  });
  const body = byId("pupils");
  for (const [n, pupil] of pupils.entries()) {
    const row = rows.get(pupil.id) ?? tag("tr");
    rows.set(pupil.id, row);
    if (body.children[n] !== row) body.insertBefore(row, body.children[n] ?? null);
    row.className = pupil.stuck ? "stuck" : pupil.at ? "" : "away";
    show(row, [pupil, now.lesson, hasBots], () => [
      tag("th", press(pupil.name, () => openPupil(pupil.id), "name")),
      tag("td.where", whereabouts(pupil), pupil.isBehind && " (marking…)"),
      ...pupil.cells.map((cell) =>
        Object.assign(tag("td.cell", cell && mark(cell[0], cell[2])), { title: cell?.[1] ?? "" }),
      ),
      tally && tag("td.tally", pupil.tally.map((result) => result.join("/")).join(", ")),
      hasBots && tag("td", pupil.hasBot && "✓"),
    ]);
  }
  while (body.children.length > pupils.length) body.lastElementChild?.remove();
  write(byId("absent"), now.absent.length ? `Not joined: ${now.absent.join(", ")}` : "");
}

function drawRequests() {
  const { requests } = now;
  const isPlain = (/** @type {LiveRequest} */ one) =>
    !one.isNew && !one.isHere && !requests.some((it) => it !== one && it.name === one.name);
  const plain = requests.filter(isPlain);
  const approveAll = () => Promise.all(plain.map(({ id }) => act("approve", { id })));
  const refuseAll = () => Promise.all(requests.map(({ id }) => act("refuse", { id })));
  show(byId("requests"), requests, () => [
    ...requests.map(({ id, name, number, isNew, isHere }) => {
      const wish = isNew ? " is not on the roster, and asks to join." : " asks to use another computer.";
      const warning = isHere && tag("strong", " They are also working somewhere else right now.");
      const check = ` Their screen should show the number ${number}.`;
      return tag(
        "div.row",
        tag("p", tag("strong", tag("bdi", name)), wish, check, warning),
        press("Let in", () => act("approve", { id }), "main"),
        press("Refuse", () => act("refuse", { id })),
      );
    }),
    requests.length > 2 &&
      tag(
        "div.row",
        plain.length > 2 && press(`Let in the ${plain.length} who have only moved`, approveAll),
        press("Refuse all", refuseAll),
      ),
  ]);
}

function drawReveals() {
  const { lesson, tally } = now;
  const predictions = now.questions.filter(({ isPrediction }) => isPrediction);
  /** @param {string} title @param {string} key @param {string} state @param {string[][]} choices */
  const choice = (title, key, state, choices) => {
    const buttons = choices.map(([value, label]) =>
      Object.assign(press(label, () => setSwitch(lesson, key, value)), {
        ariaPressed: `${value === state}`,
      }),
    );
    return Object.assign(tag("div.row", tag("p", title), ...buttons), { role: "group", ariaLabel: title });
  };
  const reveals = [["", "Own pace"], ["held", "Hold"], ["shown", "Release"]];
  const pooling = [["", "Every result"], ["on", "Each table once"]];
  const meaning =
    "Hold stops everybody before the working and the answer. Release lets them go on, and puts " +
    "the answer on the projector.";
  show(byId("reveals"), [lesson, tally, predictions.map((one) => [one.key, one.switch])], () => [
    ...predictions.map((one) => choice(one.label, one.key, one.switch, reveals)),
    tag("p.quiet", predictions.length ? meaning : "This lesson has no predictions."),
    tally && choice("Tally’s theory", "/theory", tally.isShown ? "on" : "", [["", "Hide"], ["on", "Show"]]),
    tally && choice("Tally counts", "/tables", tally.isByTable ? "on" : "", pooling),
  ]);
}

/** @param {LiveQuestion} question */
function questionLine({ label, prompt, states, mistake }) {
  const shares = Object.keys(STATES).map((state) => {
    const share = tag(`span.${state}`);
    share.style.width = `${(100 * (states[state] ?? 0)) / (now.pupils.length || 1)}%`;
    return state !== "begun" && share;
  });
  const counts = ["right", "wrong", "guessed", "written"].flatMap((state) =>
    states[state] ? [`${states[state]} ${state}`] : [],
  );
  return tag(
    "li",
    tag("div.row", tag("strong", label), tag("span.bar", ...shares), tag("span", counts.join(", "))),
    Object.assign(tag("p.prompt.quiet", prompt), { title: prompt }),
    mistake &&
      tag(
        "p",
        `${counted(mistake.pupils, "pupil")} said `,
        tag("strong", tag("bdi", mistake.answer)),
        `. ${mistake.reason}`,
      ),
  );
}

byId("results").onclick = async ({ currentTarget }) => {
  const button = Object.assign(/** @type {HTMLButtonElement} */ (currentTarget), { disabled: true });
  write(button, "Marking…");
  const reply = await act("results", {});
  if (reply) {
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(tag("a"), { href, download: `${now.name} marks.zip` }).click();
  }
  button.disabled = false;
  write(button, "Download results");
};

byId("delete").onclick = () => {
  const erase = async () => {
    dialog.close();
    const reply = await act("delete_class", {});
    if (!reply) return;
    const { left } = await reply.json();
    const rest = `Files that did not come from this page are still in ${now.folder}, with the marks.`;
    const words = `${now.name} is deleted, and is no longer served. ${left.length ? rest : ""}`;
    document.body.replaceChildren(tag("p.alert", words));
  };
  const button = Object.assign(press("Delete the class", erase, "danger"), { disabled: true });
  const field = document.createElement("input");
  field.oninput = () => (button.disabled = field.value.trim() !== now.name);
  const warning =
    `The work and bots of ${counted(now.pupils.length, "pupil")} go from this computer, for good. ` +
    "Download the results first if you need them.";
  const proof = tag("p", tag("label", "Type the class’s name to go on ", field));
  ask(`Delete ${now.name}?`, [tag("p", warning), proof], button);
};

byId("legend").append(
  ...Object.entries(STATES).flatMap(([state, [, words]]) => [tag("span", mark(state), ` ${words}`), " "]),
);

void watch((/** @type {Overview} */ shown, { links: [{ link }], projector }) => {
  now = shown;
  const waiting = now.requests.length ? `(${now.requests.length}) ` : "";
  document.title = waiting + now.name;
  write(byId("name"), now.name);
  show(byId("invitation"), [link, now.code], () => [
    tag("strong", link),
    ", code ",
    tag("strong", spaced(now.code)),
    isLocal(link) && tag("span.quiet", " (this computer only)"),
  ]);
  byId("projector").setAttribute("href", `projector#${projector}`);
  write(byId("trouble"), now.trouble);
  drawRequests();
  drawPupils();
  drawReveals();
  const stuck = now.pupils.filter((one) => one.stuck).map((one) => [one.name, one.stuck]);
  show(byId("stuck"), stuck, () => [
    ...stuck.map(([name, why]) => tag("li", tag("bdi", name), ` ${why}`)),
    !stuck.length && tag("li.quiet", "Nobody, just now."),
  ]);
  show(byId("questions"), [now.questions, now.pupils.length], () => now.questions.map(questionLine));
  const files = `Work is saved in ${now.folder}, which cf.Gradebook() and chickenfoot gradebook read.`;
  write(byId("files"), `${files} For the league: chickenfoot league "${now.bots}"`);
});
