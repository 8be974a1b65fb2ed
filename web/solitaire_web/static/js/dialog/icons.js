// Line drawings that stand beside the Menu's words, for players who read with difficulty.

import { svg } from "../board/dom.js";

/** Each is one path in a square of 24. */
const PATHS = {
  larger: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6M10 7v6",
  smaller: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M7 10h6",
  card: "M5 2h14v20H5zM12 7l3.5 5L12 17l-3.5-5z",
  layers: "M12 3l10 5-10 5L2 8zM2 12.5l10 5 10-5M2 17l10 5 10-5",
  pyramid: "M12 3L2 21h20zM8.7 9h6.6M5.3 15h13.4",
  boat: "M2 17h20l-4 5H6zM12 17V2l8 11h-8M12 5l-6 8h6",
  calendar: "M3 5h18v16H3zM3 10h18M8 2v5M16 2v5",
  sliders: "M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5",
  book: "M12 6Q8 3 2 4v15q6-1 10 2q4-3 10-2V4q-6-1-10 2v15",
  eye: "M1 12q11-14 22 0q-11 14-22 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  fork: "M12 22v-9L5 4M12 13l7-9M4 9V3h6M20 9V3h-6",
  globe: "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0h20M12 2c-6 5-6 15 0 20 6-5 6-15 0-20",
  hand: "M9 13V4a2 2 0 0 1 4 0v6l6 1.5q2 .5 1.5 3L19 22H9l-5-7q1-3 5 0",
  bulb: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  forward: "M15 4l6 5-6 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  start: "M5 4v16M20 4L9 12l11 8z",
  share: "M12 15V2M7 7l5-5 5 5M4 12v9h16v-9",
  pencil: "M3 21l1-5L17 3l4 4L8 20zM14 6l4 4",
  list: "M3 6h2M9 6h12M3 12h2M9 12h12M3 18h2M9 18h12",
  target: "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M12 12h.1",
  bars: "M2 21h20M6 21v-7M12 21V4M18 21V9",
  devices: "M11 16H2V4h17v3M6 20h5M15 10h7v11h-7z",
  key: "M3 16a5 5 0 1 0 10 0a5 5 0 1 0-10 0M12 12l9-9M17 7l3 3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "menu-icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
