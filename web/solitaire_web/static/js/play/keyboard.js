// The keys. Enter and Space need nothing here, because every card is a button.

import { byId } from "../board/dom.js";
import { moveFocus } from "../board/focus.js";
import { hasPile } from "../game/rules.js";
import { setState, showNotice } from "../state/actions.js";
import { displayOf } from "../state/display.js";
import { actsOf, goBack, openPage, perform } from "../state/navigation.js";
import { allAvailable } from "../words/narration.js";
import { sentences, t } from "../words/translate.js";

/** @type {(command: Command) => (app: App) => unknown} */
const doing = (command) => (app) => perform(app, command);

/** @type {Record<string, (app: App) => unknown>} */
const SHORTCUTS = {
  D: (app) => actsOf(app.state.mode).tap(app, app.state.mode, "pile"),
  H: doing("hint"),
  U: doing("undo"),
  R: doing("redo"),
  L: (app) => openPage(app, ["under", app.browser.focusedCard() ?? []].flat().join("/")),
  W: (app) => app.state.settings.look_through_waste && perform(app, "waste"),
  A(app) {
    const display = displayOf(app);
    if (!display) return;
    if (display.won) return showNotice(app, t("tap.won"));
    const [step, { sign }] = [allAvailable(display.table, display.rules), display];
    showNotice(app, sign ? t("coach.signed", { sign, step }) : step);
  },
};

/** @type {(event: KeyboardEvent, state: State) => ((app: App) => unknown) | undefined} */
function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }, { settings, pages }) {
  const letter = key.toUpperCase();
  if (pages.length > 0) return key === "Escape" ? goBack : undefined;
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return { Z: doing(shiftKey ? "redo" : "undo"), Y: doing("redo") }[letter];
  if (key === "Escape") return (app) => perform(app, "escape", goBack);
  if (key.startsWith("Arrow")) return () => moveFocus(key, shiftKey);
  return settings.shortcuts === false ? undefined : SHORTCUTS[letter];
}

/** @param {App} app */
export function listenToKeys(app) {
  let keysTold = false;
  addEventListener(
    "pointerdown",
    () => app.state.usingKeyboard && setState(app, { usingKeyboard: false }),
  );
  byId("table").addEventListener("focusin", () => {
    const { usingKeyboard, settings } = app.state;
    const display = usingKeyboard && !keysTold && displayOf(app);
    if (!display || display.sign || display.selection?.picked || display.selection?.hint) return;
    keysTold = true;
    const letters =
      settings.shortcuts !== false && t(hasPile(display.rules) ? "keys.pile" : "keys.letters");
    showNotice(
      app,
      sentences(t("keys.moving"), letters, letters && settings.speech && t("keys.more")),
    );
  });
  addEventListener("keydown", (event) => {
    if (!app.state.usingKeyboard) setState(app, { usingKeyboard: true });
    const act = actionFor(event, app.state);
    // A key that is held a moment too long must not play twice.
    const held = event.repeat && !event.key.startsWith("Arrow");
    if (act || (held && event.key === "Enter" && app.state.pages.length === 0))
      event.preventDefault();
    if (!held) act?.(app);
  });
}
