// Tokens, with which a program can read and play the player's games.

import { InputError } from "../../api/errors.js";
import { button, el } from "../../board/dom.js";
import { copyable, p, page, pageButton, tiles } from "../../dialog/controls.js";
import { confirmFirst, oneFieldForm, thenLeave } from "../../dialog/dialog.js";
import { goBack, renamePage, replacePage, watchPlace } from "../../state/navigation.js";
import { makeToken, unlinkDevice } from "../../sync/account.js";
import { t } from "../../words/translate.js";
import { accessRow } from "./access-row.js";

/** @type {(app: App, tokens: Schemas["Device"][], open: boolean) => HTMLElement} */
export function tokenSection(app, tokens, open) {
  const summary = el("summary", {}, t("token.title"));
  const section = el(
    "details",
    { open },
    summary,
    p(t("token.about")),
    el("ul", { class: "rows" }, ...tokens.map((token) => tokenRow(app, token))),
    tiles(pageButton(app, "token.make", "token")),
  );
  summary.addEventListener("click", () =>
    renamePage(app, section.open ? "account" : "account/tokens"),
  );
  return section;
}

/** @type {(app: App, token: Schemas["Device"]) => HTMLElement} */
function tokenRow(app, token) {
  const { id, name } = token;
  const revoke = () => thenLeave(app, () => unlinkDevice(app, id), goBack);
  const warning = [p(t("account.unlink.about", { device: name }))];
  const ask = () => confirmFirst(app, "token.revoke", revoke, warning);
  const named = { "aria-label": t("token.revoke.named", { device: name }) };
  return accessRow(token, button(t("token.revoke"), ask, named));
}

/** @param {App} app */
export function tokenPage(app) {
  const [field, isHere] = [el("input", { maxlength: 60 }), watchPlace(app)];
  const form = oneFieldForm(t("token.field"), field, t("token.make"), async (name) => {
    if (!name.trim()) throw new InputError(t("token.unnamed"));
    const { token } = await makeToken(app, name);
    const draw = () =>
      page(name.trim(), p(t("token.keep")), ...copyable(t("token.name"), token, "token.copy"));
    if (isHere()) replacePage(app, "new-token", draw);
  });
  return page(t("token.make"), p(t("token.about")), form);
}
