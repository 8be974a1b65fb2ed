// Simple, the setup link and planning in large print. test_playing.py runs this beside a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestVoice } from "../../web/solitaire_web/static/js/board/voice.js";
import { layersUnder } from "../../web/solitaire_web/static/js/game/layouts.js";
import { readSetup, writeSetup } from "../../web/solitaire_web/static/js/game/setup.js";
import {
  confirmMenu,
  pressMenu,
} from "../../web/solitaire_web/static/js/modes/play/menu-button.js";
import { offerSteadyTaps } from "../../web/solitaire_web/static/js/modes/play/offers.js";
import { receiveSetup } from "../../web/solitaire_web/static/js/play/setup.js";
import { setState } from "../../web/solitaire_web/static/js/state/actions.js";
import { displayOf } from "../../web/solitaire_web/static/js/state/display.js";
import { changeSettings } from "../../web/solitaire_web/static/js/state/game-actions.js";
import { perform, trailOf } from "../../web/solitaire_web/static/js/state/navigation.js";
import { allAvailable } from "../../web/solitaire_web/static/js/words/narration.js";
import { playMove, said, suggested, tap } from "./browsers.js";
import { onServer, PYRAMID_1, visit } from "./visits.js";

async function visitWith(settings, query = PYRAMID_1) {
  const tab = await visit(query);
  changeSettings(tab, settings);
  return tab;
}

test("the voice is of the page's language, and needs no network if it can be helped", () => {
  const voices = [
    { name: "online", lang: "de-DE", localService: false, default: true },
    { name: "Swiss", lang: "de_CH", localService: true },
    { name: "German", lang: "de-DE", localService: true },
    { name: "French", lang: "fr-FR", localService: false },
  ];
  const chosen = [["de-DE"], ["de-CH", "de-DE"], ["fr-CA"], ["pt-BR"]].map(
    (locales) => bestVoice(voices, locales)?.name,
  );
  assert.deepEqual(chosen, ["German", "Swiss", "French", undefined]);
});

test("Triangle is read out as a triangle", async () => {
  const { table, rules } = displayOf(await visit("variant=triangle&deal=1"));
  assert.match(String(allAvailable(table, rules)), /^Triangle: /);
});

test("a card holds down all that lies behind it, and the close-up says what comes first", async () => {
  const tab = await visit(PYRAMID_1);
  const { position } = displayOf(tab);
  assert.deepEqual(layersUnder(position, "8C").map(String), [
    ...["3D,5S", "6C,JD", "QD,9H", "AC,JH", "8S,TC", "4D"],
  ]);
  assert.deepEqual(
    [layersUnder(position, "4D"), layersUnder(position, position.pile[0])],
    [[], []],
  );
  tab.browser.isCloseUp = () => true;
  tap(tab, "8C");
  assert.match(said(tab), /Under it: a 3 and a 5\.$/);
});

test("a child who is learning the sums is not told a card's partner", async () => {
  const tab = await visitWith({ name_partners: false });
  tap(tab, "8C");
  assert.equal(said(tab), "Picked up the 8 of clubs.");
  tap(tab, "7H");
  assert.equal(said(tab), "8 and 7 make 15, not 13. Tap the 8 to put it back.");
});

test("Simple offers nothing but the next game, after a loss or a win", async () => {
  const tab = await visitWith(
    { simple: true, look_through_waste: true },
    "variant=pyramid&deal=463",
  );
  offerSteadyTaps(tab);
  tap(tab, "pile");
  for (const bouncedAt of [1, 2, 3]) setState(tab, { bouncedAt });
  await perform(tab, "hint");
  assert.deepEqual([suggested(tab), tab.storage.get("steady-offered")], [[], null]);
  tap(tab, "6D", "7H");
  await perform(tab, "hint");
  assert.deepEqual(suggested(tab), ["deal-another"]);
  perform(tab, "undo");
  assert.deepEqual(suggested(tab), []);
  const { solution } = await onServer(tab, `games/${tab.state.game.id}/solution`);
  for (const move of solution) playMove(tab, move);
  assert.deepEqual(suggested(tab), ["deal-another"]);
});

test("under Simple the Menu takes two different taps, with no move between them", async () => {
  const tab = await visitWith({ simple: true });
  pressMenu(tab);
  pressMenu(tab);
  assert.deepEqual([suggested(tab), trailOf(tab.state)], [["open-menu"], []]);
  tap(tab, "pile");
  assert.deepEqual(suggested(tab), []);
  pressMenu(tab);
  confirmMenu(tab);
  assert.deepEqual([suggested(tab), trailOf(tab.state)], [[], ["menu"]]);
});

test("a link is read as people pass it on, and its bad values are left out", async () => {
  const known = { ...(await visit()).state, languages: { en: "", de: "" } };
  const wanted = { speech: true, text_size: "largest", language: "de" };
  for (const text of [
    "speech:true,text_size:largest,language:de",
    " Speech: TRUE, text_size:largest ,, language:DE).",
    "theme:pink,speech:true,simple:yes,__proto__:1,text_size:largest,x,language:de,variant:poker",
  ])
    assert.deepEqual(readSetup(text, known), wanted);
  const house = { variant: "pyramid", house_rules: { pyramid: { passes: 2, cover_pairs: true } } };
  assert.deepEqual(readSetup(writeSetup(house, known), known), house);
  assert.deepEqual(readSetup("variant:giza,passes:2", known).house_rules, { giza: {} });
});

test("a link sets up a new browser, deals its game, and links no games", async () => {
  const tab = await visit();
  await receiveSetup(tab, "variant:make-ten,difficulty:medium,simple:true,theme:pink");
  const { settings, devices } = await onServer(tab, "me");
  assert.deepEqual([settings.simple, settings.theme, devices], [true, "system", 1]);
  assert.deepEqual([tab.state.game.variant, tab.state.game.level], ["make-ten", "medium"]);
});

test("a browser with settings of its own is asked, unless the link would change nothing", async () => {
  const tab = await visitWith({ theme: "dark" });
  await receiveSetup(tab, "theme:dark");
  assert.deepEqual(trailOf(tab.state), []);
  await receiveSetup(tab, "theme:pink");
  assert.match(said(tab), /nothing has changed/);
  await receiveSetup(tab, "simple:true");
  assert.deepEqual(
    [trailOf(tab.state), tab.state.settings.simple],
    [["set-up/simple:true"], false],
  );
});
