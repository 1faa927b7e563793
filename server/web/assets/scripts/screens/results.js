// After a race: the places, the routes or the points, and how the player did.

import { t } from "../../module/mazerace.js";
import { api } from "../api.js";
import { h } from "../dom.js";
import { paintRoutes } from "../paint/routes.js";
import { urlOf } from "../site.js";
import { badge, button, label, nameLabel, person, ranking } from "./parts.js";
import { awards, cupTable, scoreboard } from "./scores.js";

/** @import { Room } from "../../module/mazerace.js" */
/** @import { Child } from "../dom.js" */
/** @import { Controls } from "./controls.js" */

/** It is of one race: the next gets another. */
export class Results {
  #canvas = document.createElement("canvas");
  /** @type {number | undefined} The id of the one racer whose route is shown, if not all are. */
  #singledOut;
  /** Where points count, they are shown in place of the routes unless they are asked for. */
  #wantsRoutes = false;
  #painted = "";
  #room;
  #controls;

  /**
   * @param {Room} room
   * @param {Controls} controls
   */
  constructor(room, controls) {
    this.#room = room;
    this.#controls = controls;
    this.#canvas.setAttribute("role", "img");
    this.#canvas.setAttribute("aria-label", t("results-routes"));
  }

  /** @type {(room: RoomView, view: ResultsView) => Child} */
  view = (room, view) => {
    const scores = !this.#wantsRoutes && view.scoreboard;
    // Once a cup is over, its table matters more than the last round's places.
    const isFinal = scores && scores.cup_is_over;
    return h(
      "div.results",
      { key: "results", class: isFinal ? "cup-is-over" : scores && "with-scores" },
      h("div.lead", {}, view.own && own(view.own, !scores), view.next_round && h("p.next-round", {}, view.next_round)),
      h("section.card.places", {}, isFinal ? cupTable(scores) : this.#places(view.rows)),
      awards(view.awards),
      scores ? scoreboard(scores) : h("div.maze", {}, this.#canvas),
      h("div.tools.buttons", {}, this.#tools(room, view)),
    );
  };

  /** @param {ResultRow[]} rows */
  #places(rows) {
    const lines = rows.map(({ id, place, badge: look, name, time, gained, ready, is_you }) =>
      person(
        { marked: is_you, pressed: id === this.#singledOut, onclick: () => this.#singleOut(id) },
        label(place, "b.rank"),
        badge(look),
        nameLabel({ text: name, tone: "plain" }),
        ready && h("span.tone-good", { title: ready.text }, "✓"),
        label(time),
        gained && label(gained, "span.points"),
      ),
    );
    return ranking(lines, t("results"));
  }

  /**
   * Paints the routes, if they would look any different.
   * @param {RoomView} room
   */
  paint({ replay }) {
    const wanted = String([this.#canvas.clientWidth, this.#canvas.clientHeight, replay, this.#singledOut]);
    if (this.#canvas.clientWidth > 0 && wanted !== this.#painted)
      paintRoutes(this.#canvas, this.#room, this.#singledOut);
    this.#painted = wanted;
  }

  /** @type {(room: RoomView, view: ResultsView) => Child[]} */
  #tools = ({ replay, you, is_solo }, { scoreboard, boards, course, own, rows }) => {
    // In a tab of their own, so that the player stays in the room.
    /** @type {(text: string, path: string) => Child} */
    const link = (text, path) => h("a.button", { href: urlOf(path), target: "_blank" }, text);
    const toggle = () => [(this.#wantsRoutes = !this.#wantsRoutes), this.#controls.redraw()];
    const board = boards[boards.length - 1];
    return [
      scoreboard && button(this.#wantsRoutes ? t("results-cup") : t("results-routes"), toggle),
      replay && link(t("replay-title"), `replay/${replay}${own ? `?run=${you}` : ""}`),
      board && rows.length > 0 && link(t("leaderboard"), `?board=${board}`),
      is_solo && course && button(t("ghost-own"), () => this.#raceOwnGhost(course).catch(this.#controls.tell)),
    ];
  };

  /** @param {string} course */
  async #raceOwnGhost(course) {
    /** @type {{ entries: { you?: boolean, race: string, run: number }[] }} */
    const { entries } = JSON.parse(await api(`leaderboards/${course}?limit=1&around=true&player=${this.#room.tag()}`));
    const best = entries.find((entry) => entry.you);
    if (!best) throw t("ghost-no-time");
    location.assign(urlOf(`play?ghost=${best.race}&run=${best.run}`));
  }

  /** @param {number} id */
  #singleOut(id) {
    [this.#singledOut, this.#wantsRoutes] = [id === this.#singledOut ? undefined : id, true];
    this.#controls.redraw();
  }
}

/** @type {(result: OwnResult, showsRoutes: boolean) => Child} */
const own = ({ headline, has_finished, medal, facts, save, notes, debrief }, showsRoutes) =>
  h(
    "section.card.own",
    {},
    h(
      "div.headline",
      { class: has_finished && "finished" },
      medal && h("span.medal", { class: `tone-${medal}`, "aria-hidden": true }),
      h("div", {}, label(headline, "b"), h("p.muted.small", {}, facts)),
    ),
    save && label(save, "p"),
    [...notes, showsRoutes && debrief].map((note) => note && h("p.muted.small", {}, note)),
  );
