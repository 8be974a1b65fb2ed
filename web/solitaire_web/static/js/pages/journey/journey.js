// The Journey's map, with a stop on the Nile for each chapter, and each chapter's page.

import { button, el, fill, svg } from "../../board/dom.js";
import { tableMap } from "../../board/map.js";
import { star, starRow } from "../../board/stars.js";
import { mainButton, p, page, tiles } from "../../dialog/controls.js";
import { closingAfter, loaded } from "../../dialog/dialog.js";
import { placeOf, STARS_FOR_A_TABLE, tableInHand } from "../../game/journey.js";
import { openingPosition, rulesOf, tableOf } from "../../game/rules.js";
import { openTable } from "../../play/journey.js";
import { openPage } from "../../state/navigation.js";
import { knownStars, placeOnJourney } from "../../storage/journey.js";
import { latestCourse, tablesOf } from "../../sync/journey.js";
import { t } from "../../words/translate.js";
import { cardPicture } from "../card-picture.js";
import { IDEA_PICTURES } from "./idea-pictures.js";

/** @type {(app: App, chapter?: string) => Page} */
export function journeyPage(app, chapter = "") {
  if (Object.hasOwn(IDEA_PICTURES, chapter))
    return chapterPage(app, /** @type {ChapterId} */ (chapter));
  const map = loaded(async () => {
    const course = await latestCourse(app);
    const stars = knownStars(app.storage);
    const inHand = tableInHand(course, stars, placeOnJourney(app.storage).last);
    const stops = course.map((chapter, at) => stop(app, chapter, at + 1, stars, inHand));
    return [
      inHand ? playButton(app, inHand) : p(el("b", {}, t("journey.done"))),
      p(t("journey.about")),
      el("div", { class: "nile" }, river(course.length), el("ol", { role: "list" }, ...stops)),
    ];
  });
  return page(t("journey.title"), map);
}

/**
 * Another device may have begun the table since the map was drawn.
 * @param {App} app
 * @param {string} id
 */
const opener = (app, id) =>
  closingAfter(app, () => latestCourse(app).then(() => openTable(app, id)));

/** @type {(app: App, id: string) => HTMLElement} */
function playButton(app, id) {
  const { chapter, number } = placeOf(id);
  const label = t("journey.play", { chapter: t(`chapter.${chapter}`), number });
  return tiles(mainButton(label, opener(app, id)));
}

/**
 * It swings to one side for each stop, and crosses over between them.
 * @param {number} stops
 */
function river(stops) {
  const bends = Array.from({ length: stops }, (_, at) => {
    const [near, far] = at % 2 ? [78, 93] : [22, 7];
    const y = at * 100;
    return `C${near} ${y} ${far} ${y + 8} ${far} ${y + 50}S${near} ${y + 100} 50 ${y + 100}`;
  });
  const d = `M64 -40C64 -10 58 0 50 0${bends.join("")}`;
  const frame = { viewBox: `0 0 100 ${stops * 100}`, preserveAspectRatio: "none" };
  const layers = ["fields", "water"].map((part) => svg("path", { d, class: part }));
  return svg("svg", { ...frame, class: "river", "aria-hidden": "true" }, ...layers);
}

/**
 * A chapter's monument is only a shadow until all its tables are won.
 * @param {App} app
 * @param {Course[number]} chapter
 * @param {number} number
 * @param {Stars} stars
 * @param {string | undefined} inHand
 */
function stop(app, { id, tables }, number, stars, inHand) {
  const won = tables.filter((table) => stars[table]).length;
  const count = tables.reduce((sum, table) => sum + (stars[table] ?? 0), 0);
  const here = tables.includes(inHand ?? "");
  const opener = fill(
    button("", () => openPage(app, `journey/${id}`), { class: here && "current" }),
    el("b", {}, `${number}. ${t(`chapter.${id}`)}`),
    here && el("small", { class: "here" }, t("journey.here")),
    el("small", {}, t("journey.won", { won, count: tables.length })),
    count > 0 &&
      el(
        "small",
        {},
        star(true),
        t("journey.stars", { count, most: tables.length * STARS_FOR_A_TABLE }),
      ),
  );
  return el(
    "li",
    { class: won === tables.length && "finished" },
    el(
      "span",
      { class: "monument" },
      el("img", { src: `static/art/stop-${id}.svg`, alt: "" }),
      t(`stop.${id}`),
    ),
    opener,
    here && el("img", { class: "boat", src: "static/art/boat.svg", alt: "" }),
  );
}

/**
 * @param {App} app
 * @param {ChapterId} id
 */
function chapterPage(app, id) {
  const list = loaded(async () => {
    const [tables, stars] = [await tablesOf(app, id), knownStars(app.storage)];
    const course = [{ id, tables: tables.map((table) => table.id) }];
    const inHand = tableInHand(course, stars, app.state.game?.journey);
    const buttons = tables.map((table) => tableButton(app, table, stars[table.id] ?? 0));
    return [inHand && playButton(app, inHand), el("div", { class: "tiles tables" }, ...buttons)];
  });
  return page(
    t(`chapter.${id}`),
    p(el("b", {}, t(`chapter.${id}.lesson`))),
    el("div", { class: "picture-felt" }, cardPicture(IDEA_PICTURES[id])),
    id === "two-partners" && p(t("chapter.two-partners.picture")),
    list,
    p(el("small", {}, t("journey.three-stars"))),
  );
}

/** @type {(app: App, table: Schemas["HeldTable"], count: number) => HTMLElement} */
function tableButton(app, table, count) {
  const name = t("deal.journey", { number: placeOf(table.id).number });
  const label = `${name}, ${t("journey.stars", { count, most: STARS_FOR_A_TABLE })}`;
  const rules = rulesOf(app.state.variants, table);
  const map = tableMap(rules, tableOf(openingPosition(rules, table.deck)));
  const made = button("", opener(app, table.id), { "aria-label": label });
  return fill(made, el("span", { class: "thumbnail" }, map), name, starRow(count));
}
