// Devices, the recovery key, and the player's data.

import { button, el } from "../../board/dom.js";
import { clearsStorageWeekly } from "../../board/installed.js";
import { h3, mainButton, p, page, pageButton, saveFile, tiles } from "../../dialog/controls.js";
import { confirmFirst, loaded, showNext, withProgress } from "../../dialog/dialog.js";
import { goBack, openPage, watchPlace } from "../../state/navigation.js";
import {
  deleteEverything,
  exportData,
  listDevices,
  signOut,
  unlinkDevice,
} from "../../sync/account.js";
import { whenName } from "../../words/names.js";
import { t } from "../../words/translate.js";
import { accessRow } from "./access-row.js";
import { makeRecoveryKey } from "./recovery-key.js";
import { tokenSection } from "./tokens.js";
import { unlessPlayIsLost } from "./whose-games.js";

/** @type {(app: App, section?: string) => Page} */
export function accountPage(app, section) {
  const content = loaded(async () => {
    const ways = await listDevices(app);
    const keys = [
      ...ways.recovery_keys.map((key) => t("key.made", { when: whenName(key.made_at) })),
      ...ways.provisional_keys.map((key) => t("key.made.unseen", { when: whenName(key.made_at) })),
    ];
    const download = async () =>
      saveFile(`${t("account.file-name")}.json`, JSON.stringify(await exportData(app)));
    const askToReplace = () => confirmFirst(app, "key.replace", () => makeRecoveryKey(app, true));
    const askToErase = () => confirmFirst(app, "account.erase", () => deleteEverything(app));
    return [
      h3(t("account.devices")),
      el("ul", { class: "rows" }, ...devicesIn(ways).map((device) => deviceRow(app, device, ways))),
      h3(t("key.name")),
      p(t("key.about")),
      ...keys.map((made) => p(made)),
      hasOthersKey(ways) && p(t("key.known-elsewhere")),
      tiles(
        keys.length > 0
          ? button(t("key.replace"), askToReplace)
          : button(t("key.make"), keyMaker(app)),
        pageButton(app, "key.have", "recover"),
      ),
      clearsStorageWeekly() && h3(t("home-screen.title")),
      clearsStorageWeekly() && p(t("home-screen.about")),
      h3(t("account.data")),
      p(t("account.data.about")),
      tiles(
        button(t("account.download"), withProgress(download)),
        button(t("account.erase"), askToErase, { class: "danger" }),
      ),
      tokenSection(
        app,
        ways.items.filter(({ made_by }) => made_by),
        section === "tokens",
      ),
    ];
  });
  return page(t("account.title"), content);
}

/** @param {Schemas["Devices"]} ways */
const devicesIn = ({ items }) => items.filter(({ made_by }) => !made_by);

/** @param {Schemas["Devices"]} devices */
const hasOthersKey = ({ recovery_keys, provisional_keys }) =>
  [...recovery_keys, ...provisional_keys].some((key) => !key.only_here);

/** @param {App} app */
const keyMaker = (app) => withProgress(() => makeRecoveryKey(app, false));

/**
 * @param {App} app
 * @param {Schemas["Device"]} device
 * @param {Schemas["Devices"]} ways
 */
function deviceRow(app, device, ways) {
  const named = { "aria-label": t("account.unlink.named", { device: device.name }) };
  return accessRow(
    device,
    device.current
      ? button(t("account.sign-out"), () => askToSignOut(app, device, ways))
      : button(t("account.unlink"), () => askToUnlink(app, device, ways), named),
  );
}

/**
 * @param {App} app
 * @param {Schemas["Device"]} device
 * @param {Schemas["Devices"]} ways
 */
function askToSignOut(app, { id }, ways) {
  const leave = () => unlessPlayIsLost(app, (anyway) => signOut(app, id, anyway));
  if (ways.recovery_keys.length > 0) return confirmFirst(app, "account.sign-out", leave);
  // A listed device may have lost its cookie long ago, so only a key is a sure way back.
  const devices = devicesIn(ways).flatMap(({ name, current }) => (current ? [] : name));
  openPage(app, "sign-out", () =>
    page(
      t("account.sign-out.title"),
      p(
        devices.length > 0
          ? t("account.sign-out.no-key", { devices })
          : t("account.sign-out.only-way"),
      ),
      tiles(
        mainButton(t("key.make"), keyMaker(app)),
        devices.length > 0 &&
          button(t("account.sign-out.yes"), withProgress(leave), { class: "danger" }),
      ),
    ),
  );
}

/**
 * @param {App} app
 * @param {Schemas["Device"]} device
 * @param {Schemas["Devices"]} ways
 */
function askToUnlink(app, { id, name }, ways) {
  let keyEnded = hasOthersKey(ways);

  async function unlink() {
    const isHere = watchPlace(app);
    // The other device may have made a key since this list was shown.
    keyEnded ||= hasOthersKey(await listDevices(app));
    await unlinkDevice(app, id);
    if (!keyEnded) return isHere() && goBack(app);
    showNext(app, "unlinked", () =>
      page(
        t("account.unlinked.title"),
        p(t("account.unlinked.ended-key")),
        tiles(
          mainButton(t("key.make"), keyMaker(app)),
          button(t("account.unlinked.later"), () => goBack(app)),
        ),
      ),
    );
  }

  const warning = [
    p(t("account.unlink.about", { device: name })),
    keyEnded && p(t("account.unlink.ends-key")),
    ways.items.some(({ made_by }) => made_by === id) && p(t("token.ends-too")),
  ];
  confirmFirst(app, "account.unlink", unlink, warning);
}
