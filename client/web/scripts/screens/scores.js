// Points and honours: the podium, a cup's table, and the awards.

import { h } from "../dom.js";
import { badge } from "./badge.js";
import { label, nameLabel, person, ranking } from "./parts.js";

/**
 * Once a cup is over, its table is shown elsewhere, and the podium gets the room.
 * @param {Scoreboard} scores
 */
export function scoreboard(scores) {
  const { heading, podium, scaling, cup, cup_is_over } = scores;
  const steps = podium.map(({ place, place_label, badge: look, name, points }) =>
    h(
      "div",
      { style: { "--place": place } },
      label(name, "bdi"),
      look !== null && badge(look),
      h("span.muted", {}, String(points)),
      label(place_label, "b"),
    ),
  );
  return h(
    "section.card.scores",
    {},
    h("h2", {}, heading),
    steps.length > 0 && h("div.podium", {}, steps),
    scaling && h("p.muted.small", {}, scaling),
    cup.length > 0 && !cup_is_over && cupTable(scores),
  );
}

/** @param {Scoreboard} scores */
export function cupTable({ cup, heading }) {
  const lines = cup.map(({ place_label, badge: look, name, points, is_you }) =>
    person(
      { marked: is_you },
      label(place_label, "b.rank"),
      badge(look),
      nameLabel(name),
      h("b.points.tone-accent", {}, String(points)),
    ),
  );
  return ranking(lines, heading);
}

/** @param {AwardRow[]} rows */
export function awards(rows) {
  const lines = rows.map(({ title, badge: look, name, detail }) =>
    h("li", {}, h("b.tone-gold", {}, title), h("span", {}, badge(look), h("bdi", {}, name)), h("small", {}, detail)),
  );
  return lines.length > 0 && h("ul.card.awards", {}, lines);
}
