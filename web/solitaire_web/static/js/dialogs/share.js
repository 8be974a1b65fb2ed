// Sharing the deal on the table.

import { el } from "../board/dom.js";
import { rulesToQuery } from "../game/house-rules.js";
import { variantNamed } from "../game/rules.js";
import { gameName } from "../words/names.js";
import { t } from "../words/translate.js";
import { copyable, houseNote, p } from "./controls.js";
import { showDialog } from "./dialog.js";

/** @param {App} app */
export function shareDeal({ state: { game, me, variants } }) {
  if (!game) return;
  const home = me?.public_url ?? location.href;
  const query = new URLSearchParams([
    ["variant", game.variant],
    ["deal", String(game.deal)],
    ...rulesToQuery(variantNamed(variants, game.variant), game.house_rules),
  ]);
  // A level's daily has an ordinary number, which does not tell its day.
  if (game.daily && game.level !== "daily") query.set("daily", game.daily);
  const address = new URL(`?${query}`, home);
  const hereOnly = /^(localhost|127\.[\d.]+|\[::1\])$/.test(address.hostname);
  showDialog(
    t("share.title"),
    p(t(hereOnly ? "share.about.here-only" : "share.about", { game: gameName(game.rules.id) })),
    el("p", { class: "code" }, String(game.deal)),
    houseNote(variants, game),
    hereOnly && p(t("share.here-only")),
    ...copyable(t("share.field"), address.href),
  );
}
