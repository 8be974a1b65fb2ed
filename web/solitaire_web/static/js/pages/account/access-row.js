// A device or a program, in the list of those that can reach the games.

import { el } from "../../board/dom.js";
import { whenName } from "../../words/names.js";
import { t } from "../../words/translate.js";

/**
 * @param {Schemas["Device"]} device
 * @param {HTMLElement} action
 */
export function accessRow({ name, current, created_at, seen_at }, action) {
  const seen = current ? t("account.this-device") : t("account.seen", { when: whenName(seen_at) });
  const since = t("account.since", { when: whenName(created_at) });
  const about = [el("b", {}, name), el("small", {}, seen), el("small", {}, since)];
  return el("li", {}, el("div", { class: "about" }, ...about), action);
}
