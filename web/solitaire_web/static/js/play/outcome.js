// What the game says when a table is opened, won or stuck.

import { placeOf } from "../game/journey.js";
import { showMessage } from "../state/actions.js";
import { rankTerm } from "../words/names.js";
import { aim, values, whatIsNew } from "../words/rulebook.js";
import { sentences, t } from "../words/translate.js";

/**
 * Words for a game that can go no further; none for any other.
 * @param {ShownGame} game
 */
export function ending({ table, winnable, house_rules }) {
  if (table.status === "won") return t(house_rules.clear_all ? "end.won.all" : "end.won.pyramid");
  if (table.status === "stuck" && winnable === null) return t("end.stuck.unscreened");
  if (table.status === "stuck") return t(winnable ? "end.stuck" : "end.stuck.unwinnable");
  return null;
}

/**
 * Shows the first message for a game that has just been opened.
 * @param {App} app
 * @param {ShownGame} game
 */
export function greet(app, game) {
  const { lastUnfinished } = app.state;
  const left = Boolean(lastUnfinished) && lastUnfinished !== game.id;
  if (game.journey && !ending(game)) return greetOnJourney(app, game.rules, game.journey, left);
  const hopeless = game.winnable === false;
  const byTouch = !app.state.usingKeyboard && app.browser.isTouchScreen();
  const learned = Boolean(app.storage.get(`learned:${game.variant}`));
  const daily =
    game.level === "daily"
      ? t("greet.daily")
      : t("greet.daily.level", { level: t(`level.${game.level}`) });
  const isToday = game.daily === app.state.today;
  const fresh = isToday ? daily : (left || learned) && t("greet.new");
  const mayBeOld = app.state.connectionProblem && (app.state.me?.devices ?? 1) > 1;
  const back = t(mayBeOld ? "greet.as-last-seen" : "greet.back");
  const welcome = game.line.length > 0 ? sentences(back, isToday && daily) : fresh;
  const rules =
    !learned && (game.variant === "pyramid" ? aim(game.rules, byTouch) : whatIsNew(game.rules));
  const words = hopeless ? t("greet.unwinnable") : sentences(welcome, rules);
  /** @type {Suggestion[]} */
  const wayOn = game.table.status === "won" ? ["play-again"] : hopeless ? ["deal-another"] : [];
  showMessage(app, ending(game) || words, { suggestions: left ? ["back-to-last", ...wayOn] : [] });
}

/**
 * Gives the chapter's lesson. The first tables of a kind each add one fact that they need.
 * @param {App} app
 * @param {Rules} rules
 * @param {string} id
 * @param {boolean} left Another game was left unfinished.
 */
function greetOnJourney(app, rules, id, left) {
  const { chapter } = placeOf(id);
  const lesson = t(`chapter.${chapter}.lesson`);
  /** @type {Record<string, Phrase | null>} */
  const words = {
    "thirteen-2": t("help.white"),
    "thirteen-3": values(rules),
    "thirteen-4": t("help.put-back"),
    "thirteen-5": t("help.tip.alone", { rank: rankTerm("K") }),
    "dealing-1": t("journey.has-pile"),
    "dealing-2": t("basics.waste"),
    "dealing-3": t("rule.passes.null"),
    "open-tables-1": sentences(lesson, values(rules)),
    "few-passes-1": sentences(lesson, t("journey.look-first")),
  };
  showMessage(app, words[id] ?? lesson, { suggestions: left ? ["back-to-last"] : [] });
}
