// Making a recovery key. An earlier one is ended only once the new one is on the screen.

import { NetworkError } from "../../api/errors.js";
import { button, el } from "../../board/dom.js";
import { mainButton, p, page, saveFile, tiles } from "../../dialog/controls.js";
import { loaded, showNext } from "../../dialog/dialog.js";
import { watchPlace } from "../../state/navigation.js";
import { confirmKey, makeKey } from "../../sync/account.js";
import { t } from "../../words/translate.js";

/**
 * @param {App} app
 * @param {boolean} replace The player has agreed to end their earlier keys.
 * @param {() => unknown} [goOn] What the key was made on the way to.
 */
export async function makeRecoveryKey(app, replace, goOn) {
  const isHere = watchPlace(app);
  const { key } = await makeKey(app);
  // A player who has gone on to something else never sees this key, so it replaces nothing.
  if (!isHere()) return;
  const address = app.state.me?.public_url ?? new URL(".", location.href).href;
  const how = t("key.how", { address });
  const earlier = async () => {
    const { earlier_keys } = await confirmKey(app, key, replace).catch((error) => {
      throw error instanceof NetworkError
        ? new NetworkError(error.problem, t("key.unconfirmed"))
        : error;
    });
    return [replace ? p(t("key.replaced")) : earlier_keys > 0 && p(t("key.earlier-works"))];
  };
  showNext(app, "key", () =>
    page(
      t("key.title"),
      p(t("key.keep")),
      el("p", { class: "code" }, key),
      p(how),
      tiles(
        mainButton(t("key.print"), () => print()),
        button(t("key.save"), () =>
          saveFile(`${t("key.file-name")}.txt`, t("key.file", { key, how })),
        ),
      ),
      loaded(earlier),
      goOn && tiles(button(t("suggestion.next"), goOn)),
    ),
  );
}
