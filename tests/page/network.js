// Browsers on a bad network, against a real server. The script that uses them decides when each
// request goes and each reply comes, so that a seed repeats.

import { newTab, newWebStorage } from "./browsers.js";

const BUSY = { status: 429, code: "rate_limited", detail: "Busy." };
export const settleDown = () => new Promise(setImmediate);

export function createNetwork(url, luck) {
  const inFlight = [];
  const counts = { lostReplies: 0, cuts: 0, refusals: 0 };

  /** Asks with a cookie, and gives the answer and any new cookie. */
  async function ask(cookie, address, options = {}) {
    const headers = { ...options.headers, Cookie: cookie, Connection: "close" };
    const response = await fetch(`${url}/${address}`, { ...options, headers, signal: null });
    const body = response.status === 204 ? null : await response.json();
    const given = response.headers.get("set-cookie")?.split(";")[0];
    return { ok: response.ok, status: response.status, json: async () => body, body, given };
  }

  function end(flight, reply) {
    inFlight.splice(inFlight.indexOf(flight), 1);
    if (!flight.device.tabs.includes(flight.tab)) return;
    if (!reply) return flight.reject(new TypeError("Failed to fetch"));
    flight.device.cookie = reply.given ?? flight.device.cookie;
    flight.resolve(reply);
  }

  /** Takes one request or reply a step further. A low `fate` is bad luck. */
  async function carryOne(fate) {
    const flight = luck.of(inFlight);
    if (!flight) return;
    if (!flight.device.online || (flight.reply && fate < 0.15)) {
      counts[flight.reply ? "lostReplies" : "cuts"] += 1;
      end(flight, null);
    } else if (flight.reply) end(flight, flight.reply);
    else if (fate < 0.04) {
      counts.refusals += 1;
      end(flight, { ok: false, status: 429, json: async () => BUSY });
    } else flight.reply = await ask(flight.cookie, flight.address, flight.options);
    await settleDown();
  }

  return {
    counts,
    ask,
    carryOne,

    /** Carries everything with no bad luck, and gives the outcome of some work. */
    async carryAll(work) {
      work?.catch(() => {});
      await settleDown();
      while (inFlight.length > 0) await carryOne(1);
      return work;
    },

    /** As when some time passes: the page gives up on a request after 12 seconds. */
    async timeOut() {
      while (inFlight.length > 0) {
        end(inFlight[0], null);
        await settleDown();
      }
    },

    newDevice: () => ({ cookie: "", webStorage: newWebStorage(), online: true, tabs: [] }),

    newTabOf(device) {
      const fetch = (address, options) =>
        new Promise((resolve, reject) => {
          const { cookie } = device;
          inFlight.push({ tab, device, cookie, address, options, resolve, reject });
        });
      const tab = newTab(device.webStorage, { fetch });
      return Object.assign(tab, { device });
    },
  };
}
