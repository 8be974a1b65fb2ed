// The shapes that the page's modules share.

/** A variant, with the house rules and the layout of the game that is being played. */
type Rules = Variant;
type RuleName = keyof HouseRules;
/** One answer to one house rule, such as `passes.2`. */
type AnswerId = MessageKey extends infer Key
  ? Key extends `rule.${infer Id}`
    ? Id
    : never
  : never;

/** One position of a game. The top of `pile` is its first card, and of `waste` its last. */
type Position = {
  rules: Rules;
  /** The card in each slot, or null once it has gone. */
  dealt: (string | null)[];
  pile: string[];
  waste: string[];
  redeals: number | null;
};

/** The moves of a game, and how many of them are played. The rest are under Redo. */
type Line = { line: string[]; cursor: number };
type Step = { move: string } | { to: number };
/** A step in the outbox. Its id is the `change_id` of any run that it ends. */
type QueuedStep = { id: string; step: Step };

/** What never changes in a game. */
type Deal = Pick<Game, "variant" | "house_rules" | "deal" | "daily" | "level" | "winnable"> &
  Schemas["GameDeck"] &
  Partial<Pick<Game, "journey">>;

type ChapterId = Schemas["Chapter"]["id"];
/** The Journey's chapters in order, each with the ids of its tables. */
type Course = { id: ChapterId; tables: string[] }[];
/** By a table's id. */
type Stars = Record<string, number | undefined>;

/** A deal that was fetched ahead, with a win if one is known. */
type PrefetchedDeal = Schemas["HeldDeal"];
/** All the deals of one game, set of rules and level. */
type DealKind = Pick<PrefetchedDeal, "variant" | "house_rules" | "level">;
/** `win` is a whole game, from the deal. `lost` is a line after which the server found none. */
type CachedSolution = { win?: string[]; lost?: string[] };
/** A deal being entered: its cards in deck order, null where empty, and the place to fill next. */
type Draft = { cards: (string | null)[]; at: number };

/** What the server knows of a game that its line of moves does not show. */
type GameHistory = Pick<Game, "epoch" | "won_at" | "copy_of" | "forked" | "last_fork">;

/** A game as the server last confirmed it. */
type SavedGame = Deal &
  Line &
  GameHistory & {
    id: string;
    /** Null until the server has the game. */
    revision: number | null;
    /** The id of the last queued step that `line` and `cursor` already include. */
    through: string | null;
    /** For a copy that the server does not have yet: the game that it was made from. */
    original?: Schemas["Original"];
  };

/** What happened in a game, on this screen or on others that it has heard from. */
type GameRecord = {
  /** When a step was last taken here, by this browser's clock. */
  playedAt?: number;
  /** Whether help was ever shown, and a move ever taken back. Null if that is not known. */
  hinted?: boolean | null;
  undone?: boolean | null;
  /** The first win. It stays when its moves are played over. */
  win?: { moves: string[] };
  result?: Schemas["Result"];
};

/** Where the player is on the Journey: the table last moved on, and each table's game in play. */
type Place = { last: string | null; games: Record<string, string | null | undefined> };

/** A saved game with its unsent steps played on top: the game as the player sees it. */
type ShownGame = SavedGame & {
  rules: Rules;
  /** The position at each move count, up to the end of the line. */
  positions: Position[];
  moves: string[];
  table: Table;
};

/** Of the moves that a card is in: all keep the win, all lose it, or some do each. */
type VerdictMark = "safe" | "loses" | "mixed";
type Mark =
  | "picked"
  | "hint"
  | "match"
  | "next"
  | "tap"
  | "play"
  | "keep"
  | "kept-for"
  | "named"
  | VerdictMark;
/** By card, or "pile". */
type Marks = Map<string, Mark>;

/** A table on the way to a win, and the step from it: a move, made `times` in a row. */
type Stage = { position: Position; moves: string[]; move: string | null; times: number };
/** `shortest`: proved so, counting every deal as a move. */
type Win = { stages: Stage[]; shortest: boolean };
type Pace = "playing" | "paused";

/** A position that is drawn in place of the game's own, by a review, Show me, the timeline or Practice. */
type Preview = { position: Position; moves: string[] } & (
  | { kind: "review" }
  | {
      kind: "choice";
      timeline: Schemas["Timeline"];
      at: number;
      marks: Marks;
      /** What a tap says, by card or "pile". */
      verdicts: Map<string, string>;
    }
  | { kind: "win"; win: Win; at: number; pace: Pace; review?: Overlay }
  | { kind: "puzzle"; deck: string[]; answered: boolean; suggestions: Suggestion[]; on: PuzzleActs }
);

/** What the player's acts do in Practice. The puzzle brings them, so that they load only with it. */
type PuzzleActs = {
  move(move: string): void;
  explain(proving: boolean): void;
} & Record<"hint" | "undo" | "putBack" | "next" | "leave", () => void>;

/** A review's advice, about the position before the move that lost. */
type Lesson = Pick<Schemas["Review"], "keep" | "keep_for" | "why" | "message" | "foreseeable"> & {
  better: string;
  played: string;
  advice: string;
  /** The player has asked Why. */
  proving: boolean;
};

/** What lies over the game until its next move: a card picked up, a hint, a review or a preview. */
type Overlay = {
  picked?: TableCard;
  /** The last card that was tapped in vain as a partner for it. */
  refused?: string;
  hinted?: string;
  /** The one card that a gentle hint points at. */
  nudged?: string;
  /** The card, or "pile", that the guide says to tap. */
  pointed?: string;
  preview?: Preview;
  /** It stays, also after going on from the review, until the next move. */
  lesson?: Lesson;
};

type English = typeof import("../solitaire_web/languages/en.json");
type MessageKey = keyof English["shared"] | keyof English["page"];
/** An action that the page suggests, as a button under the message. */
type Suggestion = MessageKey extends infer Key
  ? Key extends `suggestion.${infer Id}`
    ? Id
    : never
  : never;
/** `aloud` is for screen readers only. They are not told `interim` words, which will be replaced. */
type Message = { words: string; aloud: string; suggestions: Suggestion[]; interim?: boolean };

type ConnectionProblem = "offline" | "slow" | "server";

type Leaving = "erased" | "signed-out";

/** Something that syncing did to a game, which the player should be told. */
type SyncNotice =
  | { kind: "caught-up" | "crossed" | "deleted"; id: string }
  | { kind: "all-sent" }
  | { kind: "refused"; id: string; detail: string };

/**
 * Steps that could not join game `from`, and became game `to`. They are this browser's, unless the
 * cause is `gameElsewhere`. `moved` is a game that was brought along to another player.
 */
type Fork = {
  from: string;
  to: string;
  cause: "diverged" | "elsewhere" | "restored" | "deleted" | "moved";
};

type State = {
  variants: Variant[];
  settings: Partial<Preferences>;
  /** The tag of the language whose words are loaded. */
  language: string;
  /** Each language's own name, by its tag. */
  languages: Record<string, string>;
  browserLanguages: readonly string[];
  game: ShownGame | null;
  overlay: Overlay;
  message: Message;
  /** The player has stepped back from the close-up, to see the whole table. */
  overview: boolean;
  /** No game has been begun in this browser, so the page offers to teach. */
  newcomer: boolean;
  /** The last input was a key, so the words name keys rather than taps. */
  usingKeyboard: boolean;
  /** When a finger last seemed to touch twice by accident, by the clock of the page's events. */
  bouncedAt: number;
  me: Schemas["Me"] | null;
  /** Whether the server knows this browser, and if not, why. */
  sessionStatus: "known" | "unknown" | "unlinked" | "deleted";
  /** Set from when this tab asks to sign out or delete everything, as the answer may be lost. */
  leaving: Leaving | null;
  connectionProblem: ConnectionProblem | null;
  /**
   * The step just taken here. If it crosses another screen's move it may be undone, with a message.
   * It is null once the page may have promised that the step is kept.
   */
  latestStepId: string | null;
  /** A Print button is on show. The long poll stops, because WebKit waits for it before printing. */
  mayPrint: boolean;
  syncNotice: SyncNotice | null;
  /** The player's current game, where that is not the one on show. */
  gameElsewhere: string | null;
  /** The game in which the player last did something on this screen. */
  activeGameId: string | null;
  /** The game that "Back to my last game" opens. */
  lastUnfinished: string | null;
  /** What "See the other game" opens, such as the other screen's line after the two parted. */
  otherLine: string | null;
  /** The game that the player is waiting for. `wanted` tells a retry from a new request. */
  dealing: { id: string; wanted: string; failed: boolean } | null;
  /** The game that this tab last asked to have deleted. */
  deleting: string | null;
  /** The position whose hint is on its way. */
  hinting: ShownGame | null;
  /** The position whose hint was to deal, even if the hint has been put away since. */
  toldToDeal: ShownGame | null;
  /** Where Show me was left, for as long as the game stands as it did. */
  winLeftAt: { game: ShownGame; from: number; win: Win; at: number } | null;
  /** The game and the line of the last warning that a move lost, so that it is given only once. */
  warnedOf: string | null;
  /** The date on the player's own calendar. */
  today: string;
  /** The last day whose deal, in any game, is known to have been won on that day. */
  dailyWon: string | null;
  /** A newer release of the page is ready. */
  outdated: boolean;
};

/** Only the actions in state/ change `state`. */
type Store = {
  readonly state: State;
  storage: LocalStore;
  /** The listener is called after each action, with the state after it and before it. */
  watch(listener: (state: State, before: State) => void): void;
};

/** What play/ and sync/ need from the browser. Tests under Node give a stand-in. */
type Browser = ReturnType<typeof import("../solitaire_web/static/js/browser.js").createBrowser>;

/** The requests of this tab. Only api/ and sync/ use it. */
type Connection = {
  fetch: (address: string, options: RequestInit) => Promise<Response>;
  /** The emptying of the outbox that is under way. */
  sending: Promise<void> | null;
  /** Counts the changes to the player that this tab made. A poll sent before one is out of date. */
  delivered: number;
  /** When the session was last opened; 0 if it has not been. */
  sessionAt: number;
  /** The state of sync/sender.js: its timer, and how many tries in a row have gone wrong. */
  sender: { timer?: number; failures: number; refusals: number; prefetching: boolean };
};

/** All that the page's functions work on. main.js makes the one instance. */
type App = Store & { browser: Browser; connection: Connection };
