// Says so if the game cannot start: a file was lost, or the browser is too old. It must run in any browser.

function fail() {
  var notices = document.querySelectorAll("[data-loading]");
  if (notices.length === 0) return;
  // There are no words without the module, so the server has put both in the page.
  notices[0].setAttribute("hidden", "");
  notices[1].removeAttribute("hidden");
  document.documentElement.setAttribute("data-failed", "");
}

// The error of a script that was not fetched does not bubble.
addEventListener("error", (event) => event.target instanceof HTMLImageElement || fail(), true);
addEventListener("unhandledrejection", fail);
if (!("noModule" in document.createElement("script"))) fail();
