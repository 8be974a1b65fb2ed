// A review's table with a trap that the player avoided. It is only for looking at.

import { marksFor } from "../../game/marks.js";
import { showNotice } from "../../state/actions.js";
import { tableAt } from "../../state/display.js";
import { actsOf, setMode } from "../../state/navigation.js";
import { moveName } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";
import { showMe } from "../show/show.js";

/**
 * The steps go round, so that neither button ever leaves its place.
 * @type {(shown: Pick<TrapMode, "under" | "review">, step: number) => TrapMode}
 */
export function trapMode({ under, review }, step) {
  const at = (step + review.avoided.length) % review.avoided.length;
  return { kind: "trap", acts, address: `review/${review.game.id}/${at + 1}`, under, review, at };
}

/** @param {App} app */
const onlyLooking = (app) => showNotice(app, t("trap.only-looking"));

/** @type {Acts<TrapMode>} */
const acts = {
  table: (_, { review: { game, avoided }, at }) => ({
    ...tableAt(game, avoided[at].at),
    coaching: { marks: marksFor(avoided[at].move, "trap") },
    sign: t("review.sign", { number: avoided[at].at + 1 }),
    menu: ["show-me"],
  }),
  message(_, { review: { game, avoided }, at }) {
    const [trap, count] = [avoided[at], avoided.length];
    const move = moveName(trap.move, game.positions[trap.at]);
    const words = sentences(t("trap.named", { number: at + 1, count, move }), t("trap.avoided"));
    return { words, suggestions: count > 1 ? ["previous", "next"] : [] };
  },
  afterChange: ({ under }) => actsOf(under).afterChange(under),
  tap: onlyLooking,
  drop: onlyLooking,
  on: {
    hint: onlyLooking,
    previous: (app, mode) => setMode(app, trapMode(mode, mode.at - 1)),
    next: (app, mode) => setMode(app, trapMode(mode, mode.at + 1)),
    "show-me": (app) => showMe(app),
  },
};
