// The front page, which works without this: it only adds the way back to a room that is still open.

import { app, urlOf } from "./site.js";
import { openRooms } from "./visits.js";

openRooms().then((rooms) => {
  for (const room of rooms) {
    const textContent = (app.dataset.label ?? "").replace("{}", room);
    const link = { className: "button primary", href: urlOf(`r/${room}`), textContent };
    app.append(Object.assign(document.createElement("a"), link));
  }
});
