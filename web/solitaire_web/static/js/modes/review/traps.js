// A review's table with a trap that the player avoided. It is only for looking at.

import { marksFor } from "../../game/marks.js";
import { showNotice } from "../../state/actions.js";
import { tableAt } from "../../state/display.js";
import { setMode } from "../../state/navigation.js";
import { moveName } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";
import { showMe } from "../show/show.js";

/** @type {(review: Review) => number} */
const countOf = ({ loss, avoided }) => avoided.length + (loss ? 1 : 0);

/** @param {App} app */
const onlyLooking = (app) => showNotice(app, t("trap.only-looking"));

/** @type {(stepOf: (under: PlayMode, review: Review, at: number) => Mode) => Acts<TrapMode>} */
export const trapActs = (stepOf) => ({
  table: (_, { review: { game, avoided }, at }) => ({
    ...tableAt(game, avoided[at].at),
    coaching: { marks: marksFor(avoided[at].move, "trap") },
    sign: t("review.sign", { number: avoided[at].at + 1 }),
    menu: ["show-me"],
  }),
  message(_, { review, at }) {
    const trap = review.avoided[at];
    const move = moveName(trap.move, review.game.positions[trap.at]);
    const words = sentences(
      t("trap.named", { number: at + 1, count: review.avoided.length, move }),
      t("trap.avoided"),
    );
    return { words, suggestions: countOf(review) > 1 ? ["previous", "next"] : [] };
  },
  afterChange: ({ under }) => under.acts.afterChange(under),
  tap: onlyLooking,
  drop: onlyLooking,
  on: {
    hint: onlyLooking,
    // Both go round, so that neither button ever leaves its place.
    previous: (app, { under, review, at }) =>
      setMode(app, stepOf(under, review, (at || countOf(review)) - 1)),
    next: (app, { under, review, at }) =>
      setMode(app, stepOf(under, review, (at + 1) % countOf(review))),
    "show-me": (app) => showMe(app),
  },
});
