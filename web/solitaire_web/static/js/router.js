// Keeps the browser's history in step with the player's place: one entry for each step of the trail.
//
// The place follows the # of the address, so any static host serves it. Each entry holds the whole
// trail, and so a reload keeps the way back too. Another game begins a new trail on top of the last,
// so that Back returns to the page where it was chosen, or else to the game before it.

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
 * @param {(id: string) => unknown} resume Returns to a game, if it can.
 */
export async function followHistory(app, open, resume) {
  const shown = () => app.state.game?.id;
  /** The game that the present entry stands for. */
  let game = shown();
  /** This is on its way to an earlier entry. */
  let rewinding = false;
  /** @type {string[] | null} The trail that the player is being taken along. */
  let arriving = null;

  /** @type {(how: "pushState" | "replaceState", trail: string[]) => void} */
  function write(how, trail) {
    const address = app.browser.home() + (trail.length > 0 ? `#/${trail.at(-1)}` : "");
    history[how]({ game, trail }, "", address);
  }

  function record() {
    if (rewinding || arriving) return;
    // An entry with no page open keeps its game, so that Back can still return to that game.
    const before = (trailHere().length === 0 && history.state?.game) || game;
    const isNewTrail = before && shown() && before !== shown();
    const [trail, depth] = [trailOf(app.state), isNewTrail ? -1 : trailHere().length];
    game = shown() ?? game;
    rewinding = trail.length < depth;
    if (rewinding) return history.go(trail.length - depth);
    if (!isNewTrail) write("replaceState", trail.slice(0, depth));
    for (let next = depth + 1; next <= trail.length; next += 1)
      write("pushState", trail.slice(0, next));
  }

  /** @type {(trail: string[], id?: string) => Promise<void>} */
  async function arrive(trail, id = game) {
    arriving = trail;
    while (trailOf(app.state).length > (id === game ? trail.length : 0)) goBack(app);
    if (id && id !== game) await resume(id);
    if (arriving !== trail) return;
    for (let depth = trailOf(app.state).length; depth < trail.length; depth += 1) {
      await open(trail[depth]);
      if (arriving !== trail) return;
      if (trailOf(app.state).length <= depth) break;
    }
    [arriving, game] = [null, shown()];
    if (id !== game) write("replaceState", trailHere()); // The entry's own game has gone.
    record();
  }

  app.watch((state, before) => {
    // Several changes in one act are one change of the history.
    if (state.game?.id !== before.game?.id || trailOf(state).join() !== trailOf(before).join())
      queueMicrotask(record);
  });
  addEventListener("popstate", () => {
    const wasOurs = rewinding;
    rewinding = false;
    if (wasOurs) return record();
    // An entry without a trail is an address that was typed, on top of the player's place.
    if (!history.state)
      write("replaceState", addressed().length ? [...trailOf(app.state), ...addressed()] : []);
    // A page lies over whichever game is on the table, so closing it never changes the game.
    const isTableToTable = trailHere().length + trailOf(app.state).length === 0;
    void arrive(trailHere(), isTableToTable ? history.state.game : game);
  });
  // After a link, Back leads to the game, which gets this first entry.
  const wanted = location.search ? game : history.state?.game; // A link's deal comes first.
  await arrive(history.state ? trailHere() : addressed(), wanted);
}
