// Devices, the recovery key, and the player's data.

import { button, el } from "../board/dom.js";
import { say } from "../board/message.js";
import { forgetAddress } from "../play/deals.js";
import { request } from "../sync/requests.js";
import { forgetPlayer } from "../sync/session.js";
import { whenName } from "../words/names.js";
import { closeDialog, confirmFirst, guarded, h3, p, showLoaded, tiles } from "./dialog.js";
import { enterRecoveryKey, makeRecoveryKey, saveFile, startAfresh } from "./recovery.js";

/** @returns {Promise<void>} */
export function devicesAndData() {
  return showLoaded("Devices, recovery and data", async () => {
    /** @type {Schemas["Devices"]} */
    const { items, recovery_key_made_at: madeAt } = await request("GET", "me/devices");
    return [
      h3("Devices"),
      el("ul", { class: "rows" }, ...items.map(deviceRow)),
      h3("Recovery key"),
      p(
        "A recovery key brings everything back when every device is gone. ",
        madeAt && `You made one on ${whenName(madeAt)}.`,
      ),
      tiles(
        madeAt
          ? button("Replace the key", askToReplaceKey)
          : button("Make a recovery key", guarded(makeRecoveryKey)),
        button("I have a recovery key", enterRecoveryKey),
      ),
      h3("Your data"),
      p("The server keeps your games, statistics and settings, and no name, email or password."),
      tiles(
        button("Download all my data", guarded(download)),
        button("Delete all my data", askToDeleteAll, { class: "danger" }),
      ),
    ];
  });
}

/** @param {Schemas["Device"]} device */
function deviceRow({ id, name, current, created_at, seen_at }) {
  const act = () => request("DELETE", `me/devices/${id}`).then(devicesAndData);
  const warning = `${name} will no longer reach these games. The games themselves stay.`;
  const unlink = () =>
    confirmFirst("Unlink this device?", warning, { label: "Yes, unlink it", act }, devicesAndData);
  const seen = current ? "This device" : `Last seen ${whenName(seen_at)}`;
  return el(
    "li",
    {},
    el(
      "div",
      { class: "about" },
      el("b", {}, name),
      el("small", {}, seen),
      el("small", {}, `Since ${whenName(created_at)}`),
    ),
    !current && button("Unlink", unlink, { "aria-label": `Unlink ${name}` }),
  );
}

function askToReplaceKey() {
  const yes = { label: "Yes, replace it", act: makeRecoveryKey };
  confirmFirst("Replace the key?", "Every earlier key will stop working.", yes, devicesAndData);
}

async function download() {
  saveFile("pyramid-solitaire-data.json", JSON.stringify(await request("GET", "me/export")));
}

function askToDeleteAll() {
  async function act() {
    await request("DELETE", "me");
    forgetPlayer();
    forgetAddress();
    await startAfresh();
    closeDialog();
    say("Everything has been deleted. Here is a fresh game.");
  }
  const warning =
    "Every game, statistic and setting will go, on all your linked devices. This can't be undone.";
  confirmFirst(
    "Delete all your data?",
    warning,
    { label: "Yes, delete everything", act },
    devicesAndData,
  );
}
