// The open game: what the server has confirmed, and the steps on their way to it.
// Steps go one at a time, in order, and each is sent until it is known to have arrived.

import { predict } from "../model/rules.js";
import { keep, recall } from "../model/shelf.js";
import { Refused, request, Unreachable } from "./requests.js";
import { variantNamed } from "./variants.js";

/**
 * `changed`: the view is different. `settled`: every step has arrived. `crossed`: another screen
 * moved first. `refused`: a step was turned down. `connection`: `connected` is different.
 * @typedef {"changed" | "settled" | "crossed" | "refused" | "connection"} Happening
 */
/** @typedef {{step: Step, id: string, revision?: number}} Queued */

const RETRY_MS = 1000;

/** @type {View | null} */
export let view = null;
export let connected = true;

/** @type {View | null} */
let confirmed = null;
/** @type {Queued[]} */
let queue = [];
let sending = false;
const events = new EventTarget();

/**
 * @param {Happening} happening
 * @param {(error: unknown) => void} listener
 */
export function on(happening, listener) {
  events.addEventListener(happening, (event) =>
    listener(/** @type {CustomEvent} */ (event).detail),
  );
}

/**
 * @param {Happening} happening
 * @param {unknown} [detail]
 */
function tell(happening, detail) {
  events.dispatchEvent(new CustomEvent(happening, { detail }));
}

export const isSettled = () => queue.length === 0;

/** Waits for every step to arrive, and fails if the connection is down. */
export async function settled() {
  while (!isSettled()) {
    if (!connected) throw new Unreachable();
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
}

/** @param {boolean} now */
export function setConnected(now) {
  if (connected === now) return;
  connected = now;
  tell("connection");
}

/**
 * Shows a game as the server has it, and drops any steps that were waiting.
 * @param {Game} game
 */
export function show(game) {
  queue = [];
  accept(game, []);
}

/**
 * Shows a game, with any steps that were still unsent when its page was reloaded or closed.
 * @param {Game} game
 */
export function showWithUnsent(game) {
  queue = recall(`unsent:${game.id}`) ?? [];
  if (queue[0]?.id === game.change_id) queue.shift();
  accept(game, []);
  void sendQueue();
}

/**
 * Shows a step at once, and sends it when its turn comes.
 * @param {Step} step
 */
export function take(step) {
  queue.push({ step, id: crypto.getRandomValues(new Uint32Array(2)).join("-") });
  refresh();
  void sendQueue();
}

/**
 * @param {Game} game
 * @param {View["tables"]} earlier
 */
function accept(game, earlier) {
  const { cards, pile, status, moves, redo_moves } = game;
  const tables = earlier.slice(0, moves.length + redo_moves.length + 1);
  tables[moves.length] = { cards, pile, status };
  confirmed = { ...game, tables, vague: false };
  refresh();
}

function refresh() {
  if (!confirmed) return;
  const variant = variantNamed(confirmed.variant);
  if (queue[0]) queue[0].revision ??= confirmed.revision;
  keep(`unsent:${confirmed.id}`, isSettled() ? null : queue);
  view = queue.reduce((ahead, { step }) => predict(ahead, step, variant), confirmed);
  tell("changed");
}

async function sendQueue() {
  if (sending) return;
  sending = true;
  while (confirmed && queue[0]) await sendFirst(confirmed, queue[0]);
  sending = false;
}

/**
 * @param {View} before
 * @param {Queued} first
 */
async function sendFirst(before, first) {
  const { step, id, revision } = first;
  const [path, body] = "move" in step ? ["moves", step] : [step.direction, { to: step.to }];
  /** @type {Game | null | undefined} */
  let game;
  let failure;
  try {
    game = await request("POST", `games/${before.id}/${path}`, {
      ...body,
      revision,
      change_id: id,
    });
  } catch (error) {
    failure = error;
    if (error instanceof Refused) game = error.problem.game;
  }
  setConnected(!(failure instanceof Unreachable));
  if (queue[0] !== first) return;
  if (!connected) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  } else if (game?.change_id === id) {
    // This includes a 409 after a lost reply: the label shows that the step is ours.
    queue.shift();
    accept(game, before.tables);
    if (isSettled()) tell("settled");
  } else {
    show(game ?? before);
    tell(game ? "crossed" : "refused", failure);
  }
}
