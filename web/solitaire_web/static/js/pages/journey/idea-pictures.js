// Each chapter's idea, as a few cards.

/** @type {Record<ChapterId, import("../card-picture.js").Placed[]>} */
// biome-ignore format: One row of a picture to a line.
export const IDEA_PICTURES = {
  thirteen: [
    ["KS", 0.5, 0],
    ["6H", 0, 1, "play"], ["7C", 1, 1, "play"],
  ],
  dealing: [
    ["9D", 0, 0, "play"], ["pile", 1.8, 0], ["4S", 3, 0, "play"],
  ],
  "pyramid-first": [
    ["QC", 0.5, 0],
    ["5H", 0, 1, "play"], ["8S", 1, 1, "play"], ["pile", 2.4, 1], ["8D", 3.5, 1, "keep"],
  ],
  "two-partners": [
    ["9C", 2.8, 0], ["2H", 3.8, 0],
    ["3S", 0, 1], ["JD", 1, 1], ["QS", 3.3, 1],
    ["7D", 0.5, 2, "keep"], ["6C", 1.9, 2.4, "play"], ["7H", 3.3, 2, "play"],
  ],
  "last-partner": [
    ["5C", 0, 0],
    ["8H", 0, 1, "play"], ["5D", 1.2, 1, "play"], ["8S", 2.8, 1, "keep"],
  ],
  counting: [
    ["4C", 0, 0], ["4D", 1, 0], ["9S", 2.4, 0, "keep"], ["9D", 3.5, 0, "keep"],
    ["9H", 0.5, 1, "play"],
    ["4S", 2.4, 2.4, "play"],
  ],
  waiting: [
    ["TC", 0, 0], ["2S", 1.2, 0],
    ["JD", 0, 1], ["3H", 1.2, 1, "kept-for"], ["TS", 2.4, 1, "keep"], ["3D", 3.6, 1],
  ],
  "open-tables": [
    ["7C", 1.6, 0], ["QH", 2.8, 0],
    ["5D", 0, 1], ["9S", 1.6, 1, "play"], ["3H", 2.8, 1, "play"],
  ],
  "few-passes": [
    ["4H", 0, 0, "keep"], ["9C", 1, 0, "play"], ["pile", 2.4, 0], ["4S", 3.5, 0, "play"],
  ],
  masters: [
    ["JC", 1, 0],
    ["AS", 0.5, 1], ["2D", 1.5, 1],
    ["QD", 0, 2, "play"], ["9H", 1, 2], ["AC", 2, 2, "play"], ["QS", 3.3, 2, "keep"],
  ],
};
