// Everything that is not needed on every move, a few entries to a page.

import { button, byId, el, fill, set } from "../board/dom.js";
import { backButton, houseNote, p } from "../dialog/controls.js";
import { bookmark, closeDialog, showDialog } from "../dialog/dialog.js";
import { icon } from "../dialog/icons.js";
import { redo, restart } from "../modes/picking.js";
import { review } from "../modes/review/review.js";
import { showMe } from "../modes/show/show.js";
import { playAgain } from "../play/deals.js";
import { isTodayWon } from "../play/today.js";
import { setLargerCards } from "../play/views.js";
import { isEntered } from "../storage/games.js";
import { fullTitle } from "../words/names.js";
import { t } from "../words/translate.js";
import { showLostSession } from "./account/lost-session.js";
import { chooseGame, journeyMap } from "./choose/choose-game.js";
import { howToPlay } from "./help.js";
import { onDemand } from "./on-demand.js";
import { openToday } from "./today.js";

/** @typedef {(picture: import("../dialog/icons.js").IconName, label: MessageKey, act: () => unknown) => HTMLElement} Item */

/** @type {Item} */
const item = (picture, label, act) =>
  fill(button("", act), icon(picture), el("span", {}, t(label)));

/** @type {Item} */
const onTheTable = (picture, label, act) =>
  item(picture, label, () => {
    closeDialog();
    act();
  });

/** @param {import("../board/dom.js").Child[]} items */
const entries = (...items) => el("div", { class: "tiles entries" }, ...items);

/**
 * The smallest screens have no room for some buttons, and the Menu stands in for those.
 * @param {string} id
 */
const offScreen = (id) => !byId(id).offsetParent;

/** @param {App} app */
export function openMenu(app) {
  const larger = Boolean(app.state.settings.larger_cards);
  const today = item("calendar", "suggestion.today", () => openToday(app));
  showDialog(
    t("screen.menu"),
    entries(
      larger
        ? onTheTable("smaller", "menu.standard-cards", () => setLargerCards(app, false))
        : onTheTable("larger", "view.larger", () => setLargerCards(app, true)),
      item("card", "menu.this-game", () => thisGame(app)),
      // There is room for only one of the two, and Choose a game has the Journey as well.
      offScreen("today")
        ? set(today, { class: !isTodayWon(app.state) && "due" })
        : item("boat", "journey.title", journeyMap(app)),
      item("pyramid", "choose.title", () => chooseGame(app)),
      item("person", "menu.you", () => myGamesAndMore(app)),
      item(
        "sliders",
        "settings.title",
        onDemand("settings", (module) => module.showSettings(app)),
      ),
      item("book", "help.title", () => howToPlay(app)),
    ),
  );
}

/** @param {App} app */
function thisGame(app) {
  const { game, variants } = app.state;
  const share = onDemand("share", (module) => module.shareDeal(app));
  showDialog(
    t("menu.this-game"),
    game && p(el("b", {}, fullTitle(game))),
    game && !game.journey && houseNote(variants, game),
    entries(
      onTheTable("eye", "suggestion.show-me", () => showMe(app)),
      onTheTable("fork", "suggestion.review", () => review(app)),
      item(
        "timeline",
        "timeline.title",
        onDemand("timeline", (module) => module.showTimeline(app)),
      ),
      offScreen("redo") && onTheTable("forward", "screen.redo", () => redo(app)),
      // On the Journey a restart is a fresh game, so that all three stars can still be earned.
      onTheTable("start", "menu.restart", () => (game?.journey ? playAgain : restart)(app)),
      Boolean(game?.deal) && item("share", "share.title", share),
      game &&
        isEntered(game) &&
        item(
          "pencil",
          "enter.correct",
          onDemand("enter-deal", (module) => module.correctDeal(app, game)),
        ),
    ),
    backButton(bookmark()),
  );
}

/** @param {App} app */
function myGamesAndMore(app) {
  /** @param {() => unknown} open What only a browser that the server knows can open. */
  const asPlayer = (open) => () =>
    app.state.sessionStatus === "known" ? open() : showLostSession(app);
  const myGames = asPlayer(onDemand("games", (module) => module.myGames(app)));
  const playElsewhere = asPlayer(onDemand("link", (module) => module.playElsewhere(app)));
  const statistics = asPlayer(onDemand("statistics", (module) => module.statistics(app)));
  const practice = asPlayer(onDemand("practice", (module) => module.practice(app)));
  const devicesAndData = asPlayer(onDemand("account", (module) => module.devicesAndData(app)));
  const feedback = app.state.me?.feedback_url;
  showDialog(
    t("menu.you"),
    entries(
      item("list", "games.title", myGames),
      item("bars", "stats.title", statistics),
      item("target", "practice.title", practice),
      item("devices", "link.title", playElsewhere),
      item("key", "account.title", devicesAndData),
    ),
    feedback &&
      p(el("a", { href: feedback, target: "_blank", rel: "noreferrer" }, t("menu.feedback"))),
    backButton(bookmark()),
  );
}
