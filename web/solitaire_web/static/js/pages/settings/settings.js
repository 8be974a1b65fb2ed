// The Settings dialog: three ready-made choices, and the single switches one step behind them.

import { drawing } from "../../board/card-art.js";
import { button, fill } from "../../board/dom.js";
import { choice, h3, p, radios, tiles } from "../../dialog/controls.js";
import { showDialog } from "../../dialog/dialog.js";
import { PRESETS, presetInForce, presetSettings } from "../../game/presets.js";
import { sound } from "../../play/moves.js";
import { changeSettings } from "../../state/game-actions.js";
import { t } from "../../words/translate.js";
import { onDemand } from "../on-demand.js";

const GLOBE = "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0h20M12 2c-6 5-6 15 0 20 6-5 6-15 0-20";
const THEMES = /** @type {const} */ (["system", "light", "dark", "contrast"]);
const TEXT_SIZES = /** @type {const} */ (["standard", "large", "largest"]);
const GROUPS = /** @type {const} */ ({
  seeing: ["larger_cards", "four_colours", "sounds", "stay_awake"],
  tapping: ["steady_taps", "buttons_left", "shortcuts"],
  help: [
    "one_tap_pairs",
    "deal_to_match",
    "show_pairs",
    "show_counts",
    "look_through_waste",
    "mark_partners",
    "gentle_hints",
    "warn_on_loss",
  ],
});
/** @typedef {(typeof GROUPS)[keyof typeof GROUPS][number]} Switch */
/** @type {Switch[]} The server's defaults, for when it has yet to answer. */
const ON_AT_FIRST = ["shortcuts", "stay_awake"];

/** @param {App} app */
export function showSettings(app) {
  showDialog(
    t("settings.title"),
    radios(
      t("settings.preset"),
      PRESETS.map((id) => [id, t(`settings.preset.${id}`), t(`settings.preset.${id}.about`)]),
      presetInForce(app.state.settings),
      (id) => changeSettings(app, presetSettings(id, app.state.settings)),
    ),
    tiles(
      button(t("settings.more"), () => showSwitches(app)),
      button(
        t("scenery.title"),
        onDemand("scenery", (module) => module.chooseScenery(app)),
      ),
      fill(
        button(
          "",
          onDemand("language", (module) => module.chooseLanguage(app)),
        ),
        // For whoever can't read the language that is on.
        drawing("globe", "0 0 24 24", GLOBE),
        t("settings.language"),
      ),
    ),
    p(t("settings.follow")),
  ).classList.add("presets");
}

/** @param {App} app */
function showSwitches(app) {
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

  /** @param {keyof typeof GROUPS} name */
  const group = (name) => [h3(t(`settings.${name}`)), tiles(...GROUPS[name].map(toggle))];

  showDialog(
    t("settings.more"),
    radios(
      t("settings.text_size"),
      TEXT_SIZES.map((size) => [size, t(`settings.text_size.${size}`)]),
      settings.text_size ?? "standard",
      (text_size) => changeSettings(app, { text_size }),
    ),
    radios(
      t("settings.theme"),
      THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)]),
      settings.theme ?? "system",
      (theme) => changeSettings(app, { theme }),
    ),
    ...group("help"),
    ...group("seeing"),
    ...group("tapping"),
    tiles(button(t("settings.back"), () => showSettings(app))),
  );
}
