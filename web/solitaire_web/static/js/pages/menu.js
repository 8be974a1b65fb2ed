// Everything that is not needed on every move, each under its own name.

import { byId, el, set } from "../board/dom.js";
import { entries, entry, h3, p, page } from "../dialog/controls.js";
import { isTodayWon, openToday } from "../play/today.js";
import { setLargerCards } from "../play/views.js";
import { displayOf } from "../state/display.js";
import { closePages, openPage, perform } from "../state/navigation.js";
import { t } from "../words/translate.js";

/** @type {Record<MenuCommand, [IconName, MessageKey]>} */
const OF_THE_GAME = {
  "show-me": ["eye", "suggestion.show-me"],
  review: ["fork", "suggestion.review"],
  redo: ["forward", "screen.redo"],
  restart: ["start", "menu.restart"],
  share: ["share", "share.title"],
  correct: ["pencil", "enter.correct"],
};

/** @param {App} app */
export function menuPage(app) {
  const [{ settings, me }, display] = [app.state, displayOf(app)];
  /** @type {(picture: IconName, label: MessageKey, address: string) => HTMLElement} */
  const link = (picture, label, address) => entry(picture, label, () => openPage(app, address));
  /** @type {(act: () => unknown) => () => void} */
  const onTheTable = (act) => () => {
    closePages(app);
    act();
  };
  // The smallest screens have no room for Redo, and the Menu stands in for it.
  const commands = (display?.menu ?? []).filter((id) => id !== "redo" || !byId(id).offsetParent);
  const ofTheGame = commands.map((id) => {
    const act = () => perform(app, id);
    return entry(...OF_THE_GAME[id], id === "share" || id === "correct" ? act : onTheTable(act));
  });
  const resize = onTheTable(() => setLargerCards(app, !settings.larger_cards));
  const today = entry("calendar", "suggestion.today", () => openToday(app));
  const feedback = { href: me?.feedback_url, target: "_blank", rel: "noreferrer" };
  const menu = el(
    "div",
    { class: "menu" },
    entries(
      set(today, { class: !isTodayWon(app.state) && "due" }),
      link("boat", "journey.title", "journey"),
      link("pyramid", "choose.title", "choose"),
      link("target", "practice.title", "practice"),
      link("list", "games.title", "games"),
      link("bars", "stats.title", "statistics"),
      link("sliders", "settings.title", "settings"),
      link("book", "help.title", "help"),
    ),
    h3(t("menu.this-game")),
    entries(
      // Simple has no such button, so the Menu stands in for it.
      settings.simple &&
        entry(
          "card",
          "screen.new-game",
          onTheTable(() => byId("new-game").click()),
        ),
      ...ofTheGame,
      display && !display.won && link("layers", "under.title", "under"),
      settings.larger_cards
        ? entry("smaller", "menu.standard-cards", resize)
        : entry("larger", "view.larger", resize),
    ),
    h3(t("account.devices")),
    entries(link("devices", "link.title", "link"), link("key", "account.title", "account")),
    feedback.href && p(el("a", feedback, t("menu.feedback"))),
  );
  return page(t("screen.menu"), menu);
}
