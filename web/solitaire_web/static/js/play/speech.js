// Speak: the browser's voice says what a screen reader would be told.

import { byId } from "../board/dom.js";
import { hush, speak, voiceFor } from "../board/voice.js";
import { showNotice } from "../state/actions.js";
import { displayOf } from "../state/display.js";
import { allAvailable } from "../words/narration.js";
import { locales, t } from "../words/translate.js";

/** @type {(app: App, text: string) => void} */
export function say({ state, browser }, text) {
  const voice = state.settings.speech && !browser.isHidden() && voiceFor(locales());
  if (voice) speak(text, voice);
}

/**
 * Says what can be played, after any words on the screen that are still about this table.
 * @param {App} app
 */
export function sayTheCards(app) {
  const display = displayOf(app);
  if (!voiceFor(locales())) return showNotice(app, t("speech.no-voice"));
  const { picked, hint } = display?.selection ?? {};
  const isPlain = display?.table.status === "playing" && !display.sign && !picked && !hint;
  const offers = [...byId("suggestions").querySelectorAll(".in-full")].map((it) => it.textContent);
  const message = [byId("status").textContent, ...offers.map((offer) => `${offer}.`)];
  const cards = display && !display.won && allAvailable(display.table, display.rules);
  say(app, [...(isPlain ? [] : message), cards || ""].join(" ").trim());
}

/** @param {HTMLElement} control */
function nameOf(control) {
  const input = control instanceof HTMLInputElement ? control : null;
  // biome-ignore lint/performance/useDomNodeTextContent: Words that are not shown must not be said.
  const name = control.getAttribute("aria-label") ?? (input?.labels?.[0] ?? control).innerText;
  const isSwitch = input?.type === "checkbox" || input?.type === "radio";
  return isSwitch ? `${t(input.checked ? "settings.is-on" : "settings.is-off", { name })}` : name;
}

/** @param {App} app */
export function startSpeech(app) {
  voiceFor(locales()); // So that the list of voices is ready for the first words.
  byId("status").addEventListener("said", (event) =>
    say(app, /** @type {CustomEvent<string>} */ (event).detail),
  );
  // With no screen reader, nothing else tells where the keys have led, or what a switch now is.
  for (const type of ["focusin", "change"]) {
    addEventListener(type, ({ target }) => {
      if (!(target instanceof HTMLElement) || target.id === "table") return;
      const isLed = app.state.usingKeyboard || target.id === "dialog-title";
      if (isLed || type === "change") say(app, nameOf(target));
    });
  }
  addEventListener("pagehide", hush);
  app.watch(({ settings }, before) => before.settings.speech && !settings.speech && hush());
}
