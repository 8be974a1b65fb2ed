// Says so if the browser is too old, or if a script fails to load, and then tries again. It is plain
// ES5, to run anywhere.

// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrow functions.
// biome-ignore-all lint/complexity/useOptionalChain: ES5 has no optional chaining.
(function () {
  /** @param {string} selector */
  function show(selector) {
    var element = document.querySelector(selector);
    if (element) element.removeAttribute("hidden");
    return element;
  }

  // The language files may be out of reach, so index.html has both notices in every language.
  ["#too-old", "#not-loaded"].forEach(function (notice) {
    var own = show(notice.concat(" [lang|='", navigator.language.split("-")[0], "']"));
    if (!own) show(notice.concat(" [lang=en]"));
  });

  // Between them, these came with Safari 15.4, Chrome 100 and Firefox 98.
  var recent =
    "HTMLDialogElement" in window &&
    "at" in Array.prototype &&
    "AbortSignal" in window &&
    "throwIfAborted" in AbortSignal.prototype;
  if (!recent) return void show("#too-old");

  window.addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) show("#not-loaded");
    },
    true
  );

  // Reloading with no connection would put the browser's own error in place of the notice.
  setInterval(function () {
    if (document.querySelector("#not-loaded[hidden]")) return;
    fetch("service-worker.js", { cache: "no-store" }).then(
      function (response) {
        if (response.ok) location.reload();
      },
      function () {}
    );
  }, 5000);
})();
