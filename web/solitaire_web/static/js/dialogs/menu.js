// Everything that is not needed on every move.

import { button, el } from "../board/dom.js";
import { REVIEW, SHOW_ME } from "../play/coach.js";
import { restart } from "../play/taps.js";
import * as game from "../sync/outbox.js";
import { me } from "../sync/session.js";
import { devicesAndData } from "./account.js";
import { chooseGame, shareDeal } from "./choose.js";
import { closeDialog, h3, p, showDialog, tiles } from "./dialog.js";
import { myGames } from "./games.js";
import { howToPlay } from "./help.js";
import { playElsewhere } from "./link.js";
import { showSettings } from "./settings.js";
import { statistics } from "./statistics.js";

/** @param {Offer} offer */
const onTheTable = ({ label, act }) =>
  button(label, () => {
    closeDialog();
    act();
  });

export function openMenu() {
  const feedback = me?.feedback_url;
  showDialog(
    "Menu",
    tiles(
      button("Choose a game", chooseGame),
      button("My games", myGames),
      button("Settings", showSettings),
      button("How to play", howToPlay),
    ),
    h3("This deal"),
    tiles(
      onTheTable(SHOW_ME),
      onTheTable(REVIEW),
      onTheTable({ label: "Restart", act: restart }),
      Boolean(game.view?.deal) && button("Share this deal", shareDeal),
    ),
    h3("You"),
    tiles(
      button("Play on another device", playElsewhere),
      button("Statistics", statistics),
      button("Devices, recovery and data", devicesAndData),
    ),
    feedback &&
      p(el("a", { href: feedback, target: "_blank", rel: "noreferrer" }, "Send feedback")),
  );
}
