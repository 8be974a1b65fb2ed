// Choosing the scene behind the cards, and their faces and backs.

import { cardFace } from "../../board/card-art.js";
import { el } from "../../board/dom.js";
import { p, page, radios } from "../../dialog/controls.js";
import { changeSettings } from "../../state/game-actions.js";
import { t } from "../../words/translate.js";

const SCENES = /** @type {const} */ (["dunes", "nile", "night", "garden", "felt"]);
const FACES = /** @type {const} */ (["suit", "pips"]);
const BACKS = /** @type {const} */ (["sun", "lotus", "scarab", "stars"]);

/**
 * Puts a picture above each choice.
 * @param {HTMLElement} group
 * @param {HTMLElement[]} pictures
 */
function pictured(group, pictures) {
  for (const [index, choice] of group.querySelectorAll(".choice").entries()) {
    choice.prepend(pictures[index]);
  }
  group.classList.add("pictured");
  return group;
}

/** @param {App} app */
export function sceneryPage(app) {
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
  const faces = radios(
    t("scenery.face"),
    FACES.map((id) => [id, t(`face.${id}`)]),
    settings.card_face ?? "suit",
    (card_face) => changeSettings(app, { card_face }),
  );
  const sevens = FACES.map((face) =>
    el("i", {}, el("span", { class: "card suit-H" }, cardFace("7H", face))),
  );
  /** @type {(kind: "scene" | "back", ids: readonly string[]) => HTMLElement[]} */
  const swatches = (kind, ids) => ids.map((id) => el("i", { [`data-${kind}`]: id }));
  return page(
    t("scenery.title"),
    document.documentElement.dataset.theme === "contrast" && p(t("scenery.plain")),
    pictured(scenes, swatches("scene", SCENES)),
    pictured(faces, sevens),
    // Games with columns, or with the pile's top card face up, show no back.
    showsBack ? pictured(backs, swatches("back", BACKS)) : p(t("scenery.no-back")),
  );
}
