// A table's three stars, of which some are filled. It is only a picture: words must say the same.

import { STARS_FOR_A_TABLE } from "../game/journey.js";
import { el, svg } from "./dom.js";

const STAR = "m12 2 3 6.6 7.2.8-5.4 4.9 1.5 7.1L12 17.8l-6.3 3.6 1.5-7.1-5.4-4.9L9 8.6z";

/** @param {boolean} earned */
export const star = (earned) =>
  svg(
    "svg",
    { class: earned ? "star earned" : "star", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: STAR }),
  );

/** @param {number} count */
export const starRow = (count) =>
  el(
    "span",
    { class: "stars" },
    ...Array.from({ length: STARS_FOR_A_TABLE }, (_, index) => star(index < count)),
  );
