// The colours, from the player's settings and the device's.

import { set } from "./dom.js";

/** @param {Store} store */
export function followTheme(store) {
  const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
  const dark = matchMedia("(prefers-color-scheme: dark)");

  function apply() {
    const { theme = "system", four_colours, scene, card_back } = store.state.settings;
    const { text_size, buttons_left, speech, simple, name_partners } = store.state.settings;
    const ofDevice = moreContrast.matches ? "contrast" : dark.matches ? "dark" : "light";
    set(document.documentElement, {
      "data-theme": theme === "system" ? ofDevice : theme,
      "data-scene": scene,
      "data-back": card_back,
      "data-four-colours": four_colours,
      "data-text-size": simple ? "largest" : text_size !== "standard" && text_size,
      "data-speech": speech,
      "data-simple": simple,
      "data-learning-sums": name_partners === false,
      "data-buttons-left": buttons_left,
    });
  }

  for (const query of [moreContrast, dark]) query.addEventListener("change", apply);
  store.watch((state, before) => state.settings !== before.settings && apply());
  apply();
}
