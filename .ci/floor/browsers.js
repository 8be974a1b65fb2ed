// The oldest browsers that the page supports, and what MDN's compatibility data says of them.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari: "15.4", safari_ios: "15.4", chrome: "100", firefox: "100" };

/** Features that harm nothing where they are missing, each with what happens there. */
const ENHANCEMENTS = {
  "api.HTMLElement.focus.options_preventScroll_parameter": "What is focused scrolls into sight.",
  "css.properties.-webkit-tap-highlight-color": "Only touch browsers draw the highlight.",
  "css.properties.accent-color": "A tick takes the browser's own colour.",
  "css.properties.cursor": "A touch screen has no pointer.",
  "api.Touch": "Safari on a Mac has no touch screen, and so sends no touch events.",
  "api.TouchEvent": "Likewise.",
  "api.TouchList": "Likewise.",
  "css.properties.forced-color-adjust": "Cards take the system's forced colours.",
  "css.properties.overscroll-behavior": "The page may scroll behind a dialog.",
  "css.at-rules.page": "A printed sheet has the browser's own margins.",
  "css.properties.scrollbar-color": "A scroll bar takes the browser's own colours.",
  "css.properties.text-size-adjust": "Only phones enlarge text unasked.",
  "css.properties.user-select.all": "A code is selected by dragging, like any text.",
  "html.global_attributes.autocapitalize": "Only keyboards on a screen heed it.",
};

// Partial support counts, as it mostly means a detail such as an outline's square corners.
// Not so here: Safari can fail to load a module that awaits, if two others import it.
const NEEDED_IN_FULL = ["javascript.operators.await.top_level"];

/** The record at a path such as "api.HTMLElement.inert", if there is one. */
export const record = (path) => path.split(".").reduce((node, key) => node?.[key], data)?.__compat;

/** The browsers of the floor that lack a feature. `prefixes` are those that the code also writes. */
function lacking(path, prefixes = []) {
  const { support } = record(path);
  const serves = (entry, version) =>
    reached(entry.version_added, version) &&
    !reached(entry.version_removed, version) &&
    !(entry.partial_implementation && NEEDED_IN_FULL.includes(path)) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || prefixes.includes(entry.prefix));
  return Object.entries(FLOOR)
    .filter(([name, version]) => ![support[name] ?? []].flat().some((e) => serves(e, version)))
    .map(([name, version]) => `${data.browsers[name].name} ${version}`);
}

/** A release is a version, "≤" and a version, "preview", or false for never. */
function reached(release, version) {
  const number = /[\d.]+/.exec(release || "")?.[0];
  return number !== undefined && number.localeCompare(version, "en", { numeric: true }) <= 0;
}

/** What is wrong with using a feature, or nothing. */
export function complaint(path, prefixes) {
  const browsers = record(path) ? lacking(path, prefixes) : [];
  if (browsers.length === 0) return undefined;
  // An allowance covers a property's values too, but never excuses a missing prefix.
  const allowed = Object.keys(ENHANCEMENTS).some((name) => `${path}.`.startsWith(`${name}.`));
  if (allowed && lacking(path, ["-webkit-"]).length >= browsers.length) return undefined;
  return `${path} is missing from ${browsers.join(", ")}`;
}
