// The link that sets up another device, and the question that it asks there.

import { nullIfFailed } from "../../api/errors.js";
import { button, el, fill } from "../../board/dom.js";
import {
  choice,
  copyable,
  h3,
  houseNote,
  mainButton,
  p,
  page,
  pinned,
  tiles,
} from "../../dialog/controls.js";
import { usualDifficulty, usualKind } from "../../game/deal-kinds.js";
import { chosenRules } from "../../game/house-rules.js";
import { variantNamed } from "../../game/rules.js";
import { CHOICES, SWITCHES } from "../../game/settings.js";
import { readSetup, writeSetup } from "../../game/setup.js";
import { applySetup } from "../../play/setup.js";
import { closePages } from "../../state/navigation.js";
import { madeChoices } from "../../storage/settings.js";
import { makeSetupLink } from "../../sync/account.js";
import { gameName } from "../../words/names.js";
import { Series, t } from "../../words/translate.js";
import { homeOf, opensHereOnly } from "../share.js";
import { LABELS } from "./settings.js";

const FOR_SUMS = {
  name_partners: false,
  gentle_hints: true,
  mark_partners: false,
  show_pairs: false,
  show_counts: false,
};

/** @type {(state: State, settings: Partial<Preferences>) => Child[]} */
function inWords({ languages, variants }, settings) {
  /** @type {Record<string, unknown>} */
  const values = settings;
  const label = (/** @type {string} */ key) => t(/** @type {MessageKey} */ (key));
  /** @type {(name: Phrase, value: Phrase | string) => Phrase} */
  const is = (name, value) => t("settings.is", { name, value });
  /** @type {(on: boolean) => Phrase | false} */
  function switched(on) {
    const names = Object.keys(SWITCHES).filter((name) => values[name] === on);
    const name = new Series(
      names.map((each) => label(`settings.${each}`)),
      ", ",
    );
    return names.length > 0 && t(on ? "settings.is-on" : "settings.is-off", { name });
  }
  const { language, variant, difficulty } = settings;
  const chosen = /** @type {(keyof CHOICES)[]} */ (Object.keys(CHOICES)).filter(
    (name) => name in values,
  );
  const game = [variant && gameName(variant), difficulty && t(`level.${difficulty}`)].flatMap(
    (part) => part || [],
  );
  const lines = [
    game.length > 0 && new Series(game, ", "),
    language && is(t("settings.language"), languages[language] ?? t("settings.language.system")),
    ...chosen.map((name) =>
      is(t(LABELS[name].legend), label(`${LABELS[name].values}.${values[name]}`)),
    ),
    switched(true),
    switched(false),
  ];
  const house_rules = variant && chosenRules(settings, variantNamed(variants, variant));
  return [
    el("ul", {}, ...lines.map((line) => line && el("li", {}, line))),
    variant && house_rules && houseNote(variants, { variant, house_rules }),
  ];
}

/** @param {App} app */
export function setupLinkPage(app) {
  const { state, storage } = app;
  /** @type {Partial<Preferences>} */
  const own = {
    ...madeChoices(storage),
    house_rules: state.settings.house_rules,
    language: state.language,
    variant: usualKind(state).variant,
    difficulty: usualDifficulty(state),
  };
  /** @type {Record<string, Partial<Preferences>>} By control: what it adds to the link alone. */
  const added = {};
  const [link, summary] = [el("div"), el("div")];

  async function draw() {
    const settings = Object.assign({}, own, ...Object.values(added));
    const setup = writeSetup(settings, state);
    const home = homeOf(state);
    const list = inWords(state, settings);
    fill(summary, ...list);
    fill(link, p(t("dialog.wait")));
    const made = await makeSetupLink(app, setup, home.href).catch(nullIfFailed);
    if (summary.firstChild !== list[0]) return; // A switch has changed since.
    const url = made?.url ?? `${home.href}?setup=${setup}`;
    const qr = made && el("img", { class: "qr large", src: made.qr, alt: t("link.qr") });
    /** @type {Child[]} */
    const picture = qr ? [p(t("link.camera")), qr] : [p(t("setup.no-qr"))];
    const note = opensHereOnly(new URL(url)) ? [p(t("link.here-only"))] : picture;
    fill(link, ...copyable(t("setup.field"), url), ...note);
  }

  /** @type {(label: MessageKey, about: MessageKey, checked: boolean, when: (on: boolean) => Partial<Preferences>) => HTMLElement} */
  const option = (label, about, checked, when) =>
    choice({ type: "checkbox", checked }, t(label), t(about), (on) => {
      added[label] = when(on);
      void draw();
    });

  const games = el(
    "select",
    {},
    ...state.variants.map(({ id }) =>
      el("option", { value: id, selected: id === own.variant }, gameName(id)),
    ),
  );
  games.addEventListener("change", () => {
    added.game = { variant: state.variants[games.selectedIndex].id };
    void draw();
  });

  void draw();
  return page(
    t("setup.title"),
    p(t("setup.about")),
    summary,
    h3(t("setup.options")),
    el("label", { class: "field" }, t("setup.game"), games),
    tiles(
      option("settings.simple", "settings.simple.about", Boolean(own.simple), (simple) => ({
        simple,
      })),
      option("settings.speech", "settings.speech.about", Boolean(own.speech), (speech) => ({
        speech,
      })),
      option("setup.sums", "setup.sums.about", own.name_partners === false, (on) =>
        on ? FOR_SUMS : { name_partners: true },
      ),
    ),
    link,
  );
}

/** @type {(app: App, text?: string) => Page | null} */
export function setupQuestionPage(app, text = "") {
  const wanted = readSetup(text, app.state);
  if (Object.keys(wanted).length === 0) return null;
  function accept() {
    closePages(app);
    void applySetup(app, wanted);
  }
  return page(
    t("setup.ask.title"),
    p(t("setup.ask.about")),
    ...inWords(app.state, wanted),
    (app.state.me?.devices ?? 1) > 1 && p(t("settings.follow")),
    pinned(
      button(t("setup.no"), () => closePages(app)),
      mainButton(t("setup.yes"), accept),
    ),
  );
}
