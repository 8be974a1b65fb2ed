// The parts that dialogs are made of.

import { button, el, fill } from "../board/dom.js";
import { variantNamed } from "../game/rules.js";
import { openPage } from "../state/navigation.js";
import { changesInWords } from "../words/rulebook.js";
import { t } from "../words/translate.js";
import { icon } from "./icons.js";

/** @type {(title: Page["title"], ...content: Child[]) => Page} */
export const page = (title, ...content) => ({ title, content });

/** @param {Child[]} content */
export const p = (...content) => el("p", {}, ...content);

/** @param {Phrase} words */
export const h3 = (words) => el("h3", {}, words);

/** @param {Child[]} content */
export function tiles(...content) {
  const buttons = content.filter((child) => child instanceof HTMLButtonElement);
  return el("div", { class: buttons.length >= 3 ? "tiles many" : "tiles" }, ...content);
}

/**
 * Buttons that stay in sight while a long form scrolls.
 * @param {Child[]} content
 */
export const pinned = (...content) => el("div", { class: "tiles pinned" }, ...content);

/**
 * @param {Child} label
 * @param {() => unknown} act
 */
export const mainButton = (label, act) => button(label, act, { class: "primary" });

/** @type {(app: App, label: MessageKey, address: string) => HTMLElement} */
export const pageButton = (app, label, address) => button(t(label), () => openPage(app, address));

/** @param {Child[]} buttons */
export const entries = (...buttons) => el("div", { class: "tiles entries" }, ...buttons);

/** @type {(picture: IconName, label: MessageKey, act: () => unknown) => HTMLElement} */
export const entry = (picture, label, act) =>
  fill(button("", act), icon(picture), el("span", {}, t(label)));

/**
 * A radio button or checkbox, with a line of explanation.
 * @param {import("../board/dom.js").Attributes} attributes
 * @param {Child} label
 * @param {Child} about
 * @param {(checked: boolean) => unknown} onChange
 */
export function choice(attributes, label, about, onChange) {
  const input = el("input", attributes);
  input.addEventListener("change", () => {
    // A radio button gets no event when it is deselected, so restyle them all.
    for (const each of input.closest("dialog")?.querySelectorAll(".choice") ?? []) {
      each.classList.toggle("chosen", Boolean(each.querySelector(":checked")));
    }
    onChange(input.checked);
  });
  const words = el("span", {}, label, about && el("small", {}, about));
  const state = input.checked ? "chosen" : "";
  return el("label", { class: `choice ${state}` }, input, words);
}

/**
 * @template {string} T
 * @param {Phrase} legend
 * @param {[value: T, label: Child, about?: Child][]} options
 * @param {T | undefined} chosen
 * @param {(value: T) => unknown} onChange
 */
export function radios(legend, options, chosen, onChange) {
  const choices = options.map(([value, label, about = ""]) =>
    choice({ type: "radio", name: legend, checked: value === chosen }, label, about, () =>
      onChange(value),
    ),
  );
  const brief = options.every(([, , about = ""]) => String(about).length < 30);
  const grid = el("div", { class: brief ? "tiles small" : "tiles" }, ...choices);
  return el("fieldset", {}, el("legend", {}, legend), grid);
}

/**
 * How a game's rules differ from the standard ones, if they do.
 * @param {Variant[]} variants
 * @param {Pick<Deal, "variant" | "house_rules">} game
 */
export function houseNote(variants, { variant, house_rules }) {
  const changes = changesInWords(variantNamed(variants, variant), house_rules);
  return changes && p(t("house.changes", { changes }));
}

/**
 * Text to copy. Plain http has no clipboard API, so the button selects and copies it.
 * @param {Child} label
 * @param {Phrase | string} text
 * @param {MessageKey} action
 */
export function copyable(label, text, action = "dialog.copy") {
  const input = el("input", { readonly: true, value: text });
  const copy = button(t(action), () => {
    input.select();
    fill(copy, t(document.execCommand("copy") ? "dialog.copied" : "dialog.selected"));
  });
  return [el("label", { class: "field" }, label, input), tiles(copy)];
}

/**
 * @param {string} name
 * @param {Phrase | string} text
 */
export function saveFile(name, text) {
  el("a", { href: URL.createObjectURL(new Blob([String(text)])), download: name }).click();
}
