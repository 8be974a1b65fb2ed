// The end of a won game: the sunrise at once, and then one fact about the win and what to do next.

import { byId } from "../../board/dom.js";
import { filledMonth, showReward, victory } from "../../board/victory.js";
import { praiseFor, suggestionsAfter } from "../../game/wins.js";
import { rewardFor } from "../../play/journey.js";
import { ending } from "../../play/outcome.js";
import { isTodayWon } from "../../play/today.js";
import { showMessage } from "../../state/actions.js";
import { displayOf } from "../../state/display.js";
import { keepStars, knownStars } from "../../storage/journey.js";
import { fetchWinFacts } from "../../sync/win-facts.js";
import { gameName } from "../../words/names.js";
import { sentences, t } from "../../words/translate.js";
import { showResultCard } from "./result.js";

/** @typedef {ReturnType<typeof showResultCard>} ResultCard */

/** @param {Message} message */
const saysOnlyWon = ({ words }) => Boolean(words?.key.startsWith("end.won"));

/** @param {App} app */
export function celebrateWins(app) {
  /** @type {ShownGame | null} */
  let celebrated = null;
  /** @type {HTMLElement | undefined} */
  let picture;
  /** @type {ResultCard | undefined} */
  let card;

  /** @type {(state: State, before: State) => void} */
  function follow({ game, settings, connectionProblem, language }, earlier) {
    const before = earlier.game;
    const won = game?.table.status === "won" && displayOf(app)?.won ? game : null;
    if (won === celebrated) {
      const reconnected = earlier.connectionProblem && !connectionProblem;
      if (reconnected || language !== earlier.language) void card?.refresh();
      return;
    }
    celebrated = won;
    picture?.remove();
    card?.remove();
    card = undefined;
    if (!won) return;
    picture = victory(won.deck, settings.card_face ?? "suit");
    byId("table").append(picture);
    card = showResultCard(app, won, picture);
    // A win that is only opened again is no news.
    const isNews = before?.id === won.id && before.table.status !== "won";
    if (won.journey) void reward(app, won, picture, card, isNews);
    else if (isNews) void praise(app, won, picture, card);
  }

  app.watch(follow);
  follow(app.state, app.state);
}

/**
 * Gives the stars for a table of the Journey.
 * @param {App} app
 * @param {ShownGame} game
 * @param {HTMLElement} picture
 * @param {ResultCard} card
 * @param {boolean} isNews
 */
async function reward(app, game, picture, card, isNews) {
  const before = knownStars(app.storage, isNews ? game.id : undefined);
  picture.querySelector(":scope > b")?.replaceChildren();
  // A screen reader is told the stars together with the card.
  await Promise.all([holdBack(app), card.ready]);
  if (!picture.isConnected) return;
  const { words, suggestions, ...earned } = rewardFor(app.storage, game, before);
  keepStars(app.storage, { [game.journey ?? ""]: earned.stars });
  showReward(picture, earned);
  conclude(app, card, words, suggestions);
}

/** @type {(app: App, card: ResultCard, words: Phrase | null, offered: Suggestion[]) => void} */
function conclude(app, card, words, offered) {
  const { message } = app.state;
  // Anything that has been said since stands.
  if (!saysOnlyWon(message)) return;
  const left = message.suggestions.filter((each) => each === "back-to-last");
  const suggestions = left.length > 0 ? [offered[0], ...left] : offered;
  showMessage(app, words, { aloud: card.readOut(), suggestions });
}

/**
 * Lets `play` show its own message first. Marking that as interim makes a screen reader announce
 * only the final words.
 * @type {(app: App) => Promise<void>}
 */
async function holdBack(app) {
  await Promise.resolve();
  const { message } = app.state;
  if (saysOnlyWon(message)) showMessage(app, message.words, { ...message, interim: true });
}

/**
 * @param {App} app
 * @param {ShownGame} game
 * @param {HTMLElement} picture
 * @param {ResultCard} card
 */
async function praise(app, game, picture, card) {
  await holdBack(app);
  const [known] = await Promise.all([fetchWinFacts(app, game), card.ready]);
  if (!picture.isConnected) return;
  if (game.daily && known.dailies) {
    picture.append(filledMonth(game.daily, known.dailies));
    picture.classList.add("daily");
    card.fit();
  }
  const kind = praiseFor(game, known);
  const parts = {
    level: t(`level.${game.level}`),
    game: gameName(game.rules.id),
    count: game.cursor,
    fewest: known.fewest ?? 0,
  };
  const run = (game.daily && known.stats?.daily.run) || 0;
  const words = sentences(
    kind ? t(`win.${kind}`, parts) : ending(game),
    run > 0 && t("stats.run", { count: run }),
  );
  conclude(app, card, words, suggestionsAfter(game, known, isTodayWon(app.state)));
}
