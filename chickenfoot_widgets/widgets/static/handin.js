// Downloading a lesson's answers, and loading them again.
// @ts-nocheck

import { button, fill, h, panel, redraw, say, uploadButton } from "./panel.js";
import { card } from "./question-inputs.js";

export default panel("Hand in your work", ({ root, act, model }) => {
  const save = () => act("download", { name: name.value });
  const name = h("input", {
    type: "text",
    autocomplete: "name",
    size: 24,
    onkeydown: (event) => void (event.key === "Enter" && save()),
  });
  const progress = h("ul.cf-progress");
  const news = h("p", { role: "status" });
  const load = uploadButton(
    "Load my answers",
    act,
    "upload",
    ".json,.txt",
    model.get("shown").limit,
  );
  let known = "";
  fill(
    card(root, "hand-in"),
    h("p.cf-title", {}, h("strong", {}, "Hand in your work")),
    progress,
    h(
      "div.cf-row",
      {},
      h("label.cf-row", {}, "Your name", name),
      button("Download my answers", save, { class: "cf-button cf-main" }),
      load,
    ),
    h(
      "p.cf-aside",
      {},
      "Saving the notebook does not keep your answers. Download them before you leave, and load the file here to carry on.",
    ),
    news,
  );
  return (shown) => {
    if (shown.name !== known) name.value = known = shown.name;
    const item = ([label, state]) =>
      h("li", { "data-state": state }, h("strong", {}, label), " ", state);
    redraw(progress, shown.progress, () => shown.progress.map(item));
    say(news, shown.news);
  };
});
