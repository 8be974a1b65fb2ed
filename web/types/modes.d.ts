// The modes. The page is in exactly one, which decides what is drawn and what each act does.

/** What the player has in hand on a table that can be played. It lasts until the next move. */
type CardSelection = {
  picked?: TableCard;
  /** A gentle hint points at `only` one card of the move. */
  hint?: { move: string; only?: string; words: Phrase | null };
};

/** A table on the way to a win, and the step from it: a move, made `times` in a row. */
type Stage = { position: Position; moves: string[]; move: string | null; times: number };
/** `shortest`: proved so, counting every deal as a move. */
type Win = { stages: Stage[]; shortest: boolean };

/** A losing move that was on offer after `at` moves. */
type Trap = { at: number; move: string };
/** The move that lost a game, if one did, and the traps that were avoided before it. */
type Review = { game: ShownGame; loss: Advice | null; avoided: Trap[] };

type PlayMode = {
  kind: "play";
  acts: Acts<PlayMode>;
  selection: CardSelection;
  /** The move that the guide points at. */
  guided?: string;
  /** A hint here was to deal, even if it has been put away since. */
  toldToDeal?: boolean;
};
/** Any other mode has an address, and lies over the one that Back returns to. `proving`: on Why. */
type Over<Under, Self> = { acts: Acts<Self>; address: string; under: Under; proving?: boolean };

interface ReviewMode extends Over<PlayMode, ReviewMode> {
  kind: "review";
  review: Review & { loss: Advice };
  selection: CardSelection;
}
interface TrapMode extends Over<PlayMode | ReviewMode, TrapMode> {
  kind: "trap";
  review: Review;
  at: number;
}
interface ShowMode extends Over<PlayMode | ReviewMode | TrapMode, ShowMode> {
  kind: "show";
  game: ShownGame;
  win: Win;
  at: number;
  /** It goes on by itself. */
  running: boolean;
}
interface PuzzleMode extends Over<PlayMode, PuzzleMode> {
  kind: "puzzle";
  round: Pick<Schemas["Practice"], "puzzles" | "more">;
  at: number;
  position: Position;
  /** Only what the player does first counts. */
  first?: "right" | "wrong" | "hint";
  tried?: Schemas["PuzzleChoice"];
  selection: CardSelection;
}
type Mode = PlayMode | ReviewMode | TrapMode | ShowMode | PuzzleMode;

/** The entries that a mode may add to the Menu. */
type MenuCommand = "show-me" | "review" | "redo" | "restart" | "share" | "correct";
type ButtonId = "choose" | "help" | "back" | "undo" | "redo" | "hint" | "menu" | "new-game";
type Command = Suggestion | MenuCommand | ButtonId | "escape" | "under" | "say";

/** What the coach points out on a table. */
type Coaching = {
  marks: Marks;
  words?: Phrase | null;
  /** The move to make. While there is one, a single tap makes no other. */
  advised?: string;
  /** A line joins these. */
  kept?: { card: string; partner?: string };
  /** What to say when a card is picked up, by card. */
  remarks?: Record<string, Phrase | null>;
};

/** A mode's table. */
type ModeTable = {
  title: Phrase;
  subtitle: Phrase;
  /** The table's id, on the Journey. */
  journey?: string | null;
  deck: string[];
  position: Position;
  moves: string[];
  coaching: Coaching;
  selection?: CardSelection;
  menu: MenuCommand[];
  /** Says that this is not the game as it stands. */
  sign?: Phrase;
  /** The game's win is on show. */
  won?: boolean;
};

type Acts<Self> = {
  table(store: Store, mode: Self): ModeTable | null;
  message(store: Store, mode: Self): Message;
  /** The mode to go on in, once the game has changed. */
  afterChange(mode: Self): Mode;
  tap(app: App, mode: Self, tapped: TableCard | "pile"): unknown;
  drop(app: App, mode: Self, card: TableCard, onto: TableCard | undefined): unknown;
  /** Only where the cards can be played. */
  move?(app: App, mode: Self, move: string): unknown;
  on: { [Id in Command]?: (app: App, mode: Self) => unknown };
};
