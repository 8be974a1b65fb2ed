// The card that sums up a win, on the cleared table. Where it has no room, it is one tap away.

import { button, byId, el, fill, set } from "../../board/dom.js";
import { p, page, pageButton, tiles } from "../../dialog/controls.js";
import { closePages, perform } from "../../state/navigation.js";
import { within } from "../../sync/games.js";
import { fetchResult, localResult } from "../../sync/result.js";
import { helpUsed, resultToShare, trapsMet } from "../../words/result.js";
import { sentences, t } from "../../words/translate.js";
import { shareResult } from "../share.js";

/** The praise waits no longer than this for the result. */
const MAX_WAIT_MS = 2500;
/** The least height that the card must leave for the sunrise, in its own lines of text. */
const LINES_FOR_THE_SUNRISE = 8;
const GAP_PX = 12;

/** @type {(app: App, game: ShownGame) => HTMLElement[]} */
function summary(app, game) {
  const result = localResult(app, game);
  const traps = trapsMet(result);
  function seeTraps() {
    closePages(app);
    perform(app, "traps");
  }
  const share = () => shareResult(app, game, resultToShare(game, localResult(app, game)));
  return [
    el("p", { class: "result-moves" }, t("result.moves", { count: result.moves })),
    p(helpUsed(result)),
    p(traps),
    tiles(traps && button(t("suggestion.traps"), seeTraps), button(t("result.share"), share)),
  ];
}

/** @param {App} app */
export function resultPage(app) {
  const { game } = app.state;
  return game?.table.status === "won" ? page(t("result.title"), ...summary(app, game)) : null;
}

/**
 * @param {App} app
 * @param {ShownGame} game
 * @param {HTMLElement} picture The sunrise, which makes room for the card.
 */
export function showResultCard(app, game, picture) {
  const felt = byId("felt");
  const card = el("section", { class: "result" });
  /** For traps that are found after a screen reader has been told the rest. */
  const late = el("span", { class: "unseen", "aria-live": "polite" });
  let toldWithoutTraps = false;

  function write() {
    const whole = el("div", {}, ...summary(app, game));
    // New buttons would lose the keyboard's focus.
    if (whole.textContent === card.firstChild?.textContent) return;
    const opener = pageButton(app, "result.title", "result");
    fill(set(card, { "aria-label": t("result.title") }), whole, opener);
    if (toldWithoutTraps) fill(late, trapsMet(localResult(app, game)));
    fit();
  }

  function fit() {
    card.classList.remove("brief");
    const line = Number.parseFloat(getComputedStyle(card).lineHeight);
    const month = /** @type {HTMLElement | null} */ (picture.querySelector(".filled-month"));
    const needed = Math.max(LINES_FOR_THE_SUNRISE * line, (month?.offsetHeight ?? 0) + 2 * GAP_PX);
    card.classList.toggle("brief", felt.clientHeight - card.offsetHeight - GAP_PX < needed);
    const covered = byId("table").getBoundingClientRect().bottom - card.getBoundingClientRect().top;
    // Simple shows no card.
    picture.style.setProperty("--reserved", `${card.offsetParent ? Math.max(0, covered) : 0}px`);
  }

  async function refresh() {
    write();
    await fetchResult(app, game);
    if (card.isConnected) write();
  }

  felt.append(card, late);
  // A frame later, the table has been laid out for its new size.
  const resizing = new ResizeObserver(() => requestAnimationFrame(fit));
  resizing.observe(felt);
  return {
    ready: within(MAX_WAIT_MS, refresh()),
    refresh,
    fit,
    /** For a screen reader. */
    readOut() {
      const result = localResult(app, game);
      toldWithoutTraps = !result.timeline;
      return sentences(
        t("result.moves.aloud", { count: result.moves }),
        helpUsed(result),
        trapsMet(result),
      );
    },
    remove() {
      resizing.disconnect();
      card.remove();
      late.remove();
    },
  };
}
