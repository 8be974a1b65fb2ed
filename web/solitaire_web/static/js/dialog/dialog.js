// The dialog, which shows the last of the open pages, and how it waits for the server.

import { describeError } from "../api/errors.js";
import { button, el, fill, set } from "../board/dom.js";
import { closePages, goBack, openPage, replacePage, watchPlace } from "../state/navigation.js";
import { hasMessage, t } from "../words/translate.js";
import { p, page, tiles } from "./controls.js";

const NOTICEABLE_MS = 300;

const dialog = el("dialog", { "aria-labelledby": "dialog-title" });
const controls = () =>
  /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll("button, input, select, summary, a")]);
const fields = () => /** @type {HTMLInputElement[]} */ ([...dialog.querySelectorAll("form input")]);

/** Notes where the player is on the page, and gives a way to put them there again. */
function notePlace() {
  const [{ scrollTop }, typed] = [dialog, fields().map(({ value }) => value)];
  const focused = controls().findIndex((control) => control.matches(":focus"));
  return () => {
    for (const [at, field] of fields().entries()) field.value = typed[at] ?? "";
    controls()[focused]?.focus({ preventScroll: true });
    dialog.scrollTop = scrollTop;
  };
}

/** @type {(() => void) | undefined} A page may load in parts, so this stands until the player acts. */
let restorePlace;

/**
 * @param {App} app
 * @param {(app: App, address: string) => Page | null} pageAt
 */
export function startDialog(app, pageAt) {
  /** @type {Map<OpenPage["id"], () => void>} For each open page that has been left. */
  const places = new Map();
  /** @type {Map<OpenPage["id"], number>} By address. Of a closed page, nothing typed is kept. */
  const scrolls = new Map();
  /** @type {OpenPage | undefined} */
  let drawn;
  const below = () => dialog.scrollHeight - dialog.scrollTop - dialog.clientHeight;
  const signalMore = () => dialog.classList.toggle("more", below() > 24);
  const resizing = new ResizeObserver(signalMore);

  function draw() {
    const { pages } = app.state;
    if (drawn) places.set(drawn.id, notePlace());
    if (drawn) scrolls.set(drawn.address, dialog.scrollTop);
    for (const id of places.keys()) if (pages.every((open) => open.id !== id)) places.delete(id);
    drawn = pages.at(-1);
    document.body.classList.toggle("dialog-open", Boolean(drawn));
    resizing.disconnect();
    if (!drawn) return fill(dialog).close();
    const shown = drawn.draw ? drawn.draw() : pageAt(app, drawn.address);
    if (!shown) return goBack(app);
    const heading = el("h2", { id: "dialog-title", tabindex: -1 }, shown.title);
    const back = button(t("dialog.back"), () => goBack(app));
    const close = button(t("dialog.close"), () => closePages(app));
    const header = el("header", {}, back, close, heading);
    const content = el("div", {}, ...shown.content);
    fill(dialog, header, content, el("p", { id: "alert", class: "fault", role: "alert" }));
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    heading.focus();
    shown.shown?.();
    const top = scrolls.get(drawn.id);
    restorePlace = places.get(drawn.id) ?? (top ? () => dialog.scrollTo({ top }) : undefined);
    restorePlace?.();
    for (const part of [dialog, content]) resizing.observe(part);
  }

  document.body.append(dialog);
  dialog.addEventListener("scroll", signalMore);
  // A phone's Back gesture closes a dialog, and leaves the history alone.
  dialog.addEventListener("close", () => !dialog.open && drawn && goBack(app));
  for (const input of ["click", "keydown"]) {
    const forget = () => {
      restorePlace = undefined;
    };
    dialog.addEventListener(input, forget, { capture: true });
  }
  app.watch(({ language, today }, before) => {
    const isStale = language !== before.language || today !== before.today;
    if (app.state.pages.at(-1)?.id !== drawn?.id || (drawn && isStale)) draw();
  });
}

/**
 * Shows the outcome of a question in its place, so that Back does not ask it again.
 * @type {(app: App, address: string, draw: () => Page) => void}
 */
export const showNext = (app, address, draw) =>
  (app.state.pages.at(-1)?.draw ? replacePage : openPage)(app, address, draw);

/**
 * Says on the page that is now on show what the last one did.
 * @param {Phrase} words
 */
export function announce(words) {
  const line = dialog.querySelector("#alert");
  if (line) dialog.querySelector("header")?.append(fill(set(line, { class: "notice" }), words));
}

/**
 * @param {Phrase | null} words
 * @param {Element | null} line
 */
function showFault(words, line) {
  if (!line) return;
  fill(set(line, { class: "fault" }), words);
  if (words) line.scrollIntoView({ block: "nearest" });
}

/**
 * Wraps work that needs the server. It runs once at a time, and the page that began it shows a
 * long wait, or a failure.
 * @param {() => Promise<unknown>} work
 */
export function withProgress(work) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    const line = dialog.querySelector("#alert");
    showFault(null, line);
    const timer = setTimeout(() => {
      showFault(t("dialog.wait"), line);
      line?.classList.add("waiting");
    }, NOTICEABLE_MS);
    const fault = await work().then(() => null, describeError);
    clearTimeout(timer);
    showFault(fault, line);
    busy = false;
  };
}

/**
 * Does some work, and then leaves the page, unless the player has gone on to another.
 * @type {(app: App, work: () => Promise<unknown>, leave?: typeof goBack) => Promise<void>}
 */
export async function thenLeave(app, work, leave = closePages) {
  const isHere = watchPlace(app);
  await work();
  if (isHere()) leave(app);
}

/** @type {(app: App, work: () => Promise<unknown>) => () => Promise<void>} */
export const closingAfter = (app, work) => withProgress(() => thenLeave(app, work));

/**
 * A box that is filled when the server has answered, or with the cause and a way to try again.
 * @param {() => Promise<Child[]>} load
 */
export function loaded(load, box = el("div")) {
  /** @param {unknown} error */
  const failed = (error) => [
    el("p", { role: "alert" }, describeError(error)),
    tiles(button(t("dialog.retry"), () => loaded(load, box))),
  ];
  void load()
    .catch(failed)
    .then((content) => fill(box, ...content).isConnected && restorePlace?.());
  return fill(box, p(t("dialog.wait")));
}

/**
 * Asks before something that can't be undone.
 * @param {App} app
 * @param {"games.delete" | "enter.clear" | "key.replace" | "account.erase" | "account.sign-out" | "account.unlink" | "token.revoke" | "whose.leave" | "unsent"} question
 * @param {() => Promise<unknown>} act
 * @param {Child[]} [warning] By default, the question's own.
 */
export function confirmFirst(app, question, act, warning) {
  const about = `${question}.about`;
  const answers = () => [
    button(t("dialog.no"), () => goBack(app)),
    button(t(`${question}.yes`), withProgress(act), { class: "danger" }),
  ];
  openPage(app, question, () =>
    page(
      t(`${question}.title`),
      ...(warning ?? [hasMessage(about) && p(t(about))]),
      tiles(...answers()),
    ),
  );
}

/**
 * A form with one field. What was typed stays there if it is refused.
 * @param {Phrase} label
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Phrase} action
 * @param {(typed: string) => Promise<unknown>} submit
 */
export function oneFieldForm(label, input, action, submit) {
  input.spellcheck = false;
  input.autocomplete = "off";
  const send = withProgress(() => submit(input.value));
  const form = el(
    "form",
    {},
    el("label", { class: "field" }, label, input),
    tiles(el("button", { class: "primary" }, action)),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void send();
  });
  return form;
}
