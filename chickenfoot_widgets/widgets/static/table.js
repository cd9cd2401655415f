// @ts-nocheck

import { boardFrame, scoreSheet, seatList, sidePanel } from "./board.js";
import { coachPage, trackerPage } from "./coach.js";
import { button, fill, h, offer, panel, redraw, say, set, toggle, uploadButton } from "./panel.js";
import { setupForm } from "./setup.js";
import { tileImage, tileName } from "./tiles.js";

const PACES = [
  [3, "Slow bots"],
  [1.5, "Steady bots"],
  [0.4, "Quick bots"],
];
const COVER_DELAY = 400; // Milliseconds, so that one press too many cannot show the next hand.

/** A name for this browser tab that outlives a reload. */
function tabTicket() {
  const fresh = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  try {
    return (sessionStorage.chickenfootTicket ??= fresh);
  } catch {
    return fresh;
  }
}

export default panel("Chicken Foot table", async (widget) => {
  const { root, problem, act, model, onClose } = widget;
  let now = model.get("shown");
  let botTimer = null;

  // A move names the moment that it was meant for, and the second click of a double click is
  // dropped, so that nothing is ever played twice.
  const send = (action, details) => act(action, { ...details, moment: now.moment });
  const once = (action, details) => (event) => event.detail > 1 || send(action, details);
  const main = (label, action, details) =>
    button(label, once(action, details), { class: "cf-button cf-main", "data-first": true });
  const openSaved = () => uploadButton("Open", act, "upload", ".json,application/json", now.limit);

  const [board, seats, sheet] = [await boardFrame(widget), seatList(), scoreSheet()];
  const [coach, tracker] = [h("div.cf-coach"), h("div.cf-coach")];
  const side = sidePanel({ Seats: seats.node, Scores: sheet.node, Coach: coach, Unseen: tracker });
  const [ends, heading, note] = [h("div.cf-ends"), h("p.cf-heading"), h("p.cf-goal")];
  const [sentence, prompt] = [h("span"), h("b")];
  const hand = h("div.cf-hand", { role: "group", "aria-label": "Your tiles" });
  const actions = h("div.cf-row.cf-actions");
  const dock = h(
    "div.cf-dock",
    { tabindex: -1, role: "group", "aria-label": "Your move" },
    hand,
    actions,
  );
  const undo = button("Undo", once("undo"));
  const restart = button("Start again", once("restart"));
  const coachSwitch = toggle("Coach", (on) => act("coach", { on }));
  const numerals = toggle("Numerals", (on) => act("numerals", { on }));
  const pace = h("select", {
    "aria-label": "Speed of the bots",
    onchange: () => act("pace", { seconds: +pace.value }),
  });
  const save = button("Download", () => act("download"), {
    title: "Download the game as it stands",
  });
  const newGame = button("New game", once("setup", { on: true }));
  const tools = h(
    "div.cf-row.cf-tools",
    {},
    undo,
    restart,
    coachSwitch,
    numerals,
    pace,
    save,
    openSaved(),
    newGame,
    heading,
  );
  board.node.append(ends);
  set(side.tabs.Coach, { "aria-label": "Coach's advice" });
  const told = h("p.cf-sentence", { role: "status" }, sentence, " ", prompt);
  const game = h("div.cf-game.cf-table", {}, board.node, side.node, told, dock, tools);
  const setup = h("div");
  fill(root, setup, note, game);
  if (now.fullScreen && document.body.dataset.voila) {
    root.parentNode.classList.add("cf-full");
    await act("resume", { ticket: tabTicket() });
  }

  function tileButton({ tile, fits, drawn, picked }) {
    const name = tileName(tile);
    const label = `${name}${drawn ? ", just drawn" : ""}${fits ? ", fits" : ""}`;
    const marks = { "data-key": name, "data-first": fits, "data-fits": fits, "data-drawn": drawn };
    const node = h(
      "button.cf-held",
      { type: "button", "aria-label": label, "aria-pressed": picked, ...marks },
      tileImage(tile, now.numerals),
    );
    return set(node, { onclick: once("pick", { tile: name }) });
  }
  function endButton({ on, number, label, x, y }) {
    const place = {
      type: "button",
      style: `left:${x}%;top:${y}%`,
      "aria-label": label,
      title: label,
    };
    return h("button.cf-end", { ...place, onclick: once("place", { on }) }, `${number}`);
  }
  function actionButtons({ phase, forced, review, people, seats, isGameOver }) {
    if (forced) return main(forced === "draw" ? "Draw a tile" : "Pass", "move", { move: forced });
    if (phase === "cover") {
      const uncover = set(main(`Show ${seats.find((seat) => seat.turn).name}'s tiles`, "uncover"), {
        disabled: true,
      });
      setTimeout(() => keepingFocus(() => (uncover.disabled = false)), COVER_DELAY);
      return uncover;
    }
    if (phase === "review") {
      return [
        review.asking && button("Show the better move", once("better_move")),
        !review.asking && review.more && main("Next decision", "next_decision"),
        button("Back to the scores", once("review", { seat: null }), {
          "data-first": !review.asking,
        }),
      ];
    }
    if (phase !== "over") return [];
    const whose = (seat) => (people.length > 1 ? `${seats[seat].name}'s` : "my");
    return [
      !isGameOver && main("Next round", "next_round"),
      people.map((seat) =>
        button(`Review ${whose(seat)} round`, once("review", { seat }), { "data-first": true }),
      ),
    ];
  }

  /** Redraw, then take the keyboard to what is wanted next, but only if it was in play already. */
  function keepingFocus(change) {
    const before = document.activeElement;
    const wasPlaying = [dock, ends, setup].some((part) => part.contains(before));
    const hadEnds = ends.hasChildNodes();
    change();
    const focused = document.activeElement;
    const isLost = focused === dock || !root.contains(focused) || !focused.offsetParent;
    const wanted = ends.firstChild ?? dock.querySelector("[data-first]:not(:disabled)") ?? dock;
    const isStale = hand.contains(focused) && (ends.hasChildNodes() || hadEnds || now.forced);
    if (wasPlaying && !game.hidden && (isLost || isStale)) wanted.focus({ preventScroll: true });
  }
  game.onkeydown = (event) => {
    if (event.repeat && ["Enter", " "].includes(event.key)) return event.preventDefault();
    if (event.key === "Escape" && now.ends.length) return void send("place", { on: null });
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const row = [hand, ends].find((part) => part.contains(event.target));
    if (!by || !row) return;
    event.preventDefault();
    const buttons = [...row.children];
    buttons.at((buttons.indexOf(event.target) + by) % buttons.length).focus();
  };
  onClose(() => clearTimeout(botTimer));

  function showSetup(shown) {
    const back = shown.hasBegun && button("Back to the game", once("setup", { on: false }));
    const upload = uploadButton(
      "Open a saved game",
      act,
      "upload",
      ".json,application/json",
      shown.limit,
    );
    redraw(setup, [shown.form, shown.moment], () =>
      setupForm(shown.form, (form) => send("start", { form }), [upload, back]),
    );
  }
  function showGame(shown, before) {
    [board, seats, sheet].forEach((part) => part.update(shown));
    say(heading, shown.heading);
    say(sentence, shown.sentence);
    say(prompt, shown.prompt);
    redraw(hand, [shown.hand, shown.numerals], () => shown.hand.map(tileButton));
    redraw(ends, shown.ends, () => shown.ends.map(endButton));
    redraw(actions, shown.moment, () => actionButtons(shown));
    redraw(coach, [shown.coach, shown.review, shown.phase], () => coachPage(shown));
    redraw(tracker, [shown.coach, shown.numerals], () => trackerPage(shown));
    hand.hidden = !shown.hand.length;
    game.classList.toggle("cf-has-goal", !!shown.note);
    set(undo, { "aria-disabled": !shown.canUndo });
    restart.hidden = !shown.canRestart;
    newGame.hidden = shown.canRestart;
    set(coachSwitch, { "aria-pressed": shown.coachOn });
    set(numerals, { "aria-pressed": shown.numerals });
    offer(
      pace,
      PACES.some(([seconds]) => seconds === shown.pace)
        ? PACES
        : [...PACES, [shown.pace, `${shown.pace} s a move`]],
      shown.pace,
    );
    side.tabs.Coach.hidden = !shown.coachOn && !shown.review;
    side.tabs.Unseen.hidden = !shown.coachOn;
    const resting = (state) =>
      state.review ? "Coach" : state.phase === "over" || !state.coachOn ? "Seats" : "Coach";
    if (!before || resting(before) !== resting(shown)) side.open(resting(shown));
    if (shown.phase === "bot") botTimer = setTimeout(() => send("bot"), 1000 * shown.pace);
  }

  let before = null;
  return (shown) => {
    now = shown;
    clearTimeout(botTimer);
    keepingFocus(() => {
      game.hidden = shown.phase === "setup";
      setup.hidden = !game.hidden;
      say(note, shown.note ?? "");
      const above = game.hidden ? setup : told;
      if (above.nextSibling !== problem) above.after(problem);
      if (game.hidden) showSetup(shown);
      else showGame(shown, before);
    });
    before = shown;
  };
});
