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

type Mark =
  "picked" | "hint" | "match" | "next" | "tap" | "play" | "keep" | "kept-for" | "named" | "trap";
/** By card, or "pile". */
type Marks = Map<string, Mark>;

/** What to play in place of the move that lost, which was made after `moves`. */
type Advice = Pick<Schemas["Review"], "keep" | "keep_for" | "why" | "idea" | "foreseeable"> & {
  moves: string[];
  played: string;
  better: string;
};

type English = typeof import("../solitaire_web/languages/en.json");
type MessageKey = keyof English["shared"] | keyof English["page"];
/** An action that the page suggests, as a button under the message. */
type Suggestion = MessageKey extends infer Key
  ? Key extends `suggestion.${infer Id}`
    ? Id
    : never
  : never;
/** A message's key and its parts. It becomes words only when it is drawn. */
type Phrase = import("../solitaire_web/static/js/words/translate.js").Phrase;
/** `aloud` is for screen readers only. They are not told `interim` words, which will be replaced. */
type Message = {
  words: Phrase | null;
  aloud?: Phrase | null;
  suggestions: Suggestion[];
  /** One of them that has nowhere to lead just now, and only keeps its place. */
  dimmed?: Suggestion | false;
  interim?: boolean;
};

type Child = Node | Phrase | string | false | null | undefined;
type Display = NonNullable<
  ReturnType<typeof import("../solitaire_web/static/js/state/display.js").displayOf>
>;
type Arrangement = import("../solitaire_web/static/js/board/arrangement.js").Arrangement;
type IconName = import("../solitaire_web/static/js/dialog/icons.js").IconName;

/** What the dialog shows. `shown` is called once it is in the document. */
type Page = {
  title: Phrase | string;
  content: Child[];
  shown?: () => void;
};
/** A page is drawn from its address. One that holds an answer or a secret brings its own `draw`. */
/** `id`: new each time that the player opens it, and its address if the history returns to it. */
type OpenPage = { id: symbol | string; address: string; draw?: () => Page };

type ConnectionProblem = "offline" | "slow" | "server";

type Leaving = "erased" | "signed-out";

/** Something that syncing did to a game, which the player should be told. */
type SyncNotice =
  | { kind: "caught-up" | "crossed" | "deleted"; id: string }
  | { kind: "all-sent" }
  | { kind: "refused"; id: string; detail: Phrase };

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
  mode: Mode;
  /** Those that lie open over the mode. Only the last is on show. */
  pages: OpenPage[];
  /** What the game has to say. Only play shows it, so no news can disturb another mode. */
  message: Message;
  /** A reply to the player's last act. It stands in for the mode's words until they change. */
  notice: Phrase | null;
  /** The player has stepped back from the close-up, to see the whole table. */
  overview: boolean;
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
  /** The date on the player's own calendar. */
  today: string;
  /** The last day whose deal, in any game, is known to have been won on that day. */
  dailyWon: string | null;
  /** A newer release of the page is ready. */
  outdated: boolean;
};

/** Each of these has actions of its own. */
type GuardedState = "game" | "mode" | "pages" | "message" | "settings" | "variants" | "me";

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
