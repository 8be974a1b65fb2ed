// Short names for the API's types, and what each endpoint takes and gives. api.d.ts is generated.

type Schemas = import("./api").components["schemas"];

type Variant = Schemas["Variant"];
type VariantId = Variant["id"];
type HouseRules = Schemas["HouseRules"];
type Layout = Schemas["Layout"];
type Slot = Schemas["Slot"];
type TableCard = Schemas["TableCard"];
type Game = Schemas["Game"];
type GameSummary = Schemas["GameSummary"];
type Me = Schemas["Me"];
type Preferences = Schemas["Preferences"];
type Difficulty = Preferences["difficulty"];
type Table = Pick<Game, "cards" | "pile" | "status" | "legal_moves">;

type Paths = import("./api").paths;
type Method = "get" | "post" | "put" | "patch" | "delete";
type EachOperation = {
  [Path in keyof Paths]: {
    [M in Method]: Path extends `/api/v1${infer Rest}`
      ? Paths[Path][M] extends { responses: object }
        ? { endpoint: `${Uppercase<M>} ${Rest}`; operation: Paths[Path][M] }
        : never
      : never;
  }[Method];
}[keyof Paths];
type Operations = { [Each in EachOperation as Each["endpoint"]]: Each["operation"] };

/** As the API's manual writes it: "GET /games/{id}/hint". */
type Endpoint = keyof Operations;
type Json<Message> = Message extends { content: { "application/json": infer Body } } ? Body : never;
type Success<Responses> = Json<Responses[keyof Responses & (200 | 201)]>;

type RequestOptions<E extends Endpoint> = {
  id?: E extends `${string}{id}${string}` ? string : never;
  query?: Operations[E]["parameters"]["query"];
  body?: Json<Operations[E]["requestBody"]>;
  /** How long the server may take, beyond the usual, with nothing wrong. */
  extraMs?: number;
  /** Aborted when the answer is no longer wanted. That is not counted as a connection problem. */
  signal?: AbortSignal;
};

/** What the `Prefer` header asks the server to return. */
type Prefer = "minimal" | "representation" | undefined;
type Answer<E extends Endpoint, P extends Prefer = undefined> = P extends "minimal"
  ? Schemas["ShortAnswer"]
  : [Success<Operations[E]["responses"]>] extends [never]
    ? null
    : Success<Operations[E]["responses"]>;
