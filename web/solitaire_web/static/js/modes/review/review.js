// "Where did it go wrong?": the table before the move that lost, and what to play there.

import { nullIfFailed } from "../../api/errors.js";
import { askAboutGame } from "../../play/messages.js";
import { play } from "../../play/moves.js";
import { showMessage } from "../../state/actions.js";
import { tableAt } from "../../state/display.js";
import { actsOf, enterMode, playUnder, setMode } from "../../state/navigation.js";
import { noteHelp, noteLoss } from "../../storage/game-records.js";
import { askSolver, within } from "../../sync/games.js";
import { fetchTimeline } from "../../sync/result.js";
import { blame, lessonInWords, reviewInWords } from "../../words/advice.js";
import { moveName } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";
import { coachingFrom, hintAt, picking, putBack, setProving } from "../picking.js";
import { showMe } from "../show/show.js";
import { trapMode } from "./traps.js";

/** The other traps may take far longer to find than the move that lost, which does not wait for them. */
const TRAPS_WAIT_MS = 400;

/** @type {(app: App, game: ShownGame) => Promise<Trap[]>} The traps that were not played. */
async function avoidedTraps(app, game) {
  const points = (await fetchTimeline(app, game))?.points ?? [];
  return points.flatMap(({ at, played, traps }) =>
    traps.filter((move) => move !== played).map((move) => ({ at, move })),
  );
}

/**
 * @param {App} app
 * @param {number} [trap] The avoided trap to open on, from 0, in place of the move that lost.
 */
export function openReview(app, trap = -1) {
  return askAboutGame(app, async (game, isWanted) => {
    const answer = await askSolver(app, game, "GET /games/{id}/review");
    if (!answer) return;
    const { rewind_to, played, better, keep, keep_for, why, idea, foreseeable } = answer;
    const moves = game.line.slice(0, rewind_to ?? 0);
    const loss =
      played && better ? { moves, played, better, keep, keep_for, why, idea, foreseeable } : null;
    const found = avoidedTraps(app, game).catch(nullIfFailed);
    const avoided = (await (trap < 0 ? within(TRAPS_WAIT_MS, found) : found)) ?? [];
    if (app.state.game !== game || !isWanted()) return;
    const [{ mode }, under] = [app.state, playUnder(app.state.mode)];
    if (!loss && !avoided[trap]) {
      setMode(app, { ...under, selection: {} }); // A hint's words would hide the answer.
      const words = t(why.code === "won" ? "tap.won" : /** @type {MessageKey} */ (why.code));
      return showMessage(app, words, { suggestions: avoided.length > 0 ? ["traps"] : [] });
    }
    if (game.table.status !== "won") noteHelp(app.storage, game.id);
    if (loss) noteLoss(app.storage, game.id);
    if (loss) app.storage.set(`advice:${game.id}`, loss);
    const review = { game, loss, avoided };
    const from = mode.kind === "review" ? mode : under;
    if (!loss || avoided[trap]) return enterMode(app, trapMode({ under: from, review }, trap));
    const fresh = { address: `review/${game.id}`, selection: {} };
    enterMode(app, { kind: "review", acts, under, review: { ...review, loss }, ...fresh });
    void found.then((late) => {
      const { mode, notice } = app.state;
      if (!late || late === avoided || mode.kind !== "review" || mode.review.loss !== loss) return;
      setMode(app, { ...mode, review: { ...mode.review, avoided: late } }, notice);
    });
  });
}

/**
 * Takes the game back to the review's table, which ends the review. Its advice stays in play.
 * @type {(app: App, mode: ReviewMode) => void}
 */
function goOn(app, { review }) {
  play(app, { to: review.loss.moves.length });
  showMessage(app, null, { aloud: app.state.message.words });
}

/** @type {(app: App, mode: ReviewMode, move: string) => void} */
function makeMove(app, mode, move) {
  goOn(app, mode);
  actsOf(app.state.mode).move?.(app, app.state.mode, move);
}

/** @param {ReviewMode} mode */
const positionOf = ({ review: { game, loss } }) => game.positions[loss.moves.length];

/** @type {Acts<ReviewMode>} */
const acts = {
  ...picking(makeMove),
  table: (_, mode) => ({
    ...tableAt(mode.review.game, mode.review.loss.moves.length),
    coaching: coachingFrom(mode.review.loss, positionOf(mode), mode.proving),
    selection: mode.selection,
    sign: t("review.sign", { number: mode.review.loss.moves.length + 1 }),
    menu: ["show-me"],
  }),
  message(_, mode) {
    const [{ game, loss, avoided }, { proving }, position] = [mode.review, mode, positionOf(mode)];
    const lesson = game.journey && lessonInWords(loss, position, game.journey);
    const [move, number] = [moveName(loss.played, position), loss.moves.length + 1];
    const lead = proving ? t("review.why", { number, move }) : lesson || blame(loss, position);
    const told = sentences(lead, reviewInWords(loss, position, proving));
    /** @type {Suggestion[]} */
    const traps = avoided.length > 0 ? ["other-traps"] : [];
    return {
      words: mode.selection.hint?.words ?? told,
      aloud: proving ? null : t("review.aloud", { number }),
      suggestions: [proving ? "advice" : "why", "go-on", ...traps],
    };
  },
  afterChange: ({ under }) => under.acts.afterChange(under),
  on: {
    hint(app, mode) {
      const move = mode.review.loss.better;
      if (mode.selection.hint) return makeMove(app, mode, move);
      setMode(app, { ...mode, proving: false, selection: hintAt(move, positionOf(mode)) });
    },
    escape: putBack,
    why: setProving(true),
    advice: setProving(false),
    "go-on": goOn,
    "other-traps": (app, mode) => setMode(app, trapMode({ under: mode, review: mode.review }, 0)),
    "show-me": (app) => showMe(app),
  },
};
