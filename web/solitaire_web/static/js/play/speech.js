// Speak: the browser's voice says what a screen reader would be told.

import { byId } from "../board/dom.js";
import { hush, speak, voiceFor } from "../board/voice.js";
import { showNotice } from "../state/actions.js";
import { displayOf, messageOf } from "../state/display.js";
import { allAvailable } from "../words/narration.js";
import { locales, Series, t } from "../words/translate.js";

const CONTROLS = "button, input, select, summary, a";
/** @type {Suggestion[]} These come too often to be worth saying. */
const ROUTINE = ["show-me", "waste", "idea", "learn"];

/** @typedef {Partial<Record<"title" | "message" | "news" | "place", Phrase | string | false>>} Speech */

/** @type {Speech | undefined} What the present act has to say so far. */
let unsaid;
/** The buttons under the message are said when they come, and not with every message. */
let buttonsSaid = "";

/**
 * One act may draw twice and move the focus too. All that is said together, once the act is over.
 * @type {(app: App, speech: Speech) => void}
 */
export function say(app, speech) {
  if (!app.state.settings.speech || app.browser.isHidden()) return;
  if (!unsaid) setTimeout(() => speakUp(app));
  unsaid = { ...unsaid, ...speech };
}

/** @param {App} app */
function speakUp(app) {
  const { title, message, news, place } = unsaid ?? {};
  // As for a screen reader, the message is out of reach behind a page.
  const onTable = app.state.pages.length === 0 && message;
  const buttons = onTable ? buttonsOnOffer(app) : buttonsSaid;
  const parts = [title, onTable, news, buttons !== buttonsSaid && buttons, place].filter(Boolean);
  [unsaid, buttonsSaid] = [undefined, buttons];
  const voice = voiceFor(locales());
  if (voice && parts.length > 0) speak(parts.join(" "), voice);
}

/** @param {App} app */
function buttonsOnOffer(app) {
  const offered = messageOf(app).suggestions.filter((each) => !ROUTINE.includes(each));
  const names = offered.map((each) => t(`suggestion.${each}`));
  return names.length > 0 ? `${t("speech.buttons", { name: new Series(names, ", ") })}` : "";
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
  const cards = display && !display.won && allAvailable(display.table, display.rules);
  const message = [!isPlain && byId("status").textContent, cards].filter(Boolean).join(" ");
  buttonsSaid = "";
  say(app, { message });
}

/** @param {HTMLElement} control */
function nameOf(control) {
  const input = control instanceof HTMLInputElement ? control : null;
  // biome-ignore lint/performance/useDomNodeTextContent: Words that are not shown must not be said.
  const name = control.getAttribute("aria-label") ?? (input?.labels?.[0] ?? control).innerText;
  const isSwitch = input?.type === "checkbox" || input?.type === "radio";
  return isSwitch ? t(input.checked ? "settings.is-on" : "settings.is-off", { name }) : name;
}

/**
 * With no screen reader, nothing else tells what the keys or a sliding finger have reached.
 * @param {App} app
 */
function nameControls(app) {
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const { usingKeyboard } = app.state;
    if (target.id === "dialog-title")
      say(app, { title: `${nameOf(target)}.`, place: usingKeyboard && t("keys.page") });
    else if (usingKeyboard && target.matches(CONTROLS)) say(app, { place: nameOf(target) });
  });
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) say(app, { place: nameOf(target) });
  });
  /** @type {Element | null | undefined} */
  let touched;
  for (const type of /** @type {const} */ (["touchstart", "touchmove"])) {
    addEventListener(type, ({ touches: [{ clientX, clientY }] }) => {
      if (!app.state.settings.speech) return;
      const under = document.elementFromPoint(clientX, clientY);
      const control = under?.closest("label")?.control ?? under?.closest(CONTROLS);
      const isNew = type === "touchmove" && control !== touched;
      if (isNew && control instanceof HTMLElement) say(app, { place: nameOf(control) });
      touched = control;
    });
  }
}

/** @param {App} app */
export function startSpeech(app) {
  voiceFor(locales()); // So that the list of voices is ready for the first words.
  byId("status").addEventListener("said", (event) =>
    say(app, { message: /** @type {CustomEvent<string>} */ (event).detail }),
  );
  nameControls(app);
  addEventListener("pagehide", hush);
  app.watch(({ settings }, before) => before.settings.speech && !settings.speech && hush());
}
