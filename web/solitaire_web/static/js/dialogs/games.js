// My games: every game that was played, with a small picture of its table.

import { button, el, svg } from "../board/dom.js";
import { layOutThumbnail } from "../board/layout.js";
import { dealAgain, deleteGame, resume } from "../play/deals.js";
import * as game from "../sync/outbox.js";
import { request } from "../sync/requests.js";
import { variantNamed } from "../sync/variants.js";
import { dealName, whenName } from "../words/names.js";
import { closing, confirmFirst, guarded, p, showLoaded, tiles } from "./dialog.js";
import { enterLinkCode } from "./link.js";
import { enterRecoveryKey } from "./recovery.js";

export function myGames() {
  return showLoaded("My games", async () => {
    await game.settled();
    const rows = el("ul", { class: "rows" });
    /** @type {string | null} */
    let cursor = null;
    const more = button(
      "Show older games",
      guarded(async () => (await addPage())?.querySelector("button")?.focus()),
    );

    async function addPage() {
      /** @type {Schemas["GamePage"]} */
      const page = await request("GET", cursor ? `games?cursor=${cursor}` : "games");
      const added = page.items.map(row);
      rows.append(...added);
      cursor = page.next;
      more.hidden = !cursor;
      return added.at(0);
    }

    if (await addPage()) return [rows, tiles(more)];
    return [
      p("No games yet. A game is kept here from its first move."),
      p("Have you played before, on another device or at another address? Bring those games here."),
      tiles(
        button("I have a link code", enterLinkCode),
        button("I have a recovery key", enterRecoveryKey),
      ),
    ];
  });
}

/** @param {GameSummary} kept */
function row(kept) {
  const title = `${variantNamed(kept.variant).name}, ${dealName(kept)}`;
  const progress =
    kept.status === "won" ? "Won" : `${kept.cleared} of ${kept.to_clear} cards cleared`;
  const about = { "aria-describedby": `about-${kept.id}` };
  const remove = () => deleteGame(kept.id).then(myGames);
  const warning = `${title}: this can't be undone. Your statistics stay as they are.`;
  return el(
    "li",
    {},
    thumbnail(kept),
    el(
      "div",
      { class: "about", id: `about-${kept.id}` },
      el("b", {}, title),
      el("div", {}, progress),
      el("small", {}, `Last played ${whenName(kept.played_at)}`),
    ),
    tiles(
      button(
        kept.status === "won" ? "Open" : "Resume",
        closing(() => resume(kept.id)),
        { ...about, class: "primary" },
      ),
      button(
        "Play again",
        closing(() => dealAgain(kept.id)),
        about,
      ),
      button(
        "Delete",
        () =>
          confirmFirst(
            "Delete this game?",
            warning,
            { label: "Yes, delete it", act: remove },
            myGames,
          ),
        about,
      ),
    ),
  );
}

/** @param {GameSummary} kept */
function thumbnail({ variant, cards, pile, status }) {
  if (status === "won")
    return el("img", { class: "thumbnail", src: "static/art/icon.svg", alt: "" });
  const layout = layOutThumbnail(variantNamed(variant));
  /** @type {(spot: import("../board/layout.js").Spot, kind: string) => Element} */
  const outline = ({ x, y, w, h }, kind) =>
    svg("rect", { x, y, width: w, height: h, rx: 12, class: kind });
  return svg(
    "svg",
    {
      class: "thumbnail",
      viewBox: `-40 -40 ${layout.width + 80} ${layout.height + 80}`,
      "aria-hidden": "true",
    },
    Boolean(pile?.count) && outline(layout.dealButton, "back"),
    ...cards.map((card) => outline(layout.spotOf(card), card.covered_by.length ? "covered" : "")),
  );
}
