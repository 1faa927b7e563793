// What every page does first: load the module, and the messages of the page's language.

import init, { setLanguage } from "../generated/mazerace.js";
import { app, assetUrl } from "./site.js";

/** @param {string} tag */
async function fetchMessages(tag) {
  const reply = await fetch(assetUrl(`locales/${tag}.ftl`));
  if (!reply.ok) throw new Error(`${reply.url}: ${reply.status}`);
  return reply.text();
}

/** @param {() => unknown} page Runs once the module is ready. */
export async function start(page) {
  const tag = document.documentElement.lang;
  try {
    const [messages] = await Promise.all([fetchMessages(tag), init({ module_or_path: assetUrl("mazerace.wasm") })]);
    setLanguage(tag, messages);
  } catch (error) {
    // There are no words without the module, so the server has put these in the page.
    for (const notice of document.querySelectorAll("[data-loading]")) notice.toggleAttribute("hidden");
    document.getElementById("name-form")?.remove();
    app.hidden = false;
    throw error;
  }
  page();
}

/** @param {string} tag */
export async function speak(tag) {
  setLanguage(tag, await fetchMessages(tag));
  document.documentElement.lang = tag;
}
