// The card that sums up a win, on the cleared table. Where it has no room, it is one tap away.

import { button, byId, el, fill, set } from "../../board/dom.js";
import { p, tiles } from "../../dialog/controls.js";
import { showDialog } from "../../dialog/dialog.js";
import { within } from "../../sync/games.js";
import { fetchResult, localResult } from "../../sync/result.js";
import { choicesMade, helpUsed, resultToShare } from "../../words/result.js";
import { sentences, t } from "../../words/translate.js";
import { showOnDemand } from "../on-demand.js";
import { shareResult } from "../share.js";

/** The praise waits no longer than this for the result. */
const MAX_WAIT_MS = 2500;
/** The least height that the card must leave for the sunrise, in its own lines of text. */
const LINES_FOR_THE_SUNRISE = 8;
const GAP_PX = 12;

/**
 * @param {App} app
 * @param {ShownGame} game
 * @param {HTMLElement} picture The sunrise, which makes room for the card.
 */
export function showResultCard(app, game, picture) {
  let result = localResult(app, game);
  const felt = byId("felt");
  const [moves, help, choices] = [el("p", { class: "result-moves" }), p(), p()];
  const share = () => shareResult(app, game, resultToShare(game, result));
  const timeline = () =>
    showOnDemand(t("timeline.title"), "timeline", (module) => module.showTimeline(app));
  const hadNoChoices = () => Boolean(result.timeline?.complete && !result.timeline.points.length);
  const actions = () => [
    button(t("suggestion.timeline"), timeline, { hidden: hadNoChoices() }),
    button(t("result.share"), share),
  ];
  const buttons = tiles();
  const opener = button("", openInDialog);
  const card = el(
    "section",
    { class: "result" },
    el("div", {}, moves, help, choices, buttons),
    opener,
  );

  function openInDialog() {
    const lines = [moves, help, choices].map((line) => line.cloneNode(true));
    showDialog(t("result.title"), .../** @type {HTMLElement[]} */ (lines), tiles(...actions()));
  }

  function write() {
    fill(moves, t("result.moves", { count: result.moves }));
    fill(help, helpUsed(result));
    fill(choices, choicesMade(result));
    fill(opener, t("result.title"));
    set(card, { "aria-label": t("result.title") });
    // New buttons would lose the keyboard's focus, so only a new language replaces them.
    if (buttons.lang !== app.state.language)
      fill(set(buttons, { lang: app.state.language }), ...actions());
    set(buttons.children[0], { hidden: hadNoChoices() });
    fit();
  }

  function fit() {
    card.classList.remove("brief");
    const line = Number.parseFloat(getComputedStyle(card).lineHeight);
    const month = /** @type {HTMLElement | null} */ (picture.querySelector(".filled-month"));
    const needed = Math.max(LINES_FOR_THE_SUNRISE * line, (month?.offsetHeight ?? 0) + 2 * GAP_PX);
    card.classList.toggle("brief", felt.clientHeight - card.offsetHeight - GAP_PX < needed);
    const covered = byId("table").getBoundingClientRect().bottom - card.getBoundingClientRect().top;
    picture.style.setProperty("--reserved", `${Math.max(0, covered)}px`);
  }

  async function refresh() {
    write();
    result = await fetchResult(app, game);
    if (card.isConnected) write();
  }

  felt.append(card);
  // A frame later, the table has been laid out for its new size.
  const resizing = new ResizeObserver(() => requestAnimationFrame(fit));
  resizing.observe(felt);
  return {
    ready: within(MAX_WAIT_MS, refresh()),
    refresh,
    fit,
    /** For a screen reader. It is told of choices that are found later, when they are. */
    readOut() {
      set(choices, { "aria-live": !result.timeline && "polite" });
      const counted = result.timeline && choicesMade(result);
      return sentences(`${moves.textContent}.`, helpUsed(result), counted);
    },
    remove() {
      resizing.disconnect();
      card.remove();
    },
  };
}
