// The games, as the server describes them.

import { request } from "./requests.js";

/** @type {Variant[]} */
export let variants = [];

export async function loadVariants() {
  variants = await request("GET", "variants");
}

/** @param {string} id */
export const variantNamed = (id) => /** @type {Variant} */ (variants.find((v) => v.id === id));
