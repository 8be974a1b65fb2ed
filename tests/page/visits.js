// Tabs that visit the real server which test_playing.py has started.

import { after } from "node:test";
import { openFirstGame } from "../../web/solitaire_web/static/js/play/first-game.js";
import { flush } from "../../web/solitaire_web/static/js/sync/outbox.js";
import { newTab, newWebStorage } from "./browsers.js";
import { createNetwork } from "./network.js";

const { ask } = createNetwork(process.env.SERVER_URL);
export const PYRAMID_1 = "variant=pyramid&deal=1";
const newDevice = () => ({ cookie: "", webStorage: newWebStorage(), online: true, requests: [] });

// With no player, a tab stops trying to send, and so lets the process end.
const tabs = [];
after(() => {
  for (const tab of tabs) tab.update({ me: null });
});

export async function visit(query = "", device = newDevice()) {
  async function fetch(address, options) {
    if (!device.online) throw new TypeError("Failed to fetch");
    device.requests.push({ address, ...options, hadTable: Boolean(tab.state.game) });
    const reply = await ask(device.cookie, address, options);
    device.cookie = reply.given ?? device.cookie;
    return reply;
  }
  const tab = Object.assign(
    newTab(device.webStorage, { fetch, query, state: { today: "2027-01-04" } }),
    { device },
  );
  tabs.push(tab);
  await openFirstGame(tab);
  return tab;
}

export const onServer = async (tab, path) => {
  await flush(tab);
  return (await ask(tab.device.cookie, `api/v1/${path}`)).body;
};
