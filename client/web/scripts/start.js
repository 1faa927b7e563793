// What every page does first: load the module, and the messages of the page's language.

import init, { setLanguage } from "../generated/mazerace.js";
import { assetUrl } from "./site.js";

/** @param {string} tag */
async function fetchMessages(tag) {
  const reply = await fetch(assetUrl(`locales/${tag}.ftl`));
  if (!reply.ok) throw new Error(`${reply.url}: ${reply.status}`);
  return reply.text();
}

/** @param {() => unknown} page Runs once the module is ready. If that fails, `watchdog.js` says so. */
export async function start(page) {
  if (document.documentElement.hasAttribute("data-failed")) return;
  const tag = document.documentElement.lang;
  const [messages] = await Promise.all([fetchMessages(tag), init({ module_or_path: assetUrl("mazerace.wasm") })]);
  setLanguage(tag, messages);
  page();
}

/** @param {string} tag */
export async function speak(tag) {
  setLanguage(tag, await fetchMessages(tag));
  document.documentElement.lang = tag;
}
