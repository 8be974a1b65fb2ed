// Choosing a game and a deal, and sharing one.

import { button, el } from "../board/dom.js";
import { LAST_DEAL, readDealNumber } from "../model/deal-numbers.js";
import { DIFFICULTIES, usualKind } from "../model/hand.js";
import { variantNamed } from "../model/rules.js";
import { changeSettings } from "../model/store.js";
import { deal, dealKind } from "../play/deals.js";
import { Mistyped } from "../sync/failures.js";
import { localDay } from "../words/names.js";
import { t } from "../words/say.js";
import { closing, oneFieldForm, showDialog, thenClose } from "./dialog.js";
import { copyable, h3, mainButton, p, radios, tiles } from "./parts.js";

/** @param {Variant} variant */
function inBrief({ total, columns, pile, house_rules: { passes } }) {
  if (!pile) return t("choose.columns", { total, count: columns });
  return passes ? t("choose.passes", { total, count: passes }) : t("choose.unlimited", { total });
}

/** @param {App} app */
export function chooseGame(app) {
  const { variants } = app.state;
  const kind = usualKind(app.state);
  const chosen = () => variantNamed(variants, kind.variant);
  showDialog(
    t("choose.title"),
    radios(
      t("dialog.game"),
      variants.map((each) => [each.id, each.name, inBrief(each)]),
      kind.variant,
      (variant) => Object.assign(kind, { variant }),
    ),
    radios(
      t("choose.level"),
      DIFFICULTIES.map((level) => [
        level,
        t(`level.${level}`),
        t(level === "random" ? "choose.no-promise" : "choose.winnable"),
      ]),
      kind.difficulty,
      (difficulty) => Object.assign(kind, { difficulty }),
    ),
    el(
      "div",
      { class: "tiles pinned" },
      mainButton(
        t("choose.deal"),
        closing(() => {
          changeSettings(app, kind);
          return dealKind(app, kind);
        }),
      ),
    ),
    h3(t("choose.special")),
    tiles(
      // The date is read at the tap, so a tab left open overnight gets the new day's deal.
      button(
        t("choose.daily"),
        closing(() => deal(app, { variant: kind.variant, daily: localDay() })),
      ),
      button(t("number.title"), () => playByNumber(app, chosen())),
      button(t("enter.title"), () => enterDeal(app, chosen())),
    ),
  );
}

/**
 * @param {App} app
 * @param {Variant} variant
 */
function playByNumber(app, { id, name }) {
  const input = el("input", { inputmode: "numeric" });
  showDialog(
    t("number.title"),
    p(t("number.about", { game: name })),
    oneFieldForm(t("number.field"), input, t("choose.deal"), async (typed) => {
      const number = readDealNumber(typed);
      if (!number) throw new Mistyped(t("number.refused", { last: LAST_DEAL }));
      await thenClose(() => deal(app, { variant: id, deal: number, resume: true }));
    }),
  );
}

/**
 * @param {App} app
 * @param {Variant} variant
 */
function enterDeal(app, { id, name, pile }) {
  const cards = el("textarea", { rows: 8, autocapitalize: "characters" });
  showDialog(
    t("enter.title"),
    p(t(pile ? "enter.pile" : "enter.columns", { game: name })),
    p(t("enter.notation")),
    oneFieldForm(t("enter.field"), cards, t("choose.deal"), (deck) =>
      thenClose(() => deal(app, { variant: id, deck })),
    ),
  );
}

/** @param {App} app */
export function shareDeal({ state: { game, me } }) {
  if (!game) return;
  const home = me?.public_url ?? location.href;
  const address = new URL(`?variant=${game.variant}&deal=${game.deal}`, home);
  const hereOnly = /^(localhost|127\.[\d.]+|\[::1\])$/.test(address.hostname);
  showDialog(
    t("share.title"),
    p(t(hereOnly ? "share.about.here-only" : "share.about", { game: game.rules.name })),
    el("p", { class: "code" }, String(game.deal)),
    hereOnly && p(t("share.here-only")),
    ...copyable(t("share.field"), address.href),
  );
}
