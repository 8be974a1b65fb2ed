// One dialog at a time, and how it waits for the server.

import { describeError } from "../api/errors.js";
import { button, el, fill, set } from "../board/dom.js";
import { t } from "../words/translate.js";
import { p, tiles } from "./controls.js";

/** @typedef {import("../board/dom.js").Child} Child */

const NOTICEABLE_MS = 300;

const openDialog = () =>
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

/**
 * Shows a page in the dialog, in place of any that is there.
 * @param {string} title
 * @param {Child[]} content
 * @returns {HTMLElement} The page, which is disconnected once it is replaced or closed.
 */
export function showDialog(title, ...content) {
  const dialog = openDialog() ?? newDialog();
  const heading = el("h2", { id: "dialog-title", tabindex: -1 }, title);
  const page = el("div", {}, ...content);
  const header = el("header", {}, heading, button(t("dialog.close"), closeDialog));
  fill(dialog, header, page, el("p", { class: "fault", role: "alert" }));
  dialog.scrollTop = 0;
  heading.focus();
  return page;
}

function newDialog() {
  const dialog = el("dialog", { "aria-labelledby": "dialog-title" });
  dialog.addEventListener("close", () => {
    dialog.remove();
    document.body.classList.toggle("dialog-open", Boolean(openDialog()));
  });
  document.body.append(dialog);
  document.body.classList.add("dialog-open");
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  openDialog()?.close();
}

/** Resolves when the dialog that is open now has closed. */
export const dialogClosed = () =>
  new Promise((resolve) => openDialog()?.addEventListener("close", resolve));

/** Gives a way to come back to the page that is on show, just as it is. */
export function bookmark() {
  const dialog = /** @type {HTMLDialogElement} */ (openDialog());
  const { scrollTop } = dialog;
  const content = [...dialog.children];
  const focused = document.activeElement;
  return () => {
    fill(dialog, ...content).scrollTop = scrollTop;
    const successor = focused?.isConnected ? focused : dialog.querySelector("h2");
    /** @type {HTMLElement} */ (successor).focus({ preventScroll: true });
  };
}

/** The page that is on show, which is disconnected once it is replaced or closed. */
export const dialogPage = () => openDialog()?.querySelector("header + div");

const faultLine = () => openDialog()?.querySelector(".fault");

/**
 * @param {string} words
 * @param {Element | null | undefined} line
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
    const line = faultLine();
    showFault("", line);
    const timer = setTimeout(() => {
      showFault(t("dialog.wait"), line);
      line?.classList.add("waiting");
    }, NOTICEABLE_MS);
    const fault = await work().then(() => "", describeError);
    clearTimeout(timer);
    showFault(fault, line);
    busy = false;
  };
}

/**
 * Does some work, and then closes the dialog, unless the player has gone on to another page.
 * @param {() => Promise<unknown>} work
 */
export async function thenClose(work) {
  const line = faultLine();
  await work();
  if (line?.isConnected) closeDialog();
}

/** @param {() => Promise<unknown>} work */
export const closingAfter = (work) => withProgress(() => thenClose(work));

/**
 * Fills a box when the server has answered, or with the cause and a way to try again.
 * @param {HTMLElement} box
 * @param {() => Promise<Child[]>} load
 * @returns {Promise<void>}
 */
export async function loadInto(box, load) {
  fill(box, p(t("dialog.wait")));
  try {
    fill(box, ...(await load()));
  } catch (error) {
    const retry = button(t("dialog.retry"), () => loadInto(box, load));
    fill(box, el("p", { role: "alert" }, describeError(error)), tiles(retry));
  }
}

/**
 * @param {string} title
 * @param {() => Promise<Child[]>} load
 */
export const showLoaded = (title, load) => loadInto(showDialog(title), load);

/**
 * Asks before something that can't be undone. No goes back to the page that asked.
 * @param {string} title
 * @param {Child[]} warning
 * @param {string} yes
 * @param {(back: () => void) => Promise<unknown>} act
 */
export function confirmFirst(title, warning, yes, act) {
  const back = bookmark();
  const agree = withProgress(() => act(back));
  showDialog(
    title,
    ...warning,
    tiles(button(t("dialog.no"), back), button(yes, agree, { class: "danger" })),
  );
}

/**
 * A form with one field. What was typed stays there if it is refused.
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} action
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
