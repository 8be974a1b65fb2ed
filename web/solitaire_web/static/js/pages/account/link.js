// Shows a code by which another device can join this one.

import { button, el } from "../../board/dom.js";
import { copyable, h3, p, page, pageButton, tiles } from "../../dialog/controls.js";
import { loaded } from "../../dialog/dialog.js";
import { showMessage } from "../../state/actions.js";
import { closePages, replacePage } from "../../state/navigation.js";
import { makeLink } from "../../sync/account.js";
import { t } from "../../words/translate.js";

/** @param {App} app */
export function linkPage(app) {
  const invitation = loaded(async () => {
    const { code, url, qr } = await makeLink(app);
    const shownCode = el("p", { class: "code" }, code);
    app.watch(({ me }, before) => {
      if (!shownCode.isConnected || !me || !before.me || me.devices <= before.me.devices) return;
      closePages(app);
      showMessage(app, t("link.arrived"));
    });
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
  const otherWays = [
    pageButton(app, "link.have-code", "code"),
    pageButton(app, "setup.instead", "setup-link"),
  ];
  return page(t("link.title"), tiles(...otherWays), invitation);
}
