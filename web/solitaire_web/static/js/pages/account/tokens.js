// Tokens, with which a program can read and play the player's games.

import { InputError } from "../../api/errors.js";
import { button, el } from "../../board/dom.js";
import { copyable, p, tiles } from "../../dialog/controls.js";
import { confirmFirst, dialogPage, oneFieldForm, showDialog } from "../../dialog/dialog.js";
import { makeToken, unlinkDevice } from "../../sync/account.js";
import { t } from "../../words/translate.js";
import { accessRow } from "./access-row.js";

/**
 * @param {App} app
 * @param {Schemas["Device"][]} tokens
 * @param {() => Promise<void>} relist Shows the list again, as it then stands.
 * @param {boolean} open
 */
export function tokenSection(app, tokens, relist, open) {
  return el(
    "details",
    { open },
    el("summary", {}, t("token.title")),
    p(t("token.about")),
    el("ul", { class: "rows" }, ...tokens.map((token) => tokenRow(app, token, relist))),
    tiles(button(t("token.make"), () => askForName(app))),
  );
}

/**
 * @param {App} app
 * @param {Schemas["Device"]} token
 * @param {() => Promise<void>} relist
 */
function tokenRow(app, token, relist) {
  const { id, name } = token;
  async function revoke() {
    const asking = dialogPage();
    await unlinkDevice(app, id);
    if (asking?.isConnected) await relist();
  }
  const ask = () =>
    confirmFirst(
      t("token.revoke.title"),
      [p(t("account.unlink.about", { device: name }))],
      t("token.revoke.yes"),
      revoke,
    );
  const named = { "aria-label": t("token.revoke.named", { device: name }) };
  return accessRow(token, button(t("token.revoke"), ask, named));
}

/** @param {App} app */
function askForName(app) {
  const field = el("input", { maxlength: 60 });
  const form = oneFieldForm(t("token.field"), field, t("token.make"), async (name) => {
    if (!name.trim()) throw new InputError(t("token.unnamed"));
    const { token } = await makeToken(app, name);
    if (dialogPage() !== page) return;
    showDialog(name.trim(), p(t("token.keep")), ...copyable(t("token.name"), token, "token.copy"));
  });
  const page = showDialog(t("token.make"), p(t("token.about")), form);
}
