// The values of the settings for the look and the aids. A test holds them equal to the server's.

/** The first of each is its default. */
export const CHOICES = /** @type {const} */ ({
  text_size: ["standard", "large", "largest"],
  theme: ["system", "light", "dark", "contrast"],
  scene: ["dunes", "nile", "night", "garden", "felt"],
  card_face: ["suit", "pips"],
  card_back: ["sun", "lotus", "scarab", "stars"],
});

/** Each with its default. */
export const SWITCHES = {
  simple: false,
  speech: false,
  larger_cards: false,
  four_colours: false,
  sounds: false,
  stay_awake: true,
  one_tap_pairs: false,
  deal_to_match: false,
  steady_taps: false,
  buttons_left: false,
  shortcuts: true,
  warn_on_loss: false,
  gentle_hints: false,
  name_partners: true,
  mark_partners: false,
  show_pairs: false,
  show_counts: false,
  look_through_waste: false,
};

/** @typedef {keyof typeof SWITCHES} Switch */
