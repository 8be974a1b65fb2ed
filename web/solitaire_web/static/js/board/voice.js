// The browser's own voice.

import { baseOf } from "../words/translate.js";

/** Android writes "de_DE". */
const localeOf = (/** @type {SpeechSynthesisVoice} */ { lang }) =>
  lang.replace("_", "-").toLowerCase();

/**
 * The best voice for a language: one that needs no network, and then one of the player's own region.
 * A voice of another language would garble the words, so there may be none.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {readonly string[]} locales Of one language, the most wanted first.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function bestVoice(voices, locales) {
  const wanted = locales.map((locale) => locale.toLowerCase());
  const regionRank = (/** @type {SpeechSynthesisVoice} */ voice) =>
    [...wanted, localeOf(voice)].indexOf(localeOf(voice));
  return voices
    .filter((voice) => baseOf(localeOf(voice)) === baseOf(wanted[0]))
    .sort(
      (a, b) =>
        Number(b.localService) - Number(a.localService) ||
        Number(b.default) - Number(a.default) ||
        regionRank(a) - regionRank(b),
    )[0];
}

/** Android's WebView has none. */
const synthesis = () => /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);

/** @param {readonly string[]} locales */
export const voiceFor = (locales) => bestVoice(synthesis()?.getVoices() ?? [], locales);

/**
 * A browser lists its voices only some time after it is first asked.
 * @param {() => void} listener
 */
export function whenVoicesChange(listener) {
  const speech = synthesis();
  // Above the floor: Safari 15 never calls it, and has its voices from the start.
  if (speech) speech.onvoiceschanged = listener;
}

export const hush = () => synthesis()?.cancel();

/** @type {(text: string, voice: SpeechSynthesisVoice) => void} It cuts off the last words. */
export function speak(text, voice) {
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  synthesis()?.speak(Object.assign(utterance, { lang: voice.lang.replace("_", "-"), voice }));
}
