// A computer with two tabs, and a tablet, play one player's games at random on a bad network. They
// win, take hints, undo, go on the Journey, change house rules, delete and resume. The tablet is signed out or unlinked, used
// by a stranger, and linked again. The server is backed up and restored.
//
// This asks the test for what only it can do, a line of JSON at a time. The last line says what the
// player was shown and is owed, for the test to hold against the server.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { request } from "../../web/solitaire_web/static/js/api/client.js";
import { describeError, isUnauthorized } from "../../web/solitaire_web/static/js/api/errors.js";
import { starsFor } from "../../web/solitaire_web/static/js/game/journey.js";
import { commonLength, lineOf } from "../../web/solitaire_web/static/js/game/lines.js";
import { showHint } from "../../web/solitaire_web/static/js/modes/play/hints.js";
import { openTable } from "../../web/solitaire_web/static/js/play/journey.js";
import {
  changeSettings,
  openGame,
  reloadFromStorage,
  showGame,
  takeStep,
} from "../../web/solitaire_web/static/js/state/game-actions.js";
import {
  newSavedGame,
  recentIds,
  savedGame,
} from "../../web/solitaire_web/static/js/storage/games.js";
import { knownStars, placeOnJourney } from "../../web/solitaire_web/static/js/storage/journey.js";
import { newId } from "../../web/solitaire_web/static/js/storage/local-store.js";
import * as account from "../../web/solitaire_web/static/js/sync/account.js";
import { deleteGame, latestGame } from "../../web/solitaire_web/static/js/sync/games.js";
import { fetchCourse } from "../../web/solitaire_web/static/js/sync/journey.js";
import { applyPoll } from "../../web/solitaire_web/static/js/sync/long-poll.js";
import { flush, isOutboxEmpty } from "../../web/solitaire_web/static/js/sync/outbox.js";
import { fetchResult, localResult } from "../../web/solitaire_web/static/js/sync/result.js";
import * as session from "../../web/solitaire_web/static/js/sync/session.js";
import { seeded } from "./browsers.js";
import { createNetwork, settleDown } from "./network.js";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const { url, deals, seed, rounds } = JSON.parse((await answers.next()).value);
const askTest = (what) => {
  console.log(JSON.stringify(what));
  return answers.next();
};

const luck = seeded(seed);
const network = createNetwork(url, luck);
const { carryAll } = network;
const [computer, tablet] = [network.newDevice(), network.newDevice()];
const devices = [computer, tablet];
const forget = (device) => Object.assign(device, { results: {}, stars: {} });
Object.assign(forget(computer), { name: "computer" });
Object.assign(forget(tablet), { name: "tablet" });
const counts = {};
const count = (name) => Object.assign(counts, { [name]: (counts[name] ?? 0) + 1 });

/** By deal or Journey table, each of which is dealt once: what was done there, and what was shown. */
const stories = {};
const nameOf = ({ deal, journey }) => journey ?? deal;
const MERITS = { without_hints: "helped", without_undo: "undone" };
/** By table: the most stars that any screen has shown. */
const starsShown = {};
const shown = new Set();
const settings = { house_rules: {} };
const ways = { endedCookies: [], endedTokens: [], endedKeys: [], token: null, key: null };
let owed = [];
/** The redo lines that the player played over. */
const playedOver = [];

const realNow = Date.now;
let minutesSkipped = 0;
Date.now = () => realNow() + minutesSkipped * 60_000;

/** Puts a clear gap before and after an event whose order counts, on every clock. */
async function letAMinutePass() {
  await network.timeOut();
  minutesSkipped += 1;
  await askTest("a minute passes");
}

function openTab(device) {
  const tab = network.newTabOf(device);
  tab.watch(({ game, syncNotice }, before) => {
    if (game && game !== before.game) shown.add([nameOf(game), ...game.line].join());
    if (syncNotice?.kind !== "crossed" || syncNotice === before.syncNotice) return;
    // The player has been told, and catching up may cost the one tap that crossed.
    const last = owed.findLast((debt) => debt.tab === tab && debt.id === syncNotice.id);
    if (last && !last.excused) Object.assign(last, { excused: true, line: last.line.slice(0, -1) });
  });
  const last = savedGame(tab.storage, recentIds(tab.storage).at(-1));
  if (last) showGame(tab, last);
  return tab;
}

function dealNext(tab, onTheJourney = luck() < 0.5) {
  const dealt = deals.find((each) => !stories[nameOf(each)] && "journey" in each === onTheJourney);
  const { id: variant, house_rules, layout } = tab.state.variants[0];
  const facts = { variant, house_rules, layout, level: "random", daily: null, winnable: null };
  // `helped` and `undone` list the devices on which that was done.
  stories[nameOf(dealt)] = { begun: false, wins: [], helped: [], undone: [], earned: {} };
  return openGame(tab, newSavedGame(newId(), { ...facts, ...dealt }));
}

/** Notes the result and the stars on show, and checks that this device never showed better. */
function readResults(tab) {
  const { game } = tab.state;
  const { device, storage } = tab;
  if (game?.table.status === "won" && savedGame(storage, game.id)) {
    const [result, before] = [localResult(tab, game), device.results[game.id] ?? {}];
    for (const merit of Object.keys(MERITS)) {
      assert.ok(result[merit] || !before[merit], `${merit} fell`);
      stories[nameOf(game)].earned[merit] ||= result[merit];
    }
    device.results[game.id] = result;
  }
  const stars = knownStars(storage);
  for (const [table, count] of Object.entries(device.stars)) assert.ok(stars[table] >= count);
  for (const [table, count] of Object.entries(stars)) {
    starsShown[table] = Math.max(starsShown[table] ?? 0, count);
  }
  device.stars = stars;
}

/** A first win has each merit if nobody spoilt it, and lacks it if this very device did. */
function checkFirstWin(tab, story) {
  const result = localResult(tab, tab.state.game);
  for (const [merit, spoiler] of Object.entries(MERITS)) {
    if (story[spoiler].length === 0) assert.equal(result[merit], true);
    if (story[spoiler].includes(tab.device.name)) assert.equal(result[merit], false);
  }
  count(`a win with ${starsFor(result)} stars`);
}

function step(tab, taken) {
  const { id, line, cursor, moves } = tab.state.game;
  const deal = nameOf(tab.state.game);
  const story = stories[deal];
  if (taken.to < cursor) story.undone.push(tab.device.name);
  takeStep(tab, taken);
  if (tab.state.game.table.status === "won") {
    if (story.wins.length === 0) checkFirstWin(tab, story);
    story.wins = [...new Set([...story.wins, tab.state.game.moves.join()])];
    readResults(tab);
  }
  if (!taken.move) return;
  story.begun = true;
  // A new move drops the redo line. What the player saw and chose to drop is no longer owed.
  const dropped = (debt) =>
    debt.deal === deal &&
    debt.line.length > cursor &&
    commonLength(debt.line, line) === debt.line.length;
  playedOver.push({ tab, dropped });
  owed = [
    ...owed.filter((debt) => !dropped(debt)),
    { id, tab, deal, line: [...moves, taken.move] },
  ];
}

function tap(tab) {
  const { line, cursor, table } = tab.state.game;
  if (luck() > 0.15 && table.legal_moves.length > 0) {
    return step(tab, { move: luck.of(table.legal_moves) });
  }
  const to = cursor + luck.of([-cursor, -3, -1, 1]);
  return step(tab, { to: Math.max(0, Math.min(line.length, to)) });
}

async function win(tab) {
  await letAMinutePass();
  const { game } = tab.state;
  const { solution } = deals.find((each) => nameOf(each) === nameOf(game));
  const kept = commonLength(game.moves, solution);
  if (kept < game.cursor) step(tab, { to: kept });
  for (const move of solution.slice(kept)) step(tab, { move });
  await letAMinutePass();
}

async function takeAHint(tab) {
  const { game } = tab.state;
  if (game.table.status === "won") return;
  await letAMinutePass();
  stories[nameOf(game)].helped.push(tab.device.name);
  showHint(tab, tab.state.game, { verdict: "winnable", move: "draw" });
  await letAMinutePass();
}

/** Each device has choices of its own, so that the last of each must be there in the end. */
function choose(tab, device) {
  const [name, game] = device === computer ? ["sounds", "pyramid"] : ["four_colours", "giza"];
  const change =
    luck() < 0.5
      ? { [name]: !settings[name] }
      : { house_rules: { [game]: luck.of([{}, { cover_pairs: true }]) } };
  changeSettings(tab, change);
  Object.assign(settings, change, {
    house_rules: { ...settings.house_rules, ...change.house_rules },
  });
}

/** What the page does when it is looked at: it follows partings, and replaces a deleted game. */
function lookAt(tab) {
  reloadFromStorage(tab);
  for (const name of tab.storage.keys("parting:")) {
    const { from, to, cause } = tab.storage.get(name);
    count(`told of a parting: ${cause}`);
    tab.storage.remove(name);
    const ours = cause !== "elsewhere" && tab.state.game?.id === from && savedGame(tab.storage, to);
    if (ours) openGame(tab, ours);
  }
  if (savedGame(tab.storage, tab.state.game?.id)) return;
  const last = recentIds(tab.storage).flatMap((id) => savedGame(tab.storage, id) ?? []);
  if (last.length > 0) showGame(tab, last.at(-1));
  else dealNext(tab);
}

async function watchOnce(tab) {
  const { game } = tab.state;
  const { delivered } = tab.connection;
  const me = await request(tab, "GET /me", { query: { game: game.id } });
  if (delivered === tab.connection.delivered) await applyPoll(tab, me, game);
}

const onServer = async (path, device = computer) =>
  (await network.ask(device.cookie, `api/v1/${path}`)).body;

/** Gives the device's first tab, once all that the device holds is on the server. */
async function settle(device) {
  device.online = true;
  const [tab] = device.tabs;
  await carryAll();
  await carryAll(session.syncPlayer(tab));
  // The long poll's part: the last answer may have told of a game that has forked.
  await carryAll(flush(tab));
  assert.ok(isOutboxEmpty(tab));
  return tab;
}

async function resume(device) {
  const tab = await settle(device);
  const chosen = luck.of((await onServer("games")).items);
  if (!chosen) return;
  const { line, cursor } = openGame(tab, await carryAll(latestGame(tab, chosen.id)));
  assert.deepEqual({ line, cursor }, lineOf(await onServer(`games/${chosen.id}`)));
}

let restoreIsUnheard = false;
async function backUp() {
  await askTest("back up");
}

async function restore() {
  await askTest("restore");
  restoreIsUnheard = true;
}

async function deleteOne(device) {
  // To delete a game that a restore has shortened is to delete what it lost too.
  if (restoreIsUnheard) for (const each of devices) await settle(each);
  restoreIsUnheard = false;
  const tab = await settle(device);
  const listed = (await onServer("games")).items;
  const { id } = luck.of(listed.slice(0, 2)) ?? {};
  if (!id) return;
  const game = await onServer(`games/${id}`);
  const { line } = lineOf(game);
  await carryAll(deleteGame(tab, id));
  owed = owed.filter(
    (debt) => debt.deal !== nameOf(game) || commonLength(debt.line, line) < debt.line.length,
  );
}

async function renewTokenAndKey() {
  const tab = await settle(computer);
  if (ways.token) {
    await carryAll(account.unlinkDevice(tab, ways.token.id));
    ways.endedTokens.push(ways.token.token);
    ways.endedKeys.push(ways.key);
  }
  ways.token = await carryAll(account.makeToken(tab, "Bot"));
  ways.key = (await carryAll(account.makeKey(tab))).key;
  await carryAll(account.confirmKey(tab, ways.key, true));
}

async function linkTheTablet(merge) {
  const { code } = await carryAll(account.makeLink(await settle(computer)));
  await carryAll(session.join(tablet.tabs[0], { link_code: code, merge }));
}

/** The tablet leaves the player, a stranger plays on it, and the player comes back. */
async function lendTheTablet() {
  const tab = await settle(tablet);
  const remover = await settle(computer);
  await backUp();
  const { id } = (await onServer("me/devices", tablet)).items.find(({ current }) => current);
  ways.endedCookies.push(tablet.cookie);
  if (luck() < 0.5) {
    await carryAll(account.signOut(tab, id, false));
    session.forgetPlayer(tab);
  } else {
    await carryAll(account.unlinkDevice(remover, id));
    lookAt(tab);
    // The page says that Start afresh takes this away.
    takeStep(tab, { to: 0 });
    await assert.rejects(carryAll(flush(tab)), isUnauthorized);
  }
  await carryAll(session.startAfresh(tab, true));
  forget(tablet);
  assert.deepEqual((await onServer("me/export", tablet)).games, []);
  stories[nameOf(dealNext(tab, false))].strangers = true;
  takeStep(tab, { move: "draw" });
  await assert.rejects(linkTheTablet(undefined), ({ problem }) => problem.code === "whose_games");
  await linkTheTablet(false);
}

const reopen = (tab, device) => device.tabs.splice(device.tabs.indexOf(tab), 1, openTab(device));
const flip = (_, device) => Object.assign(device, { online: !device.online || luck() < 0.4 });
const inTheBackground = (work) => (tab) => void work(tab).catch(describeError);

/** How often in a thousand rounds each happens. In the others, the network moves. */
const ACTS = {
  tap: [230, tap],
  send: [120, inTheBackground(flush)],
  watch: [70, inTheBackground(watchOnce)],
  flip: [20, flip],
  reopen: [12, reopen],
  choose: [12, choose],
  resume: [14, (_, device) => resume(device)],
  deal: [5, (tab) => dealNext(tab)],
  winAtOnce: [4, (tab) => dealNext(tab) && win(tab)],
  map: [5, inTheBackground(fetchCourse)],
  win: [5, win],
  hint: [5, takeAHint],
  delete: [3, (_, device) => deleteOne(device)],
  backUp: [2, backUp],
  restore: [3, restore],
  renew: [2, renewTokenAndKey],
  lend: [1, lendTheTablet],
};
const lots = Object.entries(ACTS).flatMap(([name, [times]]) => Array(times).fill(name));

for (const device of devices) {
  device.tabs.push(openTab(device));
  await carryAll(session.openSession(device.tabs[0]));
  await settle(device);
}
await linkTheTablet(undefined);
computer.tabs.push(openTab(computer));
await renewTokenAndKey();
await backUp();

for (let round = 0; round < rounds; round += 1) {
  const device = luck.of(devices);
  const tab = luck.of(device.tabs);
  const name = lots[Math.floor(luck() * 1000)];
  lookAt(tab);
  readResults(tab);
  if (name) await ACTS[name][1](tab, device);
  else await network.carryOne(luck());
  count(name ?? "carry");
  await settleDown();
}
// However the lots fell, a run ends with an old backup, and changes of access that it lacks.
await lendTheTablet();
for (const tab of [...computer.tabs, ...tablet.tabs]) {
  lookAt(tab);
  tap(tab);
}
await settle(tablet);
await renewTokenAndKey();
await restore();
for (const device of [...devices, ...devices]) await settle(device);

/** What a device now shows: the map, the game that each begun table opens, and each win's card. */
async function lookAround(device) {
  const tab = await settle(device);
  await carryAll(fetchCourse(tab));
  const [place, opened, results] = [placeOnJourney(tab.storage), {}, {}];
  for (const table of Object.keys(place.games)) {
    await carryAll(openTable(tab, table));
    opened[table] = tab.state.game.id;
  }
  for (const { id } of (await onServer("games?status=won&limit=100")).items) {
    const game = showGame(tab, await carryAll(latestGame(tab, id)));
    const { without_hints, without_undo } = await carryAll(fetchResult(tab, game));
    results[id] = { without_hints, without_undo };
    readResults(tab);
  }
  return { stars: knownStars(tab.storage), last: place.last, opened, results };
}
const views = [await lookAround(computer), await lookAround(tablet)];

// Moves that one screen made again, just as the other chose to play over them, are gone too.
const stands = (debt) =>
  !playedOver.some(({ tab, dropped }) => tab.device !== debt.tab.device && dropped(debt));
const debts = owed.filter(stands).map(({ deal, line }) => ({ deal, line }));
const cookies = devices.map(({ cookie }) => cookie);
const report = { shown: [...shown], stories, debts, settings, ways, cookies, starsShown, views };
// The timers of requests that closed tabs left behind would keep the process alive.
process.stdout.write(
  `${JSON.stringify({ ...report, counts: { ...counts, ...network.counts } })}\n`,
  () => process.exit(),
);
