// Sharing the deal on the table, or its result.

import { el } from "../board/dom.js";
import { copyable, houseNote, p, page } from "../dialog/controls.js";
import { rulesToQuery } from "../game/house-rules.js";
import { variantNamed } from "../game/rules.js";
import { openPage } from "../state/navigation.js";
import { gameName } from "../words/names.js";
import { t } from "../words/translate.js";

/** @param {State} state */
export const homeOf = ({ me }) => new URL(me?.public_url ?? location.origin + location.pathname);

/** @param {URL} address */
export const opensHereOnly = ({ hostname }) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

/** @type {(state: State, game: ShownGame) => {address: URL, hereOnly: boolean}} */
function linkTo(state, game) {
  const query = new URLSearchParams([
    ["variant", game.variant],
    ["deal", String(game.deal)],
    ...rulesToQuery(variantNamed(state.variants, game.variant), game.house_rules),
  ]);
  // A level's daily has an ordinary number, which does not tell its day.
  if (game.daily && game.level !== "daily") query.set("daily", game.daily);
  const address = new URL(`?${query}`, homeOf(state));
  return { address, hereOnly: opensHereOnly(address) };
}

/** @param {App} app */
export function sharePage({ state }) {
  const { game, variants } = state;
  if (!game?.deal) return null;
  const { address, hereOnly } = linkTo(state, game);
  return page(
    t("share.title"),
    p(t(hereOnly ? "share.about.here-only" : "share.about", { game: gameName(game.rules.id) })),
    el("p", { class: "code" }, String(game.deal)),
    houseNote(variants, game),
    hereOnly && p(t("share.here-only")),
    ...copyable(t("share.field"), address.href),
  );
}

/**
 * By the system's share sheet, or else as text to copy. An entered deck has no link.
 * @param {App} app
 * @param {ShownGame} game
 * @param {Phrase | null} words
 */
export async function shareResult(app, game, words) {
  const link = game.deal === null ? null : linkTo(app.state, game);
  const text = link ? `${words} ${link.address.href}` : `${words}`;
  // Above the floor: without a share sheet, the text is shown to be copied.
  if (navigator.share) {
    try {
      // Above the floor: it was tested for just now.
      return await navigator.share({ text });
    } catch (error) {
      // The player closed the sheet, or it is open already.
      const declined = ["AbortError", "InvalidStateError"];
      if (error instanceof DOMException && declined.includes(error.name)) return;
    }
  }
  openPage(app, "share-result", () =>
    page(
      t("result.share.title"),
      p(words),
      link?.hereOnly && p(t("result.share.here-only")),
      ...copyable(t("result.share.field"), text, "result.share.copy"),
    ),
  );
}
