// Keeps the browser's history in step with the player's place: one entry for each step of the trail.
//
// The place follows the # of the address, so any static host serves it. Each entry holds the whole
// trail, and so a reload keeps the way back too.

import { goBack, trailOf } from "./state/navigation.js";

/** @returns {string[]} */
const trailHere = () => history.state?.trail ?? [];

/** The place that the address names, if any. `#link=CODE` is how the server writes a link. */
function addressed() {
  const code = new URLSearchParams(location.hash.slice(1)).get("link");
  const address = code ? `join/${code}` : location.hash.match(/^#\/(.+)/)?.[1];
  return address ? [address] : [];
}

/**
 * @param {App} app
 * @param {(address: string) => unknown} open Takes one step on to an address, if it can.
 */
export async function followHistory(app, open) {
  /** This is on its way to an earlier entry. */
  let rewinding = false;
  /** @type {string[] | null} The trail that the player is being taken along. */
  let arriving = null;

  /** @type {(how: "pushState" | "replaceState", trail: string[]) => void} */
  function write(how, trail) {
    const address = app.browser.home() + (trail.length > 0 ? `#/${trail.at(-1)}` : "");
    history[how]({ trail }, "", address);
  }

  function record() {
    if (rewinding || arriving) return;
    const [trail, depth] = [trailOf(app.state), trailHere().length];
    rewinding = trail.length < depth;
    if (rewinding) return history.go(trail.length - depth);
    write("replaceState", trail.slice(0, depth));
    for (let next = depth + 1; next <= trail.length; next += 1)
      write("pushState", trail.slice(0, next));
  }

  /** @param {string[]} trail */
  async function arrive(trail) {
    arriving = trail;
    while (trailOf(app.state).length > trail.length) goBack(app);
    for (let depth = trailOf(app.state).length; depth < trail.length; depth += 1) {
      await open(trail[depth]);
      if (arriving !== trail) return;
      if (trailOf(app.state).length <= depth) break;
    }
    arriving = null;
    record();
  }

  app.watch((state, before) => {
    // Several changes in one act are one change of the history.
    if (trailOf(state).join() !== trailOf(before).join()) queueMicrotask(record);
  });
  addEventListener("popstate", () => {
    const wasOurs = rewinding;
    rewinding = false;
    if (wasOurs) return record();
    // An entry without a trail is an address that was typed, on top of the player's place.
    if (!history.state)
      write("replaceState", addressed().length ? [...trailOf(app.state), ...addressed()] : []);
    void arrive(trailHere());
  });
  // After a link, Back leads to the game, which gets this first entry.
  await arrive(history.state ? trailHere() : addressed());
}
