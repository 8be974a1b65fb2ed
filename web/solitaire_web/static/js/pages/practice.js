// The way into Practice, and what is said when there are no puzzles, or no more.

import { button } from "../board/dom.js";
import { mainButton, p, page, tiles } from "../dialog/controls.js";
import { loaded } from "../dialog/dialog.js";
import { practise } from "../modes/puzzle.js";
import { closePages, replacePage, watchPlace } from "../state/navigation.js";
import { fetchRound } from "../sync/practice.js";
import { t } from "../words/translate.js";

/** @param {App} app */
const backToGame = (app) => button(t("practice.leave"), () => closePages(app));

/** @type {(app: App, puzzle?: string) => Page} */
export function practicePage(app, puzzle) {
  const isHere = watchPlace(app);
  const last = app.storage.get("answered");
  const isLast = last?.day === app.state.today && last.round.puzzles[last.at].id === puzzle;
  const content = loaded(async () => {
    const round = await (isLast ? { ...last.round, waiting: 0 } : fetchRound(app));
    const { puzzles, waiting } = round;
    if (puzzles.length === 0) {
      const why = waiting ? t("practice.waiting", { count: waiting }) : t("practice.about");
      return [p(t("practice.none")), p(why), tiles(backToGame(app))];
    }
    const at = puzzles.findIndex(({ id }) => id === puzzle);
    const answered = isLast ? { first: last.first, tried: last.tried } : {};
    // The player may have gone on while the puzzles were on their way.
    if (isHere()) practise(app, round, Math.max(0, at), answered);
    return [];
  });
  return page(t("practice.title"), content);
}

/** @type {(app: App, more?: string) => Page} */
export const practisedPage = (app, more) =>
  page(
    t("practice.title"),
    p(t("practice.done")),
    tiles(
      more && mainButton(t("practice.more"), () => replacePage(app, "practice")),
      backToGame(app),
    ),
  );
