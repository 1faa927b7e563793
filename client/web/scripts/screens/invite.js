// The invite: a QR code, the room's code and the link.

import { qrCode, t } from "../../generated/mazerace.js";
import { h } from "../dom.js";
import { inviteTo } from "../site.js";

/** @import { Children } from "../dom.js" */

/** The last one made, since it does not change from frame to frame. */
let drawn = { link: "", side: 0, outline: "" };

/** @type {(code: string, lockNote: string | null, ...tools: Children[]) => Children} */
export function invite(code, lockNote, ...tools) {
  const link = inviteTo(code);
  const picture = qrPicture(link);
  const warning = lockNote ?? (!picture && t("invite-loopback"));
  return h(
    "section.card.invite",
    {},
    picture || h("div"),
    h(
      "div.words",
      {},
      warning ? h("b.tone-bad.small", {}, warning) : h("p.muted.small", {}, t("invite-hint")),
      h("p.room-code", { translate: "no" }, code),
      h("p.link", { translate: "no" }, link),
      h("div.buttons", {}, ...tools),
    ),
  );
}

/** Plain HTTP has no `navigator.clipboard`, so this copies the link as it stands on the page. */
export function copyLink() {
  const link = document.querySelector(".invite .link");
  if (link) getSelection()?.selectAllChildren(link);
  return document.execCommand("copy");
}

/** @param {string} link */
function qrPicture(link) {
  if (drawn.link !== link) {
    /** @type {boolean[][]} */
    const rows = JSON.parse(qrCode(link))?.rows ?? [];
    const modules = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    drawn = { link, side: rows.length, outline: modules.join("") };
  }
  const props = { viewBox: `0 0 ${drawn.side} ${drawn.side}`, role: "img", "aria-label": t("page-qr-code") };
  return drawn.side > 0 && h("svg.qr", props, h("path", { d: drawn.outline }));
}
