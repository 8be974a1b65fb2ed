// Settings: a few ready-made choices, and the single switches grouped by what a player wants.

import { el } from "../../board/dom.js";
import { choice, entries, entry, h3, p, page, radios, tiles } from "../../dialog/controls.js";
import { PRESETS, presetInForce, presetSettings, quickPlay } from "../../game/presets.js";
import { sound } from "../../play/moves.js";
import { changeSettings } from "../../state/game-actions.js";
import { openPage } from "../../state/navigation.js";
import { t } from "../../words/translate.js";

const THEMES = /** @type {const} */ (["system", "light", "dark", "contrast"]);
const TEXT_SIZES = /** @type {const} */ (["standard", "large", "largest"]);
const GROUPS = /** @type {const} */ ({
  seeing: ["larger_cards", "four_colours", "sounds", "stay_awake"],
  tapping: ["one_tap_pairs", "deal_to_match", "steady_taps", "buttons_left", "shortcuts"],
  help: [
    "warn_on_loss",
    "gentle_hints",
    "mark_partners",
    "show_pairs",
    "show_counts",
    "look_through_waste",
  ],
});
/** @typedef {(typeof GROUPS)[keyof typeof GROUPS][number]} Switch */
/** @type {Switch[]} The server's defaults, for when it has yet to answer. */
const ON_AT_FIRST = ["shortcuts", "stay_awake"];

/**
 * The values of one setting, of which the first is the default. Their messages begin with `prefix`.
 * @type {<N extends keyof Preferences>(app: App, name: N, legend: MessageKey, prefix: string, values: readonly (Preferences[N] & string)[]) => HTMLElement}
 */
export const chooser = (app, name, legend, prefix, values) =>
  radios(
    t(legend),
    values.map((value) => [String(value), t(/** @type {MessageKey} */ (`${prefix}.${value}`))]),
    String(app.state.settings[name] ?? values[0]),
    (value) => changeSettings(app, { [name]: value }),
  );

/** @type {(app: App, group?: string) => Page} */
export function settingsPage(app, group) {
  if (group === "seeing" || group === "tapping" || group === "help") return groupPage(app, group);
  const { settings } = app.state;
  const open = (/** @type {string} */ address) => () => openPage(app, address);
  const presets = radios(
    t("settings.preset"),
    PRESETS.map((id) => [id, t(`settings.preset.${id}`), t(`settings.preset.${id}.about`)]),
    presetInForce(settings),
    (id) => changeSettings(app, presetSettings(id, app.state.settings)),
  );
  const isQuick = { type: "checkbox", checked: settings.one_tap_pairs && settings.deal_to_match };
  const quick = choice(isQuick, t("settings.quick"), t("settings.quick.about"), (on) =>
    changeSettings(app, quickPlay(on)),
  );
  return page(
    t("settings.title"),
    el("div", { class: "presets" }, presets),
    h3(t("settings.wants")),
    tiles(quick),
    entries(
      entry("eye", "settings.seeing", open("settings/seeing")),
      entry("hand", "settings.tapping", open("settings/tapping")),
      entry("bulb", "settings.help", open("settings/help")),
      entry("card", "scenery.title", open("scenery")),
      entry("globe", "settings.language", open("language")),
    ),
    p(t("settings.follow")),
  );
}

/** @type {(app: App, group: keyof typeof GROUPS) => Page} */
function groupPage(app, group) {
  const { settings } = app.state;

  /** @param {Switch} name */
  function toggle(name) {
    // Above the floor: a browser that can't keep the screen awake is not offered the switch.
    if (name === "stay_awake" && !navigator.wakeLock) return null;
    const box = { type: "checkbox", checked: settings[name] ?? ON_AT_FIRST.includes(name) };
    return choice(box, t(`settings.${name}`), t(`settings.${name}.about`), (checked) => {
      changeSettings(app, { [name]: checked });
      sound(app, "pick");
    });
  }

  const looks = [
    chooser(app, "text_size", "settings.text_size", "settings.text_size", TEXT_SIZES),
    chooser(app, "theme", "settings.theme", "settings.theme", THEMES),
  ];
  return page(
    t(`settings.${group}`),
    ...(group === "seeing" ? looks : []),
    tiles(...GROUPS[group].map(toggle)),
  );
}
