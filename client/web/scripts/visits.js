// The rooms that this browser has been in lately: their seats, for a reload, and the way back after leaving.

import { urlOf } from "./site.js";
import { read, write } from "./storage.js";

const MAX_ROOMS = 8;
/** After this long, a room is not asked after. */
const VISIT_MS = 24 * 60 * 60 * 1000;

/** @returns {(KeptSeat & { person?: Person })[]} The newest first. */
const seats = () => [read("seats") ?? []].flat();

/** @returns {Visit[]} The newest first. */
const visits = () => [read("visits") ?? []].flat().filter((visit) => Date.now() < visit.at + VISIT_MS);

/** @type {<T extends { room: string }>(name: string, kept: T[], room: string, newest?: T) => void} */
function replace(name, kept, room, newest) {
  const others = kept.filter((it) => it.room !== room);
  write(name, (newest ? [newest, ...others] : others).slice(0, MAX_ROOMS));
}

/** @param {string} room */
export const seatIn = (room) => seats().find((seat) => seat.room === room);

/** @param {string} room */
export const visitTo = (room) => visits().find((visit) => visit.room === room);

/** Whether a host has removed someone at this device from a room, which a new key would get them back into. */
export const isBarred = () => visits().some((visit) => visit.isBarred);

/** @type {(seat: KeptSeat, person: Person) => void} */
export function rememberSeat(seat, person) {
  const { room, watch } = seat;
  replace("seats", seats(), room, { ...seat, person });
  replace("visits", visits(), room, { room, at: Date.now(), watcher: watch ? person.key : undefined });
}

/** @param {string} room */
export function rememberBar(room) {
  replace("visits", visits(), room, { room, at: Date.now(), isBarred: true });
}

/** @param {string} room */
export function forgetSeat(room) {
  replace("seats", seats(), room);
}

/** @param {string} room */
export function forgetRoom(room) {
  forgetSeat(room);
  replace("visits", visits(), room);
}

/** The codes of those that are still open to the player. Those that have closed are forgotten. */
export async function openRooms() {
  const statusOf = (/** @type {Visit} */ { room }) =>
    fetch(urlOf(`r/${encodeURIComponent(room)}`), { method: "HEAD" }).then(
      (reply) => reply.status,
      () => 0,
    );
  const [recent, open] = [visits(), /** @type {string[]} */ ([])];
  for (const [index, status] of (await Promise.all(recent.map(statusOf))).entries()) {
    const { room, isBarred } = recent[index];
    if (status === 404) forgetRoom(room);
    else if (status === 200 && !isBarred) open.push(room);
  }
  return open;
}
