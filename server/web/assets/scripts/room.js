// The invite's page: a name and then the room, or with `?watch` the room for a projector.

import { t } from "../module/mazerace.js";
import { h, render } from "./dom.js";
import { Header } from "./screens/header.js";
import { NameField } from "./screens/name.js";
import { dialog } from "./screens/parts.js";
import { currentPerson } from "./people.js";
import { app, urlOf } from "./site.js";
import { start } from "./start.js";
import { Stay } from "./stay.js";
import { isBarred, openRooms, seatIn, visitTo } from "./visits.js";

const room = app.dataset.room ?? "";

/** @param {boolean} hasClosed */
function left(hasClosed) {
  if (!hasClosed) return askForName();
  // In place, since going to another page could cancel the download of the marks.
  const ways = [
    h("a.button.primary", { href: urlOf("play") }, t("page-play-or-host")),
    h("a.button", { href: urlOf("") }, t("page-other-room")),
  ];
  render(app, [dialog(t("page-closed"), h("div.buttons", {}, ways))]);
}

function join() {
  // A teacher who comes back still only watches.
  const watch = visitTo(room)?.watcher === currentPerson().key;
  new Stay({ join: { room, watch } }, currentPerson(), { left });
}

function askForName() {
  const [name, header] = [new NameField(() => draw()), new Header(() => draw())];
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    name.submit(join);
  };
  const draw = () => {
    const form = h(
      "form.card.welcome",
      { onsubmit },
      h("p.muted", {}, t("page-room"), " ", h("b.room-code", {}, room)),
      name.view(true),
      h("button.primary.large", {}, t("page-join")),
      h("a.muted.small", { href: "?watch" }, t("page-only-watch")),
    );
    const over = name.dialog() || header.menu();
    render(app, [h("div.screen", { key: "name", inert: Boolean(over) }, header.bar(), form), over]);
  };
  draw();
}

start(() => {
  // A bar ends with its room.
  if (isBarred()) openRooms();
  const seat = seatIn(room);
  const person = seat?.person ?? currentPerson();
  if (new URLSearchParams(location.search).has("watch"))
    new Stay({ onlook: room }, { ...person, name: t("page-onlooker") }, { left: () => location.assign(urlOf("")) });
  else if (seat && person.name) new Stay({ resume: seat }, person, { left });
  else askForName();
});
