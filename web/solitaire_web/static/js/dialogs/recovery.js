// The recovery key, and what a browser can do when the server no longer knows it.

import { button, el } from "../board/dom.js";
import { say } from "../board/message.js";
import { forgetAddress } from "../play/deals.js";
import { request } from "../sync/requests.js";
import { enter, forgetPlayer, me, openSession } from "../sync/session.js";
import { closeDialog, closing, mainButton, oneFieldForm, p, showDialog, tiles } from "./dialog.js";
import { enterLinkCode } from "./link.js";

const UNKNOWN = "This server does not know this browser.";

export const WAYS_BACK = { label: "What can I do?", act: offerWaysBack };

export function offerWaysBack() {
  forgetPlayer();
  say(UNKNOWN);
  showDialog(
    "We can't find your games",
    p(
      `${UNKNOWN} It may have been unlinked, or its cookies cleared or blocked, or the server may be having trouble. Nothing has been changed.`,
    ),
    tiles(
      mainButton(
        "Retry",
        closing(() => openSession().then(enter)),
      ),
      button("Recover", enterRecoveryKey),
      button("Start afresh", closing(startAfresh)),
    ),
  );
}

export async function startAfresh() {
  await openSession({ start_afresh: true });
  await enter();
}

export function enterRecoveryKey() {
  const input = el("input", { autocapitalize: "characters" });
  showDialog(
    "Recover your games",
    p(
      "Type the recovery key that you printed or saved.",
      me && " The games on this device are kept too.",
    ),
    oneFieldForm("Recovery key", input, "Recover", async (recovery_key) => {
      await openSession({ recovery_key });
      forgetAddress();
      await enter();
      closeDialog();
      say("Your games are back. They are all under My games, in the Menu.");
    }),
    p("No key? A device that still has your games can give you a link code."),
    tiles(button("I have a link code", enterLinkCode)),
  );
}

export async function makeRecoveryKey() {
  const { key } = await request("POST", "me/recovery-key");
  const address = me?.public_url ?? new URL(".", location.href).href;
  const how = `To use it, open ${address} and choose Menu, then Devices, recovery and data.`;
  const save = () =>
    saveFile("pyramid-recovery-key.txt", `Pyramid Solitaire recovery key\n\n${key}\n\n${how}\n`);
  showDialog(
    "Your recovery key",
    p(
      "Print or save this key now: it is shown only once. Anyone who has it can reach your Pyramid Solitaire games.",
    ),
    el("p", { class: "code" }, key),
    p(how),
    tiles(
      mainButton("Print", () => print()),
      button("Save as a file", save),
    ),
  );
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  el("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}
