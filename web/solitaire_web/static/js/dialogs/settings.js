// The Settings dialog.

import { sound } from "../board/sound.js";
import { changeSettings, settings } from "../model/settings.js";
import { choice, h3, p, radios, showDialog, tiles } from "./dialog.js";

/**
 * @param {keyof Preferences} name
 * @param {string} label
 * @param {string} about
 */
const toggle = (name, label, about) =>
  choice({ type: "checkbox", checked: Boolean(settings[name]) }, label, about, (checked) => {
    changeSettings({ [name]: checked });
    sound("pick");
  });

export function showSettings() {
  showDialog(
    "Settings",
    radios(
      "Colours",
      [
        ["system", "Like my device"],
        ["light", "Light"],
        ["dark", "Dark"],
        ["contrast", "High contrast"],
      ],
      settings.theme,
      (theme) => changeSettings({ theme }),
    ),
    h3("Seeing and tapping"),
    tiles(
      toggle("larger_cards", "Larger cards", "The table may need scrolling."),
      toggle("four_colours", "Four-colour deck", "Blue diamonds and green clubs."),
      toggle("steady_taps", "Steady taps", "Ignores a quick second tap on one spot."),
      toggle("sounds", "Soft sounds", "A quiet note for each move."),
      toggle("shortcuts", "Letter shortcuts", "Such as D to deal and U to undo."),
    ),
    h3("Help while you play"),
    tiles(
      toggle("show_pairs", "Show the pairs", "A reminder beside the table."),
      toggle("show_counts", "Count the cards left", "How many of each rank remain."),
      toggle("mark_partners", "Mark partners", "Points out what the picked-up card can take."),
      toggle("warn_on_loss", "Tell me when a move loses", "At once, so that you can go back."),
    ),
    p("Your settings follow you to every linked device."),
  );
}
