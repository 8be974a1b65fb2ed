// Short names for the API's types.

type Schemas = import("./api").components["schemas"];

type Variant = Schemas["Variant"];
type VariantId = Variant["id"];
type HouseRules = Schemas["HouseRules"];
type TableCard = Schemas["TableCard"];
type Game = Schemas["Game"];
type GameSummary = Schemas["GameSummary"];
type Preferences = Schemas["Preferences"];
type Difficulty = Preferences["difficulty"];
type Table = Pick<Game, "cards" | "pile" | "status" | "legal_moves">;

declare function SwaggerUIBundle(options: object): void;
