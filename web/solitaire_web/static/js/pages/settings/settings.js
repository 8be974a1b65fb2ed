// Settings: a few ready-made choices, and the single switches grouped by what a player wants.

import { el, fill, set } from "../../board/dom.js";
import { voiceFor, whenVoicesChange } from "../../board/voice.js";
import { choice, entries, entry, h3, p, page, radios, tiles } from "../../dialog/controls.js";
import { PRESETS, presetInForce, presetSettings, quickPlay } from "../../game/presets.js";
import { CHOICES, SWITCHES } from "../../game/settings.js";
import { sound } from "../../play/moves.js";
import { changeSettings } from "../../state/game-actions.js";
import { openPage } from "../../state/navigation.js";
import { locales, sentences, t } from "../../words/translate.js";

/** @typedef {import("../../game/settings.js").Switch} Switch */

/** @satisfies {Record<string, Switch[]>} */
const GROUPS = {
  seeing: ["larger_cards", "speech", "four_colours", "sounds", "stay_awake"],
  tapping: ["one_tap_pairs", "deal_to_match", "steady_taps", "buttons_left", "shortcuts"],
  help: [
    "warn_on_loss",
    "gentle_hints",
    "name_partners",
    "mark_partners",
    "show_pairs",
    "show_counts",
    "look_through_waste",
  ],
};

/** @type {Record<keyof typeof CHOICES, {legend: MessageKey, values: string}>} `values` begins their keys. */
export const LABELS = {
  text_size: { legend: "settings.text_size", values: "settings.text_size" },
  theme: { legend: "settings.theme", values: "settings.theme" },
  scene: { legend: "scenery.scene", values: "scene" },
  card_face: { legend: "scenery.face", values: "face" },
  card_back: { legend: "scenery.back", values: "back" },
};

/** @type {(app: App, name: keyof typeof CHOICES) => HTMLElement} */
export const chooser = (app, name) =>
  radios(
    t(LABELS[name].legend),
    CHOICES[name].map((value) => [
      value,
      t(/** @type {MessageKey} */ (`${LABELS[name].values}.${value}`)),
    ]),
    app.state.settings[name] ?? CHOICES[name][0],
    (value) => changeSettings(app, { [name]: value }),
  );

/** Says what Speak does, or else why it will be silent. */
function aboutSpeech() {
  const about = el("span");
  function write() {
    const voice = voiceFor(locales());
    const network = !voice?.localService && t("speech.network");
    fill(about, voice ? sentences(t("settings.speech.about"), network) : t("speech.no-voice"));
  }
  whenVoicesChange(write);
  write();
  return about;
}

/** @type {(app: App, name: Switch) => HTMLElement | null} */
function toggle(app, name) {
  // Above the floor: a browser that can't keep the screen awake is not offered the switch.
  if (name === "stay_awake" && !navigator.wakeLock) return null;
  const box = { type: "checkbox", checked: app.state.settings[name] ?? SWITCHES[name] };
  const about = name === "speech" ? aboutSpeech() : t(`settings.${name}.about`);
  return choice(box, t(`settings.${name}`), about, (checked) => {
    changeSettings(app, { [name]: checked });
    sound(app, "pick");
  });
}

/** @type {(app: App, group?: string) => Page} */
export function settingsPage(app, group) {
  if (group === "seeing" || group === "tapping" || group === "help") return groupPage(app, group);
  const { settings } = app.state;
  const open = (/** @type {string} */ address) => () => openPage(app, address);
  // For poor sight offers Speak, and leaves it off, since it would talk over a screen reader.
  const speech = set(tiles(toggle(app, "speech")), { hidden: presetInForce(settings) !== "sight" });
  /** @param {import("../../game/presets.js").Preset} id */
  function choose(id) {
    changeSettings(app, presetSettings(id, app.state.settings));
    speech.hidden = id !== "sight";
  }
  const presets = radios(
    t("settings.preset"),
    PRESETS.map((id) => [id, t(`settings.preset.${id}`), t(`settings.preset.${id}.about`)]),
    presetInForce(settings),
    choose,
  );
  presets.querySelector(".choice")?.after(speech);
  const isQuick = { type: "checkbox", checked: settings.one_tap_pairs && settings.deal_to_match };
  const quick = choice(isQuick, t("settings.quick"), t("settings.quick.about"), (on) =>
    changeSettings(app, quickPlay(on)),
  );
  return page(
    t("settings.title"),
    el("div", { class: "presets" }, presets),
    h3(t("settings.wants")),
    tiles(toggle(app, "simple"), quick),
    entries(
      entry("eye", "settings.seeing", open("settings/seeing")),
      entry("hand", "settings.tapping", open("settings/tapping")),
      entry("bulb", "settings.help", open("settings/help")),
      entry("card", "scenery.title", open("scenery")),
      entry("globe", "settings.language", open("language")),
      entry("share", "setup.title", open("setup-link")),
    ),
    p(t("settings.follow")),
  );
}

/** @type {(app: App, group: keyof typeof GROUPS) => Page} */
function groupPage(app, group) {
  const looks = group === "seeing" ? [chooser(app, "text_size"), chooser(app, "theme")] : [];
  const switches = GROUPS[group].map((name) => toggle(app, name));
  return page(t(`settings.${group}`), ...looks, tiles(...switches));
}
