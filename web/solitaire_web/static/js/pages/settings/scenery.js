// Choosing the scene behind the cards, and their faces and backs.

import { el } from "../../board/dom.js";
import { p, page } from "../../dialog/controls.js";
import { t } from "../../words/translate.js";
import { cardPicture } from "../card-picture.js";
import { chooser } from "./settings.js";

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
  const { game } = app.state;
  const showsBack = !game || game.house_rules.pile_top_plays === false;
  const scenes = chooser(app, "scene", "scenery.scene", "scene", SCENES);
  const backs = chooser(app, "card_back", "scenery.back", "back", BACKS);
  const faces = chooser(app, "card_face", "scenery.face", "face", FACES);
  const sevens = FACES.map((face) => el("i", {}, cardPicture([["7H", 0, 0]], face)));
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
