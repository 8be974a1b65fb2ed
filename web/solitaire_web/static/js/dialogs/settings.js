// The Settings dialog.

import { drawing } from "../board/card-art.js";
import { button, fill } from "../board/dom.js";
import { sound } from "../play/moves.js";
import { changeSettings } from "../state/game-actions.js";
import { t } from "../words/translate.js";
import { choice, h3, p, radios, tiles } from "./controls.js";
import { showDialog } from "./dialog.js";
import { onDemand } from "./on-demand.js";

const GLOBE = "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0h20M12 2c-6 5-6 15 0 20 6-5 6-15 0-20";
const THEMES = /** @type {const} */ (["system", "light", "dark", "contrast"]);
const SEEING = /** @type {const} */ ([
  "larger_cards",
  "four_colours",
  "steady_taps",
  "sounds",
  "shortcuts",
]);
const HELP = /** @type {const} */ ([
  "show_pairs",
  "show_counts",
  "mark_partners",
  "gentle_hints",
  "warn_on_loss",
]);

/** @param {App} app */
export function showSettings(app) {
  const { settings } = app.state;

  /** @param {(typeof SEEING | typeof HELP)[number]} name */
  function toggle(name) {
    const box = { type: "checkbox", checked: Boolean(settings[name]) };
    return choice(box, t(`settings.${name}`), t(`settings.${name}.about`), (checked) => {
      changeSettings(app, { [name]: checked });
      sound(app, "pick");
    });
  }

  showDialog(
    t("settings.title"),
    radios(
      t("settings.theme"),
      THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)]),
      settings.theme,
      (theme) => changeSettings(app, { theme }),
    ),
    tiles(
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
    h3(t("settings.seeing")),
    tiles(...SEEING.map(toggle)),
    h3(t("settings.help")),
    tiles(...HELP.map(toggle)),
    p(t("settings.follow")),
  );
}
