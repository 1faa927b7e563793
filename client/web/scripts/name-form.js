// Shows the invite's name form while the game is still loading. It needs no module, so it runs at once.

import { app } from "./site.js";
import { read } from "./storage.js";
import { seatIn } from "./visits.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("name-form"));
const form = /** @type {HTMLFormElement} */ (screen.querySelector("form"));
const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const name = String(read("name") ?? "");

if (new URLSearchParams(location.search).has("watch") || (name && seatIn(app.dataset.room ?? ""))) {
  screen.remove();
} else {
  app.hidden = true;
  screen.hidden = false;
  field.value = name;
  field.focus();
  field.select();
  // `room.js` takes the form over, and joins at once if it is busy.
  form.onsubmit = (event) => {
    event.preventDefault();
    form.setAttribute("aria-busy", "true");
  };
}
