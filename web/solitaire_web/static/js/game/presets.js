// Ready-made sets of settings. None of them changes a game's rules.

const STANDARD = /** @type {const} */ ({
  larger_cards: false,
  text_size: "standard",
  four_colours: false,
  steady_taps: false,
});

/** @param {boolean} on */
export const quickPlay = (on) => ({ one_tap_pairs: on, deal_to_match: on });

/** @typedef {"sight" | "hands" | "standard"} Preset */
/** @type {Preset[]} */
export const PRESETS = ["sight", "hands", "standard"];

/**
 * The settings that a preset stands for.
 * @param {Preset} preset
 * @param {Partial<Preferences>} settings
 * @returns {Partial<Preferences>}
 */
export function presetSettings(preset, { theme }) {
  // A player may have both needs, so neither takes away the other's text size or steady taps.
  if (preset === "sight")
    return { larger_cards: true, four_colours: false, text_size: "largest", theme: "contrast" };
  const hands = { larger_cards: true, steady_taps: true };
  return {
    ...(preset === "hands" ? hands : STANDARD),
    // Light or dark is a matter of taste, and stays.
    ...(theme === "contrast" && { theme: "system" }),
  };
}

/** @param {Partial<Preferences>} settings */
export function presetInForce(settings) {
  /** @type {Record<string, unknown>} */
  const now = { ...STANDARD, ...settings };
  return PRESETS.find((preset) =>
    Object.entries(presetSettings(preset, settings)).every(([name, value]) => now[name] === value),
  );
}
