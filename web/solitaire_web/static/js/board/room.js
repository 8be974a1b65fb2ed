// Makes room for the words. Decoration gives way first, and then the table.

import { t } from "../words/translate.js";
import { byId, el, set } from "./dom.js";

/** How many things screen.css can take away, one after another. The game's name is last. */
const DECORATIONS = 3;
const STEP_PX = 6;

/** @param {Element} talk The words and their buttons. */
function isWhole(talk) {
  const [box, words] = [".message", ".words"].map((part) => talk.querySelector(part) ?? talk);
  const spills = (/** @type {Element} */ part) => part.scrollWidth > part.clientWidth + 1;
  const isTall = words.clientHeight > box.clientHeight || talk.scrollHeight > talk.clientHeight + 1;
  return (
    !isTall && ![words, ...talk.querySelectorAll(".suggestions, .suggestions button")].some(spills)
  );
}

/** A hint with a reason, about cards with long names, and its button. */
function longHint() {
  const card = { key: "card", parts: { rank: { key: "rank.Q" }, suit: { key: "suit.D" } } };
  const hint = [
    t("keep_for", { cards: card, partners: card }),
    t("do.pair", { first: card, second: card }),
    t("coach.press-again"),
  ];
  return el(
    "div",
    { class: "talk single" },
    el("div", { class: "message" }, el("div", { class: "words" }, hint.join(" "))),
    el("div", { class: "suggestions" }, el("button", {}, t("suggestion.show-me"))),
  );
}

export function createRoom() {
  const [screen, panel, talk, felt] = ["screen", "panel", "talk", "felt"].map(byId);
  /** What the words have taken from the table, and the least that they take. */
  let [taken, least] = [0, 0];
  /** The cards have just been laid out, so the player is not yet aiming at any. */
  let isOpening = true;
  function noteInput() {
    isOpening = false;
  }
  for (const input of ["pointerdown", "click", "keydown"]) addEventListener(input, noteInput, true);

  /** @param {number} pixels */
  function take(pixels) {
    if (pixels !== taken) panel.style.setProperty("--taken", `${pixels}px`);
    taken = pixels;
  }

  /**
   * @param {Element} words
   * @param {string} limit The property with the least share of the screen that the table keeps.
   */
  function makeRoom(words, limit, decorations = DECORATIONS) {
    for (let crowding = 0; crowding <= decorations; crowding += 1) {
      set(screen, { "data-crowding": "123".slice(0, crowding) || null });
      if (isWhole(words)) return;
    }
    const share = Number(getComputedStyle(screen).getPropertyValue(limit));
    const whole = screen.clientWidth * screen.clientHeight;
    const shareNow = () => (felt.clientWidth * felt.clientHeight) / whole;
    // It also ends if a step takes nothing from the table, as on a screen that scrolls.
    for (let before = 2; shareNow() > share && shareNow() < before && !isWhole(words); ) {
      before = shareNow();
      take(taken + STEP_PX);
    }
  }

  return {
    /** It gives nothing back, so the cards move for one long message at most, and not for each. */
    fit() {
      const before = taken;
      // A greeting leaves the game's name and How to play in sight, if the cards can spare the room.
      const isGreeting =
        isOpening && !talk.querySelector("[data-away] .suggestions button + button");
      if (isGreeting) makeRoom(talk, "--usual-felt", DECORATIONS - 1);
      if (taken > before && isWhole(talk)) least = taken;
      else take(before);
      makeRoom(talk, "--least-felt");
    },
    release: () => take(least),
    /** Keeps the room of a long hint from the start, as far as the cards can spare it. */
    reserve() {
      const sample = longHint();
      take(0);
      talk.classList.add("set-aside");
      talk.after(sample);
      makeRoom(sample, "--usual-felt");
      sample.remove();
      talk.classList.remove("set-aside");
      [least, isOpening] = [taken, true];
    },
    taken: () => taken,
  };
}
