// The replay page: a race played back.

import { Replay, t } from "../generated/mazerace.js";
import { fetchReplay } from "./api.js";
import { everyFrame, h, render } from "./dom.js";
import { Painter } from "./painter.js";
import { currentPerson } from "./people.js";
import { button, standings } from "./screens/parts.js";
import { app, urlOf } from "./site.js";
import { start } from "./start.js";

const race = app.dataset.race ?? "";

/** @param {Replay} replay */
function listen(replay) {
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    " ": () => replay.toggle(),
    ArrowLeft: () => replay.skip(false),
    ArrowRight: () => replay.skip(true),
    ArrowUp: () => replay.followNext(-1),
    ArrowDown: () => replay.followNext(1),
    "+": () => replay.changeSpeed(1),
    "=": () => replay.changeSpeed(1),
    "-": () => replay.changeSpeed(-1),
  };
  // These keys work whatever has the focus. Enter still presses a button, and Firefox would on Space's release too.
  addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  addEventListener("keydown", (event) => {
    const action = keys[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
}

/** @type {(replay: Replay, canvas: HTMLCanvasElement) => import("./dom.js").Child} */
function view(replay, canvas) {
  /** @type {ReplayView} */
  const { clock, share, toggle, speed, standings: lines, standings_heading, ghost } = JSON.parse(replay.view());
  const seek = (/** @type {{ target: HTMLInputElement }} */ { target }) => replay.seek(target.valueAsNumber);
  return h(
    "div.replay",
    {},
    h("div.maze", {}, canvas),
    h(
      "section.card",
      {},
      h("div.race-clock", { role: "timer", translate: "no" }, clock),
      h("input", {
        type: "range",
        max: 1,
        step: 0.001,
        value: share.toFixed(3),
        oninput: seek,
        "aria-label": t("page-position"),
      }),
      h(
        "div.buttons",
        {},
        button(toggle, () => replay.toggle(), { class: "primary" }),
        button("−", () => replay.changeSpeed(-1), { "aria-label": t("page-slower") }),
        h("b.speed", {}, `${speed}×`),
        button("+", () => replay.changeSpeed(1), { "aria-label": t("page-faster") }),
      ),
      standings(lines, standings_heading, (look) => replay.follow(look)),
      ghost !== null && h("a.button", { href: urlOf(`play?ghost=${race}&run=${ghost}`) }, t("ghost-race")),
      h("p.keys.muted.small", {}, t("page-replay-keys")),
    ),
  );
}

/** Where the followed racer's row was, when it was last brought into view. */
let followedAt = -1;

/** Only when that row moves, so that the list can still be scrolled by hand. */
function keepFollowedInView() {
  const row = /** @type {HTMLElement | null} */ (app.querySelector(".people .marked"));
  const list = row?.parentElement;
  if (!row || !list || row.offsetTop === followedAt) return;
  followedAt = row.offsetTop;
  list.scrollTop = Math.max(followedAt + row.offsetHeight - list.clientHeight, Math.min(list.scrollTop, followedAt));
}

start(async () => {
  try {
    const run = app.dataset.run;
    const replay = new Replay(
      await fetchReplay(race, currentPerson().key),
      run === undefined ? undefined : Number(run),
    );
    const painter = new Painter(t("page-maze"));
    listen(replay);
    everyFrame((seconds) => {
      render(app, [view(replay, painter.element)]);
      painter.paint((canvas) => replay.frame(canvas, seconds));
      keepFollowedInView();
      return true;
    });
  } catch (problem) {
    // The server's own page says why, and what to do.
    if ("withheld" in app.dataset) return;
    render(app, [h("p.waiting-for.tone-bad", { role: "alert" }, String(problem))]);
  }
});
