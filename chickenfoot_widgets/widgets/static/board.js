// The parts that Replay and Table share: the canvas, the seats and the score sheet.
// @ts-nocheck

import { button, fill, h, redraw, say, set } from "./panel.js";
import { faceDown, tileImage } from "./tiles.js";

/** A new view of the widget that a trait of `model` holds. */
export async function viewOf(model, trait) {
  const manager = model.widget_manager;
  return manager.create_view(await manager.get_model(model.get(trait).replace("IPY_MODEL_", "")));
}

/** Put the widget's ipycanvas in a frame. Returns the frame and its update(shown). */
export async function boardFrame({ model, act, onClose }) {
  const view = await viewOf(model, "canvas");
  // Left alone, the canvas would trap Tab and the wheel, and report every mouse move to Python.
  const picture = h("div.cf-picture", { role: "img" }, h("div", { inert: true }, view.el));
  onClose(() => view.remove());
  act("repaint");
  return {
    node: h("div.cf-frame", {}, picture),
    update: (shown) => set(picture, { "aria-label": shown.board }),
  };
}

/** The side panel: named pages, of which one shows at a time. */
export function sidePanel(pages) {
  const tabs = Object.fromEntries(
    Object.keys(pages).map((name) => [name, button(name, () => open(name))]),
  );
  const body = h("div.cf-page", { tabindex: 0, role: "region" }, Object.values(pages));
  function open(chosen) {
    Object.entries(pages).forEach(([name, page]) => {
      page.hidden = name !== chosen;
      set(tabs[name], { "aria-pressed": name === chosen });
    });
    set(body, { "aria-label": chosen });
  }
  open(Object.keys(pages)[0]);
  return {
    node: h("div.cf-sidebar", {}, h("div.cf-tabs", {}, Object.values(tabs)), body),
    open,
    tabs,
  };
}

/** Every seat with its tiles, and the yard. */
export function seatList() {
  const list = h("div.cf-seats");
  const yard = h("p.cf-yard");
  function update(shown) {
    const { seats, numerals } = shown;
    if (list.children.length !== seats.length)
      fill(
        list,
        seats.map(() => h("div.cf-seat")),
      );
    list.dataset.players = seats.length;
    seats.forEach((seat, index) => {
      const row = set(list.children[index], { "aria-current": seat.turn ? "true" : null });
      const sum = shown.sums?.[index];
      redraw(row, [seat, numerals, sum], () => [
        seatRow(seat, numerals),
        sum && h("p.cf-sum", {}, h("span", {}, sum.round), " ", h("span", {}, sum.total)),
      ]);
    });
    say(yard, shown.yard);
  }
  return { node: h("div", {}, list, yard), update };
}

function seatRow(seat, numerals) {
  const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const status = seat.points === null ? plural(seat.count, "tile") : plural(seat.points, "point");
  return [
    h(
      "div.cf-who",
      {},
      h("b", { title: seat.name }, seat.name),
      seat.bot && h("small", {}, seat.bot),
      seat.turn && h("mark", {}, "to move"),
      seat.won && h("mark", {}, "wins"),
      h("span", {}, status),
    ),
    seat.tiles
      ? h(
          "div.cf-rack",
          {},
          seat.tiles.map((tile) => tileImage(tile, numerals)),
        )
      : faceDown(seat.count),
  ];
}

export function scoreSheet() {
  const node = h("div");
  const row = (label, scores, winners) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      scores.map((score, seat) =>
        h("td", {}, winners.includes(seat) ? h("mark", {}, `${score}`) : `${score}`),
      ),
    );
  const update = ({ sheet }) =>
    redraw(node, sheet, () => [
      h(
        "table.cf-sheet",
        { "data-players": sheet.names.length },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            h("td"),
            sheet.names.map((name) => h("th", { scope: "col", title: name }, name)),
          ),
        ),
        h(
          "tbody",
          {},
          sheet.rows.map(({ label, scores, winners }) => row(label, scores, winners)),
        ),
        h("tfoot", {}, row("Total", sheet.totals, sheet.winners)),
      ),
      h(
        "p.cf-yard",
        {},
        sheet.rows.length
          ? "Winners are marked. The lowest total wins."
          : "No round has finished yet.",
      ),
    ]);
  return { node, update };
}
