// `/print`: worksheets, black on white. The address holds every choice, so it prints the same sheets again.

import { printableKinds, printedQrCode, t, worksheets } from "#mazerace";
import { h } from "./dom.js";
import { mazePath } from "./pages/maze-link.js";
import { MAX_TITLE } from "./pages/requests.js";
import { Shell } from "./pages/shell.js";
import { qrPicture } from "./screens/invite.js";
import { button, labelled } from "./screens/parts.js";
import { app, linkTo } from "./site.js";
import { start } from "./start.js";

/** @import { Child } from "./dom.js" */

const shell = new Shell();
const ownMaze = location.hash.slice(1) || undefined;
const isLoopback = () => !qrPicture(linkTo(""));
/** A game's own server has another port each time, so its codes would lead nowhere. */
const hasCodes = () => !(isLoopback() && "inviteChanges" in app.dataset);
const typed = {
  kind: "medium",
  seed: String(Math.floor(Math.random() * 100_000)),
  count: "1",
  per: "1",
  answers: "yes",
  name: "",
  ...Object.fromEntries(new URLSearchParams(location.search)),
};
/** @type {{ is_answers: boolean, mazes: { caption: string, drawing: Node, path: string }[] }[]} */
let sheets = [];
let problem = "";

async function layOut() {
  const query = String(new URLSearchParams(typed));
  history.replaceState(null, "", `?${query}${location.hash}`);
  const whole = (/** @type {string} */ text) => (/^\s*\d{1,6}\s*$/.test(text) ? Number(text) : 0);
  const { kind, seed, count, per, answers } = typed;
  const perSheet = [1, 2, 4].find((it) => it >= whole(per)) ?? 4;
  /** @type {PrintOptions} */
  const options = { kind, seed, count: whole(count), per_sheet: perSheet, has_answers: answers !== "no" };
  try {
    /** @type {Worksheet[]} */
    const laidOut = JSON.parse(worksheets(JSON.stringify(options), ownMaze));
    // Only the player's own maze can be too large for a link, and is then uploaded once.
    const ownPath = ownMaze && hasCodes() && (await (uploaded ??= mazePath(ownMaze)));
    const printed = (/** @type {PrintedMaze} */ { caption, svg, code }) => ({
      caption,
      drawing: new DOMParser().parseFromString(svg, "image/svg+xml").documentElement,
      path: ownPath || `m/${code}`,
    });
    sheets = laidOut.map(({ is_answers, mazes }) => ({ is_answers, mazes: mazes.map(printed) }));
    problem = "";
  } catch (cause) {
    sheets = [];
    problem = String(cause);
    uploaded = undefined;
  }
  shell.draw();
}

/** @type {Promise<string> | undefined} */
let uploaded;

/** @type {(label: string, name: keyof typed, props?: object, options?: string[][]) => Child} */
function field(label, name, props, options) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    typed[name] = target.value;
    layOut();
  };
  const choices = options?.map(([value, text]) => h("option", { value }, text));
  const value = choices ? typed[name].toLowerCase() : typed[name];
  return labelled(label, h(choices ? "select" : "input", { value, oninput, "aria-label": label, ...props }, choices));
}

/** @param {sheets[number]} sheet */
function sheet({ is_answers, mazes }) {
  const title = typed.name.trim() || t("print-default-title");
  const maze = (/** @type {mazes[number]} */ { caption, drawing, path }) =>
    h(
      "figure",
      {},
      h("div.drawing", {}, drawing),
      h(
        "figcaption",
        {},
        h("b", {}, caption),
        !is_answers && hasCodes() && [h("span", {}, t("print-scan")), qrPicture(linkTo(path), printedQrCode)],
      ),
    );
  return h(
    "section.sheet",
    { "data-per": [1, 2, 4].find((it) => it >= sheets[0].mazes.length) },
    h(
      "header",
      {},
      h("h2", {}, is_answers ? t("print-answers-to", "title", title) : title),
      !is_answers && h("p.name-line", {}, t("name")),
    ),
    h("div.mazes", {}, mazes.map(maze)),
  );
}

start(() => {
  const yesOrNo = [
    ["yes", t("on")],
    ["no", t("off")],
  ];
  const perSheet = ["1", "2", "4"].map((it) => [it, it]);
  shell.show(() => [
    h("h1", {}, t("print-title")),
    h(
      "section.card.print-form",
      {},
      field(t("challenge-title"), "name", { placeholder: t("print-default-title"), maxlength: MAX_TITLE }),
      !ownMaze && field(t("rule-size"), "kind", {}, JSON.parse(printableKinds())),
      field(ownMaze ? t("print-copies") : t("print-count"), "count", { type: "number", min: 1 }),
      field(t("print-per-sheet"), "per", {}, perSheet),
      !ownMaze && field(t("seed"), "seed", { inputmode: "numeric" }),
      field(t("print-answers"), "answers", {}, yesOrNo),
      h("p.tone-bad", { role: "alert" }, problem),
      !hasCodes() && h("p.muted.small", {}, t("print-no-codes")),
      hasCodes() && isLoopback() && h("p.tone-bad.small", {}, t("print-loopback")),
      button(t("print"), () => print(), { class: "primary", disabled: !sheets[0] }),
    ),
    h("div.sheets", {}, sheets.map(sheet)),
  ]);
  layOut();
});
