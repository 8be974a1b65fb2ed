// A review's table with a trap that the player avoided. It is only for looking at.

import { marksFor } from "../../game/marks.js";
import { showNotice } from "../../state/actions.js";
import { tableAt } from "../../state/display.js";
import { setMode } from "../../state/navigation.js";
import { moveName } from "../../words/names.js";
import { verdictsOn } from "../../words/result.js";
import { sentences, t } from "../../words/translate.js";
import { showMe } from "../show/show.js";

/** @param {TrapMode} mode */
function trapIn({ review: { game, loss, avoided }, at }) {
  const count = avoided.length + (loss ? 1 : 0);
  return { ...avoided[at], position: game.positions[avoided[at].at], count };
}

/**
 * @param {App} app
 * @param {TrapMode} mode
 * @param {string} touched A card, or "pile".
 */
function tellVerdicts(app, mode, touched) {
  const { choices, position } = trapIn(mode);
  const own = choices.filter(({ move }) => marksFor(move, "trap").has(touched));
  showNotice(app, verdictsOn(own, position) ?? t("trap.no-move"));
}

/** @type {(stepOf: (under: PlayMode, review: Review, at: number) => Mode) => Acts<TrapMode>} */
export const trapActs = (stepOf) => ({
  table(_, mode) {
    const { at, move } = trapIn(mode);
    const [coaching, sign] = [
      { marks: marksFor(move, "trap") },
      t("review.sign", { number: at + 1 }),
    ];
    return { ...tableAt(mode.review.game, at), coaching, sign, menu: ["show-me"] };
  },
  message(_, mode) {
    const { move, position, count } = trapIn(mode);
    const named = t("trap.named", { number: mode.at + 1, count, move: moveName(move, position) });
    return {
      words: sentences(named, t("trap.avoided")),
      suggestions: count > 1 ? ["previous", "next"] : [],
    };
  },
  afterChange: ({ under }) => under.acts.afterChange(under),
  tap: (app, mode, tapped) => tellVerdicts(app, mode, tapped === "pile" ? tapped : tapped.card),
  drop: (app, mode, { card }) => tellVerdicts(app, mode, card),
  on: {
    hint: (app, mode) =>
      showNotice(
        app,
        verdictsOn(
          trapIn(mode)
            .choices.filter(({ verdict }) => verdict === "winnable")
            .slice(0, 1),
          trapIn(mode).position,
        ),
      ),
    // Both go round, so that neither button ever leaves its place.
    previous: (app, mode) =>
      setMode(app, stepOf(mode.under, mode.review, (mode.at || trapIn(mode).count) - 1)),
    next: (app, mode) =>
      setMode(app, stepOf(mode.under, mode.review, (mode.at + 1) % trapIn(mode).count)),
    "show-me": (app) => showMe(app),
  },
});
