// Shows a code by which another device can join this one.

import { nullIfFailed } from "../../api/errors.js";
import { button, el } from "../../board/dom.js";
import { copyable, h3, p, page, tiles } from "../../dialog/controls.js";
import { loaded } from "../../dialog/dialog.js";
import { showMessage } from "../../state/actions.js";
import { closePages, openPage, replacePage } from "../../state/navigation.js";
import { listDevices, makeLink } from "../../sync/account.js";
import { t } from "../../words/translate.js";

const CHECK_EVERY_MS = 2000;

/** @param {App} app */
export function linkPage(app) {
  const invitation = loaded(async () => {
    const known = (await listDevices(app)).items.map(({ id }) => id);
    const { code, url, qr } = await makeLink(app);
    const shownCode = el("p", { class: "code" }, code);
    void watchForArrival(app, shownCode, known);
    const ending = [
      p(t("link.once")),
      tiles(button(t("link.new"), () => replacePage(app, "link"))),
    ];
    if (!url || !qr) {
      return [p(t("link.here-only")), h3(t("link.here-only.code")), shownCode, ...ending];
    }
    return [
      p(t("link.camera")),
      el("img", { class: "qr", src: qr, alt: t("link.qr") }),
      p(t("link.type", { address: url.split("#")[0] })),
      shownCode,
      ...copyable(t("link.send"), url),
      ...ending,
    ];
  });
  return page(
    t("link.title"),
    tiles(button(t("link.have-code"), () => openPage(app, "code"))),
    invitation,
  );
}

/**
 * @param {App} app
 * @param {Element} shownCode
 * @param {string[]} known
 */
async function watchForArrival(app, shownCode, known) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS));
    const devices = shownCode.isConnected ? await listDevices(app).catch(nullIfFailed) : null;
    if (!shownCode.isConnected) return;
    if (devices?.items.some(({ id }) => !known.includes(id))) break;
  }
  closePages(app);
  showMessage(app, t("link.arrived"));
}
