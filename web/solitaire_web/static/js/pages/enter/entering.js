// The deal that is being entered: its rules, its text, and playing it.

import { InputError } from "../../api/errors.js";
import { el } from "../../board/dom.js";
import { p, page } from "../../dialog/controls.js";
import { announce, closingAfter, oneFieldForm } from "../../dialog/dialog.js";
import { draftOf, toPlace } from "../../game/draft.js";
import { remembering, sameRules, withChosenRules } from "../../game/house-rules.js";
import { hasPile, variantNamed } from "../../game/rules.js";
import { deal } from "../../play/deals.js";
import { greet } from "../../play/outcome.js";
import { setState } from "../../state/actions.js";
import { changeSettings } from "../../state/game-actions.js";
import { goBack, watchPlace } from "../../state/navigation.js";
import { savedDraft } from "../../storage/drafts.js";
import { isEntered } from "../../storage/games.js";
import { deleteGame, readDeck } from "../../sync/games.js";
import { t } from "../../words/translate.js";
import { houseRulesPage } from "../choose/house-rules.js";

/** @typedef {NonNullable<ReturnType<typeof enteringAt>>} Entering */

/**
 * @param {App} app
 * @param {string} [id] A game's. Without one, the game on show is being corrected.
 */
export function enteringAt({ state: { variants, settings, game }, storage }, id) {
  const variant = variants.find((each) => each.id === id);
  const replacing = !id && game && isEntered(game) ? game : undefined;
  const own = variant ? withChosenRules(settings, variant) : replacing?.rules;
  if (!own) return null;
  const changed = storage.get("draft:rules");
  const rules =
    changed && changed.of === replacing?.id ? { ...own, house_rules: changed.rules } : own;
  return { rules, replacing, saved: savedDraft(storage, rules, replacing) };
}

/** @param {Draft} draft */
export const missing = (draft) => t("enter.missing", { count: toPlace(draft) });

/** @type {(app: App, entering: Entering) => Promise<void>} */
export async function dealDraft(app, { rules: { id, house_rules }, saved, replacing }) {
  const draft = saved.read();
  if (toPlace(draft)) throw new InputError(missing(draft));
  const deck = draft.cards.join(" ");
  // A correction is not dealt if its deck is on show already: either nothing was changed, or an
  // earlier try dealt it and then failed to delete the old game.
  const isDealt = () =>
    app.state.game?.deck.join(" ") === deck && sameRules(app.state.game.house_rules, house_rules);
  if (!replacing || !isDealt()) await deal(app, { variant: id, house_rules, deck });
  if (replacing && app.state.game && app.state.game.id !== replacing.id && isDealt()) {
    await deleteGame(app, replacing.id, true);
    setState(app, { lastUnfinished: null });
    greet(app, app.state.game);
  }
  saved.forget();
}

/** @type {(app: App, id?: string) => Page | null} */
export function enterRulesPage(app, id) {
  const entering = enteringAt(app, id);
  if (!entering) return null;
  const { rules, replacing } = entering;
  const variant = variantNamed(app.state.variants, rules.id);
  return houseRulesPage(variant, {
    rules: rules.house_rules,
    about: replacing ? "house.about.one-deal" : "house.about",
    remember(house_rules) {
      entering.rules = { ...rules, house_rules };
      if (replacing) app.storage.set("draft:rules", { of: replacing.id, rules: house_rules });
      else changeSettings(app, remembering(variant, house_rules));
    },
    deal: closingAfter(app, () => dealDraft(app, entering)),
  });
}

/**
 * The server reads the text, and the picture then shows how it was read.
 * @type {(app: App, id?: string) => Page | null}
 */
export function pastePage(app, id) {
  const [entering, isHere] = [enteringAt(app, id), watchPlace(app)];
  if (!entering) return null;
  const { rules, saved } = entering;
  const field = el("textarea", { rows: 8, autocapitalize: "characters" }, saved.text());
  field.addEventListener("input", () => saved.writeText(field.value));
  const form = oneFieldForm(t("enter.field"), field, t("enter.read"), async (text) => {
    const { deck } = await readDeck(app, rules.id, text);
    if (!isHere()) return;
    saved.write(draftOf(deck));
    goBack(app);
    announce(t("enter.was-read"));
  });
  return page(
    t("enter.paste"),
    p(t(hasPile(rules) ? "enter.text.pile" : "enter.text.columns")),
    form,
  );
}
