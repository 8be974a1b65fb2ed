// Choosing the scene behind the cards, and their faces and backs.

import { el } from "../../board/dom.js";
import { p, page } from "../../dialog/controls.js";
import { hasPile } from "../../game/rules.js";
import { CHOICES } from "../../game/settings.js";
import { t } from "../../words/translate.js";
import { cardPicture } from "../card-picture.js";
import { chooser } from "./settings.js";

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
  const showsBack = !game || hasPile(game.rules);
  const scenes = chooser(app, "scene");
  const backs = chooser(app, "card_back");
  const faces = chooser(app, "card_face");
  const sevens = CHOICES.card_face.map((face) => el("i", {}, cardPicture([["7H", 0, 0]], face)));
  /** @type {(kind: "scene" | "back", ids: readonly string[]) => HTMLElement[]} */
  const swatches = (kind, ids) => ids.map((id) => el("i", { [`data-${kind}`]: id }));
  return page(
    t("scenery.title"),
    document.documentElement.dataset.theme === "contrast" && p(t("scenery.plain")),
    pictured(scenes, swatches("scene", CHOICES.scene)),
    pictured(faces, sevens),
    // Games with columns show no back.
    showsBack ? pictured(backs, swatches("back", CHOICES.card_back)) : p(t("scenery.no-back")),
  );
}
