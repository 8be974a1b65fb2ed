// Choosing the scene behind the cards, and their backs.

import { el } from "../board/dom.js";
import { changeSettings } from "../state/game-actions.js";
import { t } from "../words/translate.js";
import { p, radios } from "./controls.js";
import { showDialog } from "./dialog.js";

const SCENES = /** @type {const} */ (["dunes", "nile", "night", "garden"]);
const BACKS = /** @type {const} */ (["sun", "lotus", "scarab", "stars"]);

/**
 * Puts a picture above each choice.
 * @param {HTMLElement} group
 * @param {"scene" | "back"} kind
 * @param {readonly string[]} ids
 */
function pictured(group, kind, ids) {
  for (const [index, choice] of group.querySelectorAll(".choice").entries()) {
    choice.prepend(el("i", { [`data-${kind}`]: ids[index] }));
  }
  group.classList.add("pictured");
  return group;
}

/** @param {App} app */
export function chooseScenery(app) {
  const { settings, game } = app.state;
  const showsBack = !game || game.house_rules.pile_top_plays === false;
  const scenes = radios(
    t("scenery.scene"),
    SCENES.map((id) => [id, t(`scene.${id}`)]),
    settings.scene ?? "dunes",
    (scene) => changeSettings(app, { scene }),
  );
  const backs = radios(
    t("scenery.back"),
    BACKS.map((id) => [id, t(`back.${id}`)]),
    settings.card_back ?? "sun",
    (card_back) => changeSettings(app, { card_back }),
  );
  showDialog(
    t("scenery.title"),
    pictured(scenes, "scene", SCENES),
    document.documentElement.dataset.theme === "contrast" && p(t("scenery.plain")),
    // Games with columns, or with the pile's top card face up, show no back.
    showsBack ? pictured(backs, "back", BACKS) : p(t("scenery.no-back")),
  );
}
