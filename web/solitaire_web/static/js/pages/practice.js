// The way into Practice, and what is said when there are no puzzles, or no more.

import { button } from "../board/dom.js";
import { mainButton, p, tiles } from "../dialog/controls.js";
import { closeDialog, loadInto, showDialog } from "../dialog/dialog.js";
import { practise } from "../modes/puzzle.js";
import { fetchRound } from "../sync/practice.js";
import { t } from "../words/translate.js";

const backToGame = () => button(t("suggestion.back-to-game"), closeDialog);

/** @param {App} app */
export function practice(app) {
  const page = showDialog(t("practice.title"));
  return loadInto(page, async () => {
    const round = await fetchRound(app);
    if (round.puzzles.length === 0) {
      const why = round.waiting
        ? t("practice.waiting", { count: round.waiting })
        : t("practice.about");
      return [p(t("practice.none")), p(why), tiles(backToGame())];
    }
    // The player may have gone on while the puzzles were on their way.
    if (page.isConnected) {
      closeDialog();
      practise(app, round, () => roundOver(app, round.more > 0));
    }
    return [];
  });
}

/** @type {(app: App, more: boolean) => void} */
function roundOver(app, more) {
  showDialog(
    t("practice.title"),
    p(t("practice.done")),
    tiles(more && mainButton(t("practice.more"), () => practice(app)), backToGame()),
  );
}
