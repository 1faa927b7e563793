// `/play`: race alone or against a ghost, or open a room.

import { SoloMenu, t } from "../generated/mazerace.js";
import { fetchReplay, uploadMaze } from "./api.js";
import { h, render } from "./dom.js";
import { currentPerson } from "./people.js";
import { Header } from "./screens/header.js";
import { NameField } from "./screens/name.js";
import { button, control } from "./screens/parts.js";
import { app, assetUrl, urlOf } from "./site.js";
import { start } from "./start.js";
import { RoomDriver } from "./room-driver.js";
import { openRooms } from "./visits.js";

const query = new URLSearchParams(location.search);

/** From the first press until the player is back at the menu, so that a second press opens no second room. */
let isEntering = false;

/** @type {(entry: Entry, seat?: KeptSeat) => void} */
function enter(entry, seat) {
  /** @type {(seat: KeptSeat | undefined) => void} */
  const seated = (seat) => {
    // A reload must come back to the room: a hosted one by its invite, and a solo one by this tab's history.
    if (seat && !seat.solo) history.replaceState(null, "", urlOf(`r/${seat.room}`));
    else history.replaceState(seat ? { seat, solo: "solo" in entry ? entry.solo : undefined } : null, "");
  };
  const left = () => {
    history.replaceState(null, "", urlOf("play"));
    showMenu();
  };
  new RoomDriver(entry, currentPerson(), { seated, left }, seat);
}

/** @param {string} race */
async function enterGhostRace(race) {
  const replay = await fetchReplay(race, currentPerson().key);
  const { id } = await uploadMaze(["mazerace 1", ...JSON.parse(replay).rows].join("\n"));
  enter({ ghost: { replay, run: Number(query.get("run")), upload: id } }, history.state?.seat);
}

/** @param {{ problem?: string, ghost?: string }} options With `ghost`, that race's ghost takes the solo menu's place. */
function showMenu({ problem, ghost } = {}) {
  const [name, solo, header] = [new NameField(() => draw()), new SoloMenu(), new Header(() => draw())];
  isEntering = false;
  const named = (/** @type {() => unknown} */ go) => () =>
    name.submit(() => {
      if (isEntering) return;
      isEntering = true;
      go();
    });
  /** @type {string[]} */
  let waysBack = [];
  const playAlone = named(() => (ghost ? raceGhost(ghost) : enter({ solo: JSON.parse(solo.choice()) })));
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    playAlone();
  };
  const host = (/** @type {boolean} */ watch) => named(() => enter({ host: { watch } }));
  const draw = () => {
    /** @type {Row<Setting>[]} */
    const [mode, size] = JSON.parse(solo.rows());
    const choice = (/** @type {Row<Setting>} */ row) =>
      control(row, (value) => {
        solo.set(JSON.stringify(row.id), value);
        draw();
      });
    const menu = h(
      "form.menu",
      { onsubmit },
      h(
        "section.card",
        {},
        h(
          "div.ways-back",
          {},
          waysBack.map((room) =>
            h("a.button.primary", { href: urlOf(`r/${room}`) }, t("page-back-to-room", "code", room)),
          ),
        ),
        name.view(!currentPerson().name),
        h("p.tone-bad", { role: "alert" }, problem),
      ),
      h(
        "section.card",
        {},
        h("h2", {}, t("page-play-alone")),
        ghost ? [] : [h("div.modes", {}, choice(mode)), h("p.muted.small", {}, solo.explanation()), choice(size)],
        h("button.primary.large", {}, ghost ? t("ghost-race") : t("title-play")),
      ),
      h(
        "section.card",
        {},
        h("h2", {}, t("host-title")),
        h("p.muted.small", {}, t("page-host-explanation")),
        button(t("page-host-and-race"), host(false), { class: "large" }),
        button(t("page-host-and-watch"), host(true)),
      ),
    );
    const over = name.dialog() || header.menu();
    render(app, [h("div.screen", { key: "menu", inert: Boolean(over) }, header.bar(), menu), over]);
  };
  draw();
  openRooms().then((rooms) => {
    waysBack = rooms;
    if (!isEntering) draw();
  });
}

/** @param {string} race */
const raceGhost = (race) => enterGhostRace(race).catch((problem) => showMenu({ problem: String(problem) }));

start(() => {
  // The address of a hosted room is one folder deeper, where a relative one would lead nowhere.
  document.querySelector("link[rel=icon]")?.setAttribute("href", assetUrl("icon.svg"));
  const ghost = query.get("ghost") ?? undefined;
  if (!currentPerson().name) showMenu({ ghost });
  else if (ghost) raceGhost(ghost);
  else if (!history.state?.seat) showMenu();
  else enter({ solo: history.state.solo ?? JSON.parse(new SoloMenu().choice()) }, history.state.seat);
});
