// Everything that the page keeps in `localStorage`, by key. Released pages wrote these keys and
// shapes, so a change needs a step in storage/upgrades.js.

type Stored = {
  /** The games and their rules, as the server last listed them. */
  variants: Variant[];
  /** The language whose words were last loaded, and so may be in the browser's cache. */
  language: string;
  /** Steady taps has been offered in this browser, and never is again. */
  "steady-offered": boolean;
  /** Likewise "Tell me when a move loses". */
  "warning-offered": boolean;
  /** Likewise Quick play. */
  "quick-offered": boolean;

  /** This browser has had a session, so the server must never quietly make it a new player. */
  known: boolean;
  /** The player as last read. `moving`: what this browser holds is to go to the next player. */
  player: Partial<Pick<Me, "player" | "epoch" | "chosen_at" | "last_forked">> & {
    moving?: boolean;
  };
  /** What this browser holds may belong to another player than the cookie's. */
  foreign: boolean;
  /** A random id that changes with the player, so that other tabs notice and reload. */
  owner: string;
  /** The label of a link or recovery that is under way, which makes a retry safe. */
  attempt: string;
  /** How the player left, until a new game has been dealt. */
  left: Leaving;

  /** The settings as the server has them. */
  settings: Partial<Preferences>;
  /** Those of the browser's earlier player, which come back when the present one signs out. */
  "earlier-settings": Record<string, unknown>;
  /** One setting that has yet to be sent. */
  [setting: `setting:${string}`]: unknown;
  /** For a setting that is being sent again after a restore: when it was first chosen. */
  [firstChosen: `first-chosen:${string}`]: number;

  /** The ids of the games opened here, the latest last. */
  recent: string[];
  [game: `game:${string}`]: SavedGame;
  /** A game that was deleted, whose result is sent again if a restore loses it. */
  [deleted: `deleted:${string}`]: SavedGame;
  /** One unsent step, as `step:GAME:ORDER:ID`. */
  [step: `step:${string}`]: Step;
  /** The game that the server has yet to make the player's current one. */
  opened: string;
  [record: `record:${string}`]: GameRecord;
  /** The record has yet to be sent. The value is a random id, which changes with the record. */
  [unsentRecord: `unsent-record:${string}`]: string;
  /** The game is to be compared with the server's, which may have lost some of it. */
  [recheck: `recheck:${string}`]: boolean;
  /** A fork that the player has yet to be told of, under the id of its new game. */
  [fork: `parting:${string}`]: Fork;
  /** This browser saw the game lost, so a win in it is a loss turned round. */
  [lost: `lost:${string}`]: boolean;
  /** What the game's last review advised. */
  [advice: `advice:${string}`]: Advice;
  [solution: `proof:${string}`]: CachedSolution | null;
  /** A game of a kind that this release lacks, with all that was stored for it. */
  [aside: `aside:${string}`]: {
    variant: string;
    entries: { key: keyof Stored; value: unknown }[];
  };

  /** This game has been won here, so a new deal of it no longer recites the rules. */
  [learned: `learned:${string}`]: boolean;

  /** The puzzles last fetched and not yet answered. */
  puzzles: { puzzles: Schemas["Puzzle"][] };
  /** The puzzle last answered. It is no longer due, and a reload must still find it. */
  answered: Pick<PuzzleMode, "round" | "at" | "first" | "tried"> & { day: string };
  /** An answer to a puzzle that has yet to be sent. */
  [answer: `answer:${string}`]: { move: string; today: string };

  /** The Journey's chapters, the tables of each that has been fetched, and every star shown here. */
  course: Course;
  [chapter: `chapter:${string}`]: Schemas["HeldTable"][];
  stars: Stars;
  /** The server may lack some of those stars. */
  "unsent-stars": boolean;
  place: Place;

  /** Deals fetched ahead, so that New game works offline. */
  hand: PrefetchedDeal[];
  /** The last day whose daily deal is known to have been won on that day. */
  "daily-won": string;
  /** A deal that is being entered, by the size of its deck. */
  [draft: `draft:of-${number}`]: { of?: string; draft: Draft };
  /** Likewise for the game `of`, which is being corrected. */
  "draft:correction": { of?: string; draft: Draft };
  /** The rules for that correction. */
  "draft:rules": { of: string; rules: HouseRules };
  /** The text in the Paste text box. */
  "draft:text": string;

  /** Left by release 2.0: the draft, when every deck had 52 cards. */
  "draft:new": { draft: Draft };
  /** Left by release 2.0: help was shown in this game. */
  [hinted: `hinted:${string}`]: boolean;
  /** Left by release 1.0: a game's unsent steps. */
  [oldSteps: `unsent:${string}`]: { step: Step; id: string; revision?: number }[];
};

type LocalStore = {
  /** A random label for this tab. The ids of its steps begin with it. */
  tab: string;
  get<Key extends keyof Stored>(key: Key): Stored[Key] | null;
  set<Key extends keyof Stored>(key: Key, value: Stored[Key]): void;
  remove(key: keyof Stored): void;
  /** The keys that begin so. */
  keys<Start extends keyof Stored>(start: Start): `${Start}${string}`[];
  /** The id that follows `start` in each of those keys. */
  ids(start: keyof Stored): string[];
  allKeys(): (keyof Stored)[];
  /** Our key for one that a `storage` event names; null if it is not ours. */
  keyOf(fullKey: string): string | null;
  /** Whether all that was set has reached `localStorage`, and so will outlast the tab. */
  isDurable(): boolean;
};
