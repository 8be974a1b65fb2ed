// The shapes that the page's modules share.

/** A game's record, with the house rules in force. */
type Rules = Variant;
type RuleName = keyof HouseRules;
/** One answer to one house rule, such as `passes.2`. */
type AnswerId = MessageKey extends infer Key
  ? Key extends `rule.${infer Id}`
    ? Id
    : never
  : never;

/** A moment in a game. The top of `pile` is its first card, and of `waste` its last. */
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
type Deal = Pick<Game, "variant" | "house_rules" | "deal" | "daily" | "level" | "winnable"> & {
  deck: string[];
};

/** What the server knows of a game's past, beyond its line. */
type GameHistory = Pick<
  Game,
  "epoch" | "undone" | "won_at" | "hinted_at" | "copy_of" | "forked" | "last_fork"
>;

/** A game as the server last confirmed it. */
type SavedGame = Deal &
  Line &
  GameHistory & {
    id: string;
    /** Null until the server has the game. */
    revision: number | null;
    /** The last entry of the outbox that this record accounts for. */
    through: string | null;
    /** For a copy that the server does not have yet: the game that it was made from. */
    original?: Schemas["Original"];
  };

/** What this browser saw happen in a game. The times are by its own clock. */
type GameRecord = {
  playedAt?: number;
  /** When help was first shown; 0 if it may have been at any time. */
  helpAt?: number;
  /** The first win. It stays when its moves are played over. */
  win?: { moves: string[]; at: number };
  /** What the server had said of the game, once it has lost that in a restore. */
  past?: Pick<GameHistory, "won_at" | "hinted_at">;
  undone?: boolean;
};

/** A kept game with its unsent steps played. */
type ShownGame = SavedGame & {
  rules: Rules;
  /** The position at each move count, up to the end of the line. */
  positions: Position[];
  moves: string[];
  table: Table;
};

type Mark = "picked" | "hint" | "match" | "next" | "play" | "keep" | "kept-for" | "named";
/** By card, or "pile". */
type Marks = Map<string, Mark>;

/** A table on the way to a win, and the step from it: a move, made `times` in a row. */
type Stage = { position: Position; moves: string[]; move: string | null; times: number };
/** `shortest`: proved so, counting every deal as a move. */
type Win = { stages: Stage[]; shortest: boolean };
type Pace = "playing" | "paused";

/** Some other position, which stands in for the game. */
type Preview = { position: Position; moves: string[] } & (
  | { kind: "review" }
  | { kind: "win"; win: Win; at: number; pace: Pace; review?: Overlay }
);

/** A review's advice, about the position before the move that lost. */
type Lesson = Pick<Schemas["Review"], "keep" | "keep_for" | "why" | "message"> & {
  better: string;
  played: string;
  advice: string;
  /** The player has asked Why. */
  proving: boolean;
};

type Overlay = {
  picked?: TableCard;
  hinted?: string;
  /** The one card that a gentle hint points at. */
  nudged?: string;
  preview?: Preview;
  /** It stays, also after going on from the review, until the next move. */
  lesson?: Lesson;
};

type English = typeof import("../solitaire_web/languages/en.json");
type MessageKey = keyof English["shared"] | keyof English["page"];
type Suggestion = MessageKey extends infer Key
  ? Key extends `suggestion.${infer Id}`
    ? Id
    : never
  : never;
/** `aloud` is for screen readers only. They are not told `interim` words, which will be replaced. */
type Message = { words: string; aloud: string; suggestions: Suggestion[]; interim?: boolean };

type ConnectionProblem = "offline" | "slow" | "server";

/** What became of a game while it was being brought in step with the server. */
type SyncNotice =
  | { kind: "caught-up" | "crossed" | "deleted"; id: string }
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
  /** The tag of the catalogue that is being spoken. */
  language: string;
  /** Each language's own name, by its tag. */
  languages: Record<string, string>;
  browserLanguages: readonly string[];
  game: ShownGame | null;
  overlay: Overlay;
  message: Message;
  /** The player has stepped back from the close-up, to see the whole table. */
  overview: boolean;
  /** The last input was a key, so the words name keys rather than taps. */
  usingKeyboard: boolean;
  me: Schemas["Me"] | null;
  /** Whether the server knows this browser, and if not, why. */
  sessionStatus: "known" | "unknown" | "unlinked" | "deleted";
  /** What this tab has asked for that ends its session, whether or not the answer came. */
  leaving: "erased" | "signed-out" | null;
  connectionProblem: ConnectionProblem | null;
  /** The id of the step just taken here, unless the player may since have been told it is kept. */
  latestStepId: string | null;
  /** Nothing may hold a request open, because WebKit would not print until it ended. */
  mayPrint: boolean;
  syncNotice: SyncNotice | null;
  /** The player's current game, where that is not the one on show. */
  gameElsewhere: string | null;
  /** The game in which the player last did something on this screen. */
  activeGameId: string | null;
  /** The game that "Back to my last game" opens. */
  lastUnfinished: string | null;
  /** The other screen's line, after the two went different ways. */
  otherLine: string | null;
  /** The deal last asked of the server, until it is on show. */
  dealing: { id: string; wanted: string; failed: boolean } | null;
  /** The game that this tab last asked to have deleted. */
  deleting: string | null;
  /** The position whose hint is on its way. */
  hinting: ShownGame | null;
  /** Where Show me was left, for as long as the game stands as it did. */
  winLeftAt: { game: ShownGame; from: number; win: Win; at: number } | null;
  /** The losing move that was last pointed out. */
  warnedOf: string | null;
  /** The date on the player's own calendar. */
  today: string;
  /** The last day whose deal, in any game, is known to have been won on that day. */
  dailyWon: string | null;
  /** A newer release of the page is ready. */
  outdated: boolean;
};

type LocalStore = ReturnType<
  typeof import("../solitaire_web/static/js/storage/local-store.js").createLocalStore
>;

type Store = {
  state: State;
  storage: LocalStore;
  set(change: Partial<State>): void;
  watch(listener: (state: State, before: State) => void): void;
};

/** The store, and its way to the server, which only sync/ uses. */
type App = Store & {
  connection: {
    fetch: (address: string, options: RequestInit) => Promise<Response>;
    sending: Promise<void> | null;
    /** Rises when a setting or an opened game arrives, which outdates answers on their way. */
    delivered: number;
    /** When the session was last opened; 0 if it has not been. */
    sessionAt: number;
  };
};
