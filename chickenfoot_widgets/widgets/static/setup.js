// The form that starts a game. It only collects what is typed; Python checks it.
// @ts-nocheck

import { button, fill, h, offer } from "./panel.js";

const LEVELS = { random: "beginner", heaviest: "easy", planner: "good", expert: "hard" };

export function setupForm(form, start, otherButtons) {
  const seats = form.seats.map((seat) => ({ ...seat }));
  const list = h("div.cf-chairs");
  const boxes = {};
  const labelled = (label, control) => h("label.cf-field", {}, h("span", {}, label), control);
  const number = (key, label, placeholder) =>
    labelled(
      label,
      (boxes[key] = h("input", {
        type: "text",
        inputmode: "numeric",
        placeholder,
        value: form[key],
      })),
    );
  const choice = (key, label, choices) =>
    labelled(label, (boxes[key] = offer(h("select"), choices, form[key] ?? choices[0][0])));
  const freeName = () => form.botNames.find((name) => seats.every((seat) => seat.name !== name));

  function chair(seat, index) {
    const levels = form.levels.map((level) => [
      level,
      LEVELS[level] ? `Bot: ${level} (${LEVELS[level]})` : `Bot: ${level}`,
    ]);
    const name = h("input", {
      type: "text",
      value: seat.name,
      maxlength: 40,
      "aria-label": `Name in seat ${index + 1}`,
    });
    const who = offer(
      h("select", { "aria-label": `Who plays seat ${index + 1}` }),
      [["", "Person"], ...levels],
      seat.bot ?? "",
    );
    name.oninput = () => (seat.name = name.value);
    who.onchange = () => (seat.bot = who.value || null);
    const remove = () => (seats.splice(index, 1), drawSeats(), add.person.focus());
    return h(
      "div.cf-chair",
      {},
      name,
      who,
      button("×", remove, {
        "aria-label": `Remove seat ${index + 1}`,
        disabled: seats.length <= 2,
      }),
    );
  }
  function drawSeats() {
    fill(list, seats.map(chair));
    add.person.disabled = add.bot.disabled = seats.length >= form.mostSeats;
  }
  function addSeat(name, bot) {
    seats.push({ name, bot });
    drawSeats();
    list.lastChild.firstChild.select();
  }
  const add = {
    person: button("Add a person", () => addSeat(`Player ${seats.length + 1}`, null)),
    bot: button("Add a bot", () => addSeat(freeName(), form.usualBot)),
  };
  drawSeats();

  const sets = [...new Set([9, 6, 12, 15, 18, form.highest ?? 9])].map((n) => [n, `Double-${n}`]);
  const houseRules = [
    choice("highest", "Set", sets),
    number("trains", "Trains", "one each"),
    number("hand_size", "Tiles each", "standard"),
    number("reserve", "Reserve", "standard"),
    number("double_blank", "Points for 0-0", "0"),
    choice("opening", "Center double", [
      ["search", "Searched for"],
      ["held", "Laid by its holder"],
    ]),
    choice("short_feet", "Toes on a foot", [
      [false, "Always three"],
      [true, "Fewer, if none are left"],
    ]),
  ];
  function submit(event) {
    event.preventDefault();
    const typed = Object.fromEntries(Object.entries(boxes).map(([key, box]) => [key, box.value]));
    start({ ...typed, seats, short_feet: typed.short_feet === "true" });
  }
  return h(
    "form.cf-setup",
    { onsubmit: submit },
    h("p.cf-headline", {}, "Chicken Foot: who is playing?"),
    list,
    h("div.cf-row", {}, add.person, add.bot),
    h(
      "div.cf-fields",
      {},
      number("rounds", "Rounds", "whole game"),
      number("seed", "Deal number", "any deal"),
    ),
    h("p", {}, "Tables with the same deal number, seats and rules get the same tiles."),
    h("details", {}, h("summary", {}, "House rules"), h("div.cf-fields", {}, houseRules)),
    h(
      "div.cf-row",
      {},
      h("button.cf-button.cf-main", { type: "submit" }, "Start the game"),
      otherButtons,
    ),
  );
}
