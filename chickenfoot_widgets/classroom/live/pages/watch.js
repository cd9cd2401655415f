// The line to the server that the teacher's page and the projector both keep open.

import { byId, show, write } from "./elements.js";

const PAGE = location.pathname;
const PATIENCE = 10_000;

// The secret leaves the address bar at once, since the screen may be on the wall.
if (location.hash) sessionStorage.setItem(PAGE, location.hash.slice(1));
history.replaceState(null, "", PAGE);
addEventListener("hashchange", () => location.reload());

class Refused extends Error {}

/** @param {string} action @param {object} message @param {AbortSignal} [signal] */
export async function send(action, message = {}, signal) {
  const headers = { Authorization: `Bearer ${sessionStorage.getItem(PAGE)}` };
  const body = JSON.stringify(message);
  const reply = await fetch(`${PAGE}/${action}`, { method: "POST", headers, body, signal });
  if (!reply.ok) throw new Refused((await reply.json()).problem);
  return reply;
}

/** @param {unknown} error */
export const explained = (error) =>
  error instanceof Refused
    ? error.message
    : "The class is not answering. If you have stopped it, run the same command again: " +
      "nothing that it took in is lost.";

/** Do something, and say so if it cannot be done. @param {string} action @param {object} message */
export async function act(action, message) {
  write(byId("refusal"), "");
  try {
    return await send(action, message);
  } catch (error) {
    write(byId("refusal"), `That was not done. ${explained(error)}`);
    return null;
  }
}

/** @param {number} lesson @param {string} key @param {string} state */
export const setSwitch = (lesson, key, state) => act("switch", { lesson, key, state });

/** Call `draw` with every change, for as long as the page has its list of lessons.
 * @param {(shown: any, invitation: Invitation) => void} draw */
export async function watch(draw) {
  const picker = /** @type {HTMLSelectElement} */ (byId("lesson"));
  const asked = { lesson: Number(sessionStorage.getItem(`${PAGE}/lesson`)), run: "", version: 0 };
  let waiting = new AbortController();
  /** @type {Invitation} */
  let invitation = { links: [] };
  picker.onchange = () => {
    Object.assign(asked, { lesson: Number(picker.value), run: "" });
    sessionStorage.setItem(`${PAGE}/lesson`, picker.value);
    waiting.abort("turned");
  };
  while (picker.isConnected) {
    const { signal } = (waiting = new AbortController());
    const timer = setTimeout(() => waiting.abort(), PATIENCE);
    try {
      /** @type {Watched & {run: string, version: number}} */
      const shown = await (await send("watch", asked, signal)).json();
      if (shown.run !== asked.run) invitation = await (await send("invitation", {}, signal)).json();
      if (!picker.isConnected) return;
      Object.assign(asked, { run: shown.run, version: shown.version });
      offerLessons(picker, shown, asked.lesson);
      write(byId("silence"), "");
      document.body.dataset.state = "live";
      draw(shown, invitation);
    } catch (error) {
      if (signal.reason === "turned" || !picker.isConnected) continue;
      if (error instanceof Refused) asked.lesson = 0; // The course may have lost that lesson.
      asked.run = "";
      write(byId("silence"), explained(error));
      if (document.body.dataset.state) document.body.dataset.state = "stale";
      await new Promise((done) => setTimeout(done, 1500));
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @param {HTMLSelectElement} picker @param {Watched} shown @param {number} chosen */
function offerLessons(picker, { lessons, lesson }, chosen) {
  const title = new Map(lessons).get(lesson);
  const following = chosen ? "Follow the class" : `With the class: ${lesson}. ${title}`;
  show(picker, [lessons, following], () => [
    new Option(following, "0"),
    ...lessons.map(([n, words]) => new Option(`${n}. ${words}`, `${n}`, false, n === chosen)),
  ]);
}
