// Short names for the API's types, and the few shapes that several modules share.

type Schemas = import("./api").components["schemas"];

type Variant = Schemas["Variant"];
type TableCard = Schemas["TableCard"];
type Game = Schemas["Game"];
type GameSummary = Schemas["GameSummary"];
type Preferences = Schemas["Preferences"];
type Table = Pick<Game, "cards" | "pile" | "status">;

/** A change that the page has shown, and has to send. */
type Step = { move: string } | { direction: "undo" | "redo"; to: number };

/** A game as the page shows it, which may be ahead of the server. */
type View = Game & {
  /** The tables known so far, by move count, so that Undo can answer at once. */
  tables: (Table | undefined)[];
  /** The cards are out of date until the server answers. */
  vague: boolean;
};

/** A word for each marked card, or for "pile". */
type Marks = Map<string, string>;

type Offer = { label: string; act: () => unknown };

declare function SwaggerUIBundle(options: object): void;
