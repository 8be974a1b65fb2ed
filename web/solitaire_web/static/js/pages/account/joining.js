// Joining a player, by a link code or a recovery key. Nothing is merged without a yes.

import { hasCode } from "../../api/errors.js";
import { button, el } from "../../board/dom.js";
import { mainButton, p, page, pageButton, tiles } from "../../dialog/controls.js";
import { oneFieldForm, showNext, withProgress } from "../../dialog/dialog.js";
import { openFirstGame, showCurrent } from "../../play/first-game.js";
import { markAsIdle, setState, showMessage } from "../../state/actions.js";
import { isUnfinished } from "../../state/display.js";
import { openGame, showGame, shownGame } from "../../state/game-actions.js";
import { closePages } from "../../state/navigation.js";
import { savedGame } from "../../storage/games.js";
import { gamesToBring, hasSettingsToBring } from "../../storage/owner.js";
import { fetchGame } from "../../sync/games.js";
import { join } from "../../sync/session.js";
import { sentences, t } from "../../words/translate.js";
import { askWhose, unlessPlayIsLost } from "./whose-games.js";

/** @typedef {Schemas["SessionRequest"]} Secret */

const codeField = () => el("input", { autocapitalize: "characters" });

/** @param {App} app */
export function linkCodePage(app) {
  return page(
    t("link.enter.title"),
    p(t("link.enter.about")),
    p(t("link.sharing")),
    oneFieldForm(t("link.enter.field"), codeField(), t("link.yes"), (link_code) =>
      tryToJoin(app, { link_code }),
    ),
  );
}

/** @param {App} app */
export function recoveryPage(app) {
  return page(
    t("recover.title"),
    p(t("recover.about")),
    oneFieldForm(t("key.name"), codeField(), t("recover.action"), (recovery_key) =>
      tryToJoin(app, { recovery_key }),
    ),
    p(t("recover.no-key")),
    tiles(pageButton(app, "link.have-code", "code")),
  );
}

/**
 * Opening a link never redeems it: the player is asked.
 * @param {App} app
 * @param {string} link_code
 */
export function joinPage(app, link_code = "") {
  const yes = withProgress(() => tryToJoin(app, { link_code }));
  return page(
    t("link.ask.title"),
    p(t("link.ask.about")),
    p(t("link.sharing")),
    tiles(
      mainButton(t("link.yes"), yes),
      button(t("link.no"), () => closePages(app)),
    ),
  );
}

/**
 * @param {App} app
 * @param {Secret} secret
 * @param {boolean} anyway Even if play that the server has refused is lost by it.
 * @returns {Promise<void>}
 */
async function tryToJoin(app, secret, anyway = false) {
  /** @param {boolean} merge */
  const answer = (merge) =>
    unlessPlayIsLost(app, (sure) => tryToJoin(app, { ...secret, merge }, sure));
  // The server doesn't know of these games, so the page itself must ask whether to bring them.
  const games = gamesToBring(app);
  if ((games > 0 || hasSettingsToBring(app)) && secret.merge === undefined) {
    return askWhose(app, { games }, answer);
  }
  const hadTable = Boolean(app.state.game);
  try {
    const { current_game_id } = await join(app, secret, anyway);
    const joined = t(secret.link_code ? "link.done" : "recover.done");
    await showAfterJoining(app, current_game_id, joined);
    closePages(app);
  } catch (error) {
    if (hadTable && !app.state.game) void openFirstGame(app);
    if (hasCode(error, "already_linked"))
      showNext(app, "own-link", () => page(t("link.own.title"), p(t("link.own.about"))));
    else if (hasCode(error, "whose_games") && error.problem.present) {
      askWhose(app, error.problem.present, answer);
    } else throw error;
  }
}

/**
 * @param {App} app
 * @param {string | null} currentId
 * @param {Phrase} joined
 */
async function showAfterJoining(app, currentId, joined) {
  const own = isUnfinished(app.state.game) && savedGame(app.storage, app.state.game.id);
  const theirs = currentId && (await fetchGame(app, currentId));
  app.browser.clearQuery();
  // The code may come from the new device, whose untouched deal must not hide the game in progress.
  if (own && (!theirs || theirs.id === own.id || !isUnfinished(shownGame(app, theirs)))) {
    openGame(app, own);
    showMessage(app, sentences(joined, t("joined.own-game")));
  } else if (own && theirs) {
    setState(app, { lastUnfinished: own.id });
    showGame(app, theirs);
    showMessage(app, sentences(joined, t("joined.other-game")), { suggestions: ["back-to-last"] });
  } else {
    await showCurrent(app, currentId);
    showMessage(app, joined);
  }
  markAsIdle(app);
}
