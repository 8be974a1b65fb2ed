// Every page, by the first part of its address. The other parts are its arguments.

import { stepsPage } from "../modes/show/steps.js";
import { accountPage } from "./account/account.js";
import { joinPage, linkCodePage, recoveryPage } from "./account/joining.js";
import { linkPage } from "./account/link.js";
import { lostSessionPage } from "./account/lost-session.js";
import { tokenPage } from "./account/tokens.js";
import { choosePage, housePage, levelPage, numberPage } from "./choose/choose-game.js";
import { enterPage } from "./enter/enter-deal.js";
import { enterRulesPage, pastePage } from "./enter/entering.js";
import { gamesPage } from "./games/games.js";
import { monthPage, statisticsPage } from "./games/statistics.js";
import { helpPage } from "./help.js";
import { journeyPage } from "./journey/journey.js";
import { menuPage } from "./menu.js";
import { practicePage, practisedPage } from "./practice.js";
import { languagePage } from "./settings/language.js";
import { sceneryPage } from "./settings/scenery.js";
import { settingsPage } from "./settings/settings.js";
import { setupLinkPage, setupQuestionPage } from "./settings/setup.js";
import { sharePage } from "./share.js";
import { underPage } from "./under.js";
import { wastePage } from "./waste.js";
import { resultPage } from "./win/result.js";

/** @typedef {(app: App, ...parts: string[]) => Page | null} Draw Null if there is nothing to show. */

/** @type {(draw: Draw) => Draw} What only a browser that the server knows can open. */
const forPlayers =
  (draw) =>
  (app, ...parts) =>
    lostSessionPage(app) ?? draw(app, ...parts);

/** @type {(draw: (app: App, variant: Variant) => Page) => Draw} */
const forGame = (draw) => (app, id) => {
  const variant = app.state.variants.find((each) => each.id === id);
  return variant ? draw(app, variant) : null;
};

/** @type {Record<string, Draw>} */
const PAGES = {
  menu: menuPage,
  help: helpPage,
  choose: (app, id) => forGame(levelPage)(app, id) ?? choosePage(app),
  "house-rules": forGame(housePage),
  number: forGame(numberPage),
  enter: enterPage,
  "enter-rules": enterRulesPage,
  paste: pastePage,
  journey: journeyPage,
  practice: forPlayers(practicePage),
  practised: practisedPage,
  games: forPlayers(gamesPage),
  statistics: forPlayers(statisticsPage),
  month: forPlayers(monthPage),
  settings: settingsPage,
  "setup-link": setupLinkPage,
  "set-up": setupQuestionPage,
  scenery: sceneryPage,
  language: languagePage,
  steps: stepsPage,
  under: underPage,
  waste: wastePage,
  share: sharePage,
  result: resultPage,
  link: forPlayers(linkPage),
  join: joinPage,
  code: linkCodePage,
  recover: recoveryPage,
  account: forPlayers(accountPage),
  token: forPlayers(tokenPage),
  session: lostSessionPage,
};

/** @type {(app: App, address: string) => Page | null} */
export function pageAt(app, address) {
  const [name, ...parts] = address.split("/");
  return Object.hasOwn(PAGES, name) ? PAGES[name](app, ...parts) : null;
}
