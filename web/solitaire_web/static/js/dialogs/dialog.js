// One dialog at a time, and the parts that dialogs are made of.

import { button, el, fill } from "../board/dom.js";
import { explain } from "../sync/requests.js";
import { variants } from "../sync/variants.js";

/** @typedef {import("../board/dom.js").Child} Child */

/** @type {HTMLDialogElement | null} */
let dialog = null;
let fault = el("p");

/**
 * Shows a page in the dialog, in place of any that is there.
 * @param {string} title
 * @param {Child[]} content
 * @returns {HTMLElement} The page, which is disconnected once it is replaced or closed.
 */
export function showDialog(title, ...content) {
  if (!dialog?.open) {
    const opened = el("dialog", { "aria-labelledby": "dialog-title" });
    opened.addEventListener("close", () => opened.remove());
    document.body.append(opened);
    opened.showModal();
    dialog = opened;
  }
  const heading = el("h2", { id: "dialog-title", tabindex: -1 }, title);
  const page = el("div", {}, ...content);
  fault = el("p", { class: "fault", role: "alert" });
  fill(dialog, el("header", {}, heading, button("Close", closeDialog)), page, fault);
  dialog.scrollTop = 0;
  heading.focus();
  return page;
}

export function closeDialog() {
  dialog?.close();
}

/** Resolves when the dialog that is open now has closed. */
export const dialogClosed = () =>
  new Promise((resolve) => dialog?.addEventListener("close", resolve));

/** @param {string} words */
export function showFault(words) {
  fill(fault, words).scrollIntoView({ block: "nearest" });
}

/**
 * Wraps work that needs the server: it runs once at a time, and a failure shows in the dialog.
 * @param {() => Promise<unknown>} work
 */
export function guarded(work) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    fill(fault);
    try {
      await work();
    } catch (error) {
      showFault(explain(error));
    } finally {
      busy = false;
    }
  };
}

/**
 * Like `guarded`, and closes the dialog when the work succeeds.
 * @param {() => Promise<unknown>} work
 */
export const closing = (work) => guarded(() => work().then(closeDialog));

/**
 * Shows a page at once, and fills it when the server has answered.
 * @param {string} title
 * @param {() => Promise<Child[]>} load
 * @returns {Promise<void>}
 */
export function showLoaded(title, load) {
  const page = showDialog(title, p("One moment…"));
  const retry = button("Try again", () => showLoaded(title, load));
  return guarded(async () => {
    let content = /** @type {Child[]} */ ([tiles(retry)]);
    try {
      content = await load();
    } finally {
      fill(page, ...content);
    }
  })();
}

/**
 * @param {string} title
 * @param {string} warning
 * @param {Offer} yes
 * @param {() => unknown} no
 */
export function confirmFirst(title, warning, yes, no) {
  const act = guarded(async () => yes.act());
  showDialog(
    title,
    p(warning),
    tiles(button("No, go back", no), button(yes.label, act, { class: "danger" })),
  );
}

/** @param {Child[]} content */
export const p = (...content) => el("p", {}, ...content);

/** @param {string} words */
export const h3 = (words) => el("h3", {}, words);

/** @param {Child[]} content */
export const tiles = (...content) => el("div", { class: "tiles" }, ...content);

/**
 * @param {string} label
 * @param {() => unknown} act
 */
export const mainButton = (label, act) => button(label, act, { class: "primary" });

/**
 * A radio button or checkbox, with a line of explanation.
 * @param {import("../board/dom.js").Attributes} attributes
 * @param {string} label
 * @param {string} about
 * @param {(checked: boolean) => unknown} onChange
 */
export function choice(attributes, label, about, onChange) {
  const input = el("input", attributes);
  input.addEventListener("change", () => onChange(input.checked));
  const words = el("span", {}, label, about && el("small", {}, about));
  return el("label", { class: "choice" }, input, words);
}

/**
 * @template {string} T
 * @param {string} legend
 * @param {[value: T, label: string, about?: string][]} options
 * @param {T | undefined} chosen
 * @param {(value: T) => unknown} onChange
 */
export function radios(legend, options, chosen, onChange) {
  const choices = options.map(([value, label, about = ""]) =>
    choice({ type: "radio", name: legend, checked: value === chosen }, label, about, () =>
      onChange(value),
    ),
  );
  const brief = options.every(([, , about = ""]) => about.length < 30);
  const grid = el("div", { class: brief ? "tiles small" : "tiles" }, ...choices);
  return el("fieldset", {}, el("legend", {}, legend), grid);
}

/**
 * @param {Game["variant"]} chosen
 * @param {(id: Game["variant"]) => unknown} onChange
 */
export function gameRadios(chosen, onChange) {
  return radios(
    "Game",
    variants.map(({ id, name }) => [id, name]),
    chosen,
    onChange,
  );
}

/** @param {(string | number)[]} cells The first is the row's heading. */
export function tableRow([heading, ...rest]) {
  const cells = rest.map((cell) => el("td", {}, String(cell)));
  return el("tr", {}, el("th", { scope: "row" }, String(heading)), ...cells);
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
  const send = guarded(() => submit(input.value));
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

/**
 * An address to copy. Plain http has no clipboard API, so the button selects and copies it.
 * @param {string} label
 * @param {string} address
 */
export function copyable(label, address) {
  const input = el("input", { readonly: true, value: address });
  const copy = button("Copy the link", () => {
    input.select();
    fill(copy, document.execCommand("copy") ? "Copied" : "Selected: now copy it");
  });
  return [el("label", { class: "field" }, label, input), tiles(copy)];
}
