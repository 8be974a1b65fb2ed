// Everything that is not needed on every move.

import { button, byId, el, set } from "../board/dom.js";
import { review } from "../play/review.js";
import { showMe } from "../play/show-me.js";
import { redo, restart } from "../play/taps.js";
import { isTodayWon } from "../play/today.js";
import { setLargerCards } from "../play/views.js";
import { dealName, gameName } from "../words/names.js";
import { t } from "../words/translate.js";
import { chooseGame } from "./choose-game.js";
import { h3, houseNote, p, tiles } from "./controls.js";
import { closeDialog, showDialog } from "./dialog.js";
import { howToPlay } from "./help.js";
import { showLostSession } from "./lost-session.js";
import { onDemand } from "./on-demand.js";
import { openToday } from "./today.js";

/** @param {App} app */
export function openMenu(app) {
  /** @typedef {(label: MessageKey, act: (app: App) => unknown) => HTMLElement} Item */
  /** @type {Item} */
  const item = (label, act) => button(t(label), () => act(app));
  /** @type {Item} */
  const onTheTable = (label, act) =>
    item(label, () => {
      closeDialog();
      act(app);
    });
  /** @param {() => unknown} open What only a browser that the server knows can open. */
  const asPlayer = (open) => () =>
    app.state.sessionStatus === "known" ? open() : showLostSession(app);
  const myGames = asPlayer(onDemand("games", (module) => module.myGames(app)));
  const playElsewhere = asPlayer(onDemand("link", (module) => module.playElsewhere(app)));
  const statistics = asPlayer(onDemand("statistics", (module) => module.statistics(app)));
  const devicesAndData = asPlayer(onDemand("account", (module) => module.devicesAndData(app)));
  const { game, settings } = app.state;
  const larger = Boolean(settings.larger_cards);
  const feedback = app.state.me?.feedback_url;
  showDialog(
    t("screen.menu"),
    tiles(
      onTheTable(larger ? "menu.standard-cards" : "view.larger", () =>
        setLargerCards(app, !larger),
      ),
      set(item("suggestion.today", openToday), { class: !isTodayWon(app.state) && "due" }),
      item("choose.title", chooseGame),
      item("games.title", myGames),
      item(
        "settings.title",
        onDemand("settings", (module) => module.showSettings(app)),
      ),
      item("help.title", howToPlay),
    ),
    h3(
      game
        ? t("deal.title", { game: gameName(game.rules.id), deal: dealName(game) })
        : t("screen.table"),
    ),
    game && houseNote(app.state.variants, game),
    tiles(
      onTheTable("suggestion.show-me", showMe),
      onTheTable("suggestion.review", review),
      // The smallest screens have no room for it beside Undo.
      !byId("redo").offsetParent && onTheTable("screen.redo", redo),
      onTheTable("menu.restart", restart),
      Boolean(game?.deal) &&
        item(
          "share.title",
          onDemand("share", (module) => module.shareDeal(app)),
        ),
      game?.deal === null &&
        item(
          "enter.correct",
          onDemand("enter-deal", (module) => module.correctDeal(app, game)),
        ),
    ),
    h3(t("menu.you")),
    tiles(
      item("link.title", playElsewhere),
      item("stats.title", statistics),
      item("account.title", devicesAndData),
    ),
    feedback &&
      p(el("a", { href: feedback, target: "_blank", rel: "noreferrer" }, t("menu.feedback"))),
  );
}
