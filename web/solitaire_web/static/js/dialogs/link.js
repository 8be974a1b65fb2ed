// Linking devices: showing a code on one, and agreeing to it on the other.

import { button, el } from "../board/dom.js";
import { say } from "../board/message.js";
import { forgetAddress, resume } from "../play/deals.js";
import * as game from "../sync/outbox.js";
import { explain, request } from "../sync/requests.js";
import { enter, me, openSession } from "../sync/session.js";
import {
  closeDialog,
  closing,
  copyable,
  dialogClosed,
  h3,
  mainButton,
  oneFieldForm,
  p,
  showDialog,
  showLoaded,
  tiles,
} from "./dialog.js";

const SHARING =
  "Once linked, both devices will see all the games of both, and either can delete them. Only link with a device that is yours, or whose owner you trust.";
const CHECK_EVERY_MS = 2000;

const countDevices = async () => (await request("GET", "me/devices")).items.length;

export function playElsewhere() {
  return showLoaded("Play on another device", async () => {
    const known = await countDevices();
    /** @type {Schemas["Link"]} */
    const { code, url, qr } = await request("POST", "links", {});
    const shownCode = el("p", { class: "code" }, code);
    void watchForArrival(shownCode, known);
    const ending = [
      p("The code works once, for ten minutes. Keep it to yourself."),
      tiles(button("Make a new code", playElsewhere), button("I have a link code", enterLinkCode)),
    ];
    if (!url || !qr) {
      return [
        p("Other devices can't reach this game yet: it is open to this computer only."),
        p(
          "To let them in, stop the game and start it again with ",
          el("kbd", {}, "make run HOST=0.0.0.0"),
          " or ",
          el("kbd", {}, "pyramid-solitaire serve --host 0.0.0.0"),
          ". In a container or behind a proxy, set ",
          el("kbd", {}, "SOLITAIRE_PUBLIC_URL"),
          ". Then come back here.",
        ),
        h3("A code for another browser on this computer"),
        shownCode,
        ...ending,
      ];
    }
    return [
      p("Point the other device's camera at this picture:"),
      el("img", { class: "qr", src: qr, alt: "QR code of the link" }),
      p(
        "Or open ",
        el("b", {}, url.split("#")[0]),
        " there, choose Menu, Play on another device, I have a link code, and type:",
      ),
      shownCode,
      ...copyable("Or send yourself this link", url),
      ...ending,
    ];
  });
}

/**
 * @param {Element} shownCode
 * @param {number} known
 */
async function watchForArrival(shownCode, known) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS));
    const count = shownCode.isConnected && (await countDevices().catch(explain));
    if (!shownCode.isConnected) return;
    if (typeof count === "number" && count > known) break;
  }
  closeDialog();
  say("The other device is linked. You can play on either.");
}

export function enterLinkCode() {
  const input = el("input", { autocapitalize: "characters" });
  showDialog(
    "Link this device",
    p(
      "On the device that has your games, choose Menu, then Play on another device. Type its code here.",
    ),
    p(SHARING),
    oneFieldForm("Link code", input, "Yes, link them", (code) => join(code).then(closeDialog)),
  );
}

/** @param {string} code */
export function askToJoin(code) {
  showDialog(
    "Link this device?",
    p("This link joins this device with the one that made it."),
    p(SHARING),
    tiles(
      mainButton(
        "Yes, link them",
        closing(() => join(code)),
      ),
      button("No, thank you", closeDialog),
    ),
  );
  return dialogClosed();
}

/** @param {string} code */
async function join(code) {
  await game.settled();
  const own = me && game.view;
  await openSession({ link_code: code });
  forgetAddress();
  await enter();
  // The code may come from the new device, whose untouched deal must not hide the game in progress.
  if (own?.revision && own.status !== "won" && !game.view?.revision) await resume(own.id);
  say("This device is linked. Here is your game, just as you left it.");
}
