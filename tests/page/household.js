// Two devices of one player, one of them with two tabs, play at random on a bad network. This
// prints what they were shown and what they are owed, for the test to hold against the server.

import { text } from "node:stream/consumers";
import { addToHand, dealFromHand } from "../../web/solitaire_web/static/js/model/hand.js";
import { keptGame, recentIds } from "../../web/solitaire_web/static/js/model/kept-games.js";
import { shared } from "../../web/solitaire_web/static/js/model/lines.js";
import {
  changeSettings,
  openGame,
  reread,
  showGame,
  takeStep,
} from "../../web/solitaire_web/static/js/model/store.js";
import { explain } from "../../web/solitaire_web/static/js/sync/failures.js";
import { catchUp, fetchGame } from "../../web/solitaire_web/static/js/sync/games.js";
import { flush } from "../../web/solitaire_web/static/js/sync/outbox.js";
import { newStorage, newTab, seeded } from "./browsers.js";

const { url, tokens, hands, variants, seed, rounds } = JSON.parse(await text(process.stdin));
const luck = seeded(seed);
const KIND = { variant: "pyramid", house_rules: variants[0].house_rules, level: "random" };

/** Requests and replies under way. The script decides when each goes on, so a seed repeats. */
const inFlight = [];
const counts = { lostReplies: 0, cuts: 0, closings: 0, crossed: 0 };
const shown = new Set();
const touched = new Set();
const partings = new Set();
let owed = [];

const lineName = (deal, line) => [deal, ...line].join();
const settleDown = () => new Promise(setImmediate);

function openTab(device) {
  const tab = newTab(device.storage, (address, options) => {
    const headers = { ...options.headers, Authorization: `Bearer ${device.token}` };
    const send = () => fetch(`${url}/${address}`, { ...options, headers, signal: null });
    return new Promise((resolve, reject) => inFlight.push({ tab, device, send, resolve, reject }));
  });
  tab.set({ variants });
  tab.watch(({ game, news }, before) => {
    if (game && game !== before.game) shown.add(lineName(game.deal, game.line));
    if (news?.kind !== "crossed" || news === before.news) return;
    // Catching up may cost the one tap that crossed, and no more.
    counts.crossed += 1;
    for (const line of owed) line.excused ||= line.id === news.id && line.device === device;
  });
  const last = keptGame(tab.shelf, recentIds(tab.shelf).at(-1));
  if (last) showGame(tab, last);
  return tab;
}

async function carryOne(fate) {
  const flight = luck.of(inFlight);
  if (!flight) return;
  const cut = !flight.device.online || (flight.reply && fate < 0.15);
  if (!cut && !flight.reply) {
    const response = await flight.send();
    const body = response.status === 204 ? null : await response.json();
    flight.reply = { ok: response.ok, status: response.status, json: async () => body };
    return;
  }
  inFlight.splice(inFlight.indexOf(flight), 1);
  if (cut) counts[flight.reply ? "lostReplies" : "cuts"] += 1;
  if (!flight.device.tabs.includes(flight.tab)) return;
  if (cut) flight.reject(new TypeError("Failed to fetch"));
  else flight.resolve(flight.reply);
  await settleDown();
}

async function carryAll(work) {
  await settleDown();
  while (inFlight.length > 0) await carryOne(1);
  return work;
}

function tap(tab, device) {
  const { id, deal, line, cursor, moves, table } = tab.state.game;
  touched.add(deal);
  if (luck() < 0.15 || table.legal_moves.length === 0) {
    return takeStep(tab, { to: Math.max(0, Math.min(line.length, cursor + luck.of([-3, -1, 1]))) });
  }
  const move = luck.of(table.legal_moves);
  takeStep(tab, { move });
  // A new move drops the redo line. What the player saw and chose to drop is no longer owed.
  const dropped = (debt) =>
    debt.deal === deal && debt.line.length > cursor && shared(debt.line, line) === debt.line.length;
  owed = [...owed.filter((debt) => !dropped(debt)), { id, device, deal, line: [...moves, move] }];
}

function hearOfPartings(tab) {
  for (const name of tab.shelf.names("parting:")) {
    const { from, to } = tab.shelf.get(name);
    partings.add(to);
    tab.shelf.remove(name);
    if (tab.state.game?.id === from) openGame(tab, keptGame(tab.shelf, to));
  }
}

async function lookElsewhere(tab) {
  const other = luck.of(devices.flatMap(({ tabs }) => tabs)).state.game;
  const kept = keptGame(tab.shelf, tab.state.game.id);
  if (other.id !== tab.state.game.id) showGame(tab, await fetchGame(tab, other.id));
  else if (kept && kept.revision !== null) await catchUp(tab, kept);
}

const devices = tokens.map((token) => ({ token, storage: newStorage(), online: true, tabs: [] }));
for (const [index, device] of devices.entries()) {
  const tab = openTab(device);
  device.tabs.push(tab);
  addToHand(tab.shelf, hands[index]);
  openGame(tab, dealFromHand(tab.shelf, KIND));
  await carryAll(flush(tab));
  if (index === 0) device.tabs.push(openTab(device));
}

const settings = {};
for (let round = 0; round < rounds; round += 1) {
  const device = luck.of(devices);
  const tab = luck.of(device.tabs);
  const roll = luck();
  reread(tab);
  hearOfPartings(tab);
  if (roll < 0.25) tap(tab, device);
  else if (roll < 0.38) flush(tab).catch(explain);
  else if (roll < 0.44) lookElsewhere(tab).catch(explain);
  else if (roll < 0.46) device.online = !device.online || luck() < 0.4;
  else if (roll < 0.475) {
    counts.closings += 1;
    device.tabs[device.tabs.indexOf(tab)] = openTab(device);
  } else if (roll < 0.48) {
    const dealt = dealFromHand(tab.shelf, KIND);
    if (dealt) openGame(tab, dealt);
  } else if (roll < 0.49) {
    const name = device === devices[0] ? "sounds" : "four_colours";
    settings[name] = !settings[name];
    changeSettings(tab, { [name]: settings[name] });
  } else await carryOne(luck());
  await settleDown();
}

for (const device of devices) device.online = true;
await carryAll();
for (const { tabs } of devices) {
  await carryAll(flush(tabs[0]));
  hearOfPartings(tabs[0]);
}
const left = devices.flatMap(({ tabs: [{ shelf }] }) => [
  ...shelf.names("step:"),
  ...shelf.names("setting:"),
]);
const debts = owed.map(({ deal, line, excused }) => ({
  deal,
  line: excused ? line.slice(0, -1) : line,
}));
const lists = { shown: [...shown], touched: [...touched], partings: [...partings] };
// The timers of requests that closed tabs left behind would keep the process alive.
process.stdout.write(JSON.stringify({ ...lists, debts, left, counts, settings }), () =>
  process.exit(),
);
