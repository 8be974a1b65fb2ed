// Runs first, in any browser, and so is plain ES5. It never leaves the player a blank table.

// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrow functions.
(function () {
  /** @param {string} id */
  function showOnly(id) {
    var line = document.getElementById(id);
    var screen = document.getElementById("screen");
    if (!line || !screen) return;
    line.removeAttribute("hidden");
    screen.setAttribute("hidden", "");
  }

  // Between them, these came with Safari 15.4, Chrome 100 and Firefox 98.
  var recent =
    "HTMLDialogElement" in window &&
    "at" in Array.prototype &&
    "AbortSignal" in window &&
    "throwIfAborted" in AbortSignal.prototype;
  if (!recent) return showOnly("too-old");

  window.addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) showOnly("not-loaded");
    },
    true
  );
})();
