"""Players, their devices, settings and statistics."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field, StrictBool

from solitaire_api.core.game_state import Level
from solitaire_api.core.words.languages import languages
from solitaire_api.core.words.phrases import Either, translate
from solitaire_api.schemas.common import ONE_LINE, Answer, Count, Difficulty, Label, Request
from solitaire_api.schemas.games import Result
from solitaire_api.schemas.house_rules import ChangedRules, HouseRules
from solitaire_api.schemas.practice import CommonMistake, ExportedMistake, RecentGames
from solitaire_engine import VariantId
from solitaire_engine.deals.levels import Grade
from solitaire_engine.rules.playing import Status

Theme = Literal["system", "light", "dark", "contrast"]
Scene = Literal["dunes", "nile", "night", "garden", "felt"]
CardFace = Literal["suit", "pips"]
TextSize = Literal["standard", "large", "largest"]
CardBack = Literal["sun", "lotus", "scarab", "stars"]
TypedCode = Annotated[str, Field(max_length=2000)]  # Room for a pasted link or key file.


def _known_language(tag: str) -> str:
    choices = ["system", *languages()]
    if tag not in choices:
        raise ValueError(translate("invalid.literal", choices=Either(map(repr, choices))))
    return tag


class Preferences(Answer):
    """A player's settings, which follow them to every device."""

    variant: VariantId = "pyramid"
    difficulty: Difficulty = "easy"
    house_rules: dict[str, ChangedRules] = Field(default_factory=dict)
    """By variant: the rules that the player has changed."""
    language: str = "system"
    """A language's tag, or `system` to follow the browser. Only the page uses it."""
    theme: Theme = "system"
    scene: Scene = "dunes"
    card_back: CardBack = "sun"
    card_face: CardFace = "suit"
    """What a number card shows: one large suit, or as many pips as its rank."""
    text_size: TextSize = "standard"
    four_colours: StrictBool = False
    larger_cards: StrictBool = False
    steady_taps: StrictBool = False
    sounds: StrictBool = False
    show_pairs: StrictBool = False
    show_counts: StrictBool = False
    mark_partners: StrictBool = False
    warn_on_loss: StrictBool = False
    gentle_hints: StrictBool = False
    shortcuts: StrictBool = True
    one_tap_pairs: StrictBool = False
    deal_to_match: StrictBool = False
    look_through_waste: StrictBool = False
    buttons_left: StrictBool = False
    stay_awake: StrictBool = True
    speech: StrictBool = False
    simple: StrictBool = False
    name_partners: StrictBool = True
    """Off, the page neither says what a card needs nor lists the pairs."""


class PreferencesChange(Request):
    """The settings to change. The others stay as they are."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"four_colours": True}]})

    variant: VariantId | None = None
    difficulty: Difficulty | None = None
    house_rules: dict[VariantId, ChangedRules] | None = None
    """By variant. It replaces the whole object."""
    house_rules_by_game: dict[VariantId, ChangedRules] = Field(default_factory=dict)
    """The same, for only the variants that it names. An empty object is the standard rules."""
    first_chosen_at: dict[str, Count] = Field(default_factory=dict)
    """For choices that are sent again after a restore: their times, as `chosen_at` gave them.
    Such a choice does not replace a later one."""
    language: Annotated[str, AfterValidator(_known_language)] | None = None
    theme: Theme | None = None
    scene: Scene | None = None
    card_back: CardBack | None = None
    card_face: CardFace | None = None
    text_size: TextSize | None = None
    four_colours: StrictBool | None = None
    larger_cards: StrictBool | None = None
    steady_taps: StrictBool | None = None
    sounds: StrictBool | None = None
    show_pairs: StrictBool | None = None
    show_counts: StrictBool | None = None
    mark_partners: StrictBool | None = None
    warn_on_loss: StrictBool | None = None
    gentle_hints: StrictBool | None = None
    shortcuts: StrictBool | None = None
    one_tap_pairs: StrictBool | None = None
    deal_to_match: StrictBool | None = None
    look_through_waste: StrictBool | None = None
    buttons_left: StrictBool | None = None
    stay_awake: StrictBool | None = None
    speech: StrictBool | None = None
    simple: StrictBool | None = None
    name_partners: StrictBool | None = None


class Token(Answer):
    """A device's key to a player's games."""

    token: str
    """Send it as `Authorization: Bearer TOKEN`. It is shown only once."""


class TokenRequest(Request):
    """A token for a program."""

    model_config = ConfigDict(
        str_strip_whitespace=True, json_schema_extra={"examples": [{"name": "My terminal"}]}
    )

    name: Annotated[str, Field(min_length=1, max_length=60, pattern=ONE_LINE)]
    """What the player will know it by."""


class NamedToken(Token):
    """It can read and play the player's games, and do nothing else."""

    id: str
    """As `GET /me/devices` lists it."""


class SessionRequest(Request):
    """A browser that the server knows keeps its cookie, whatever is asked here."""

    model_config = ConfigDict(json_schema_extra={"examples": [{}]})

    returning: StrictBool = False
    """The browser has played here before, so a missing cookie is a 401, not a new player."""
    start_afresh: StrictBool = False
    """The player asked for a cookie that the server does not know to be replaced."""
    recovery_key: TypedCode | None = None
    """Join the player who owns this key, bringing along any games from this browser."""
    link_code: TypedCode | None = None
    """Join the player who made this code, in the same way. A key outranks it."""
    merge: StrictBool | None = None
    """Whether this browser's present player comes along, or stays apart with its games, keys and
    other devices. Left out, it is a 409 `whose_games` if that player may be someone else."""
    attempt: Label | None = None
    """A random label. Repeat it on a retry, so that a lost reply leaves no extra device."""


class Me(Answer):
    """The player, in brief."""

    settings: Preferences
    chosen_at: dict[str, int]
    """When each setting that the player chose was chosen, in microseconds since 1970. A game's
    house rules are named as in `house_rules.giza`."""
    player: str
    """Tells this player from others. It changes when they merge into another."""
    epoch: int
    """Changes when the server is restored from a backup."""
    current_game_id: str | None
    """The game last dealt, opened or played."""
    revision: int | None
    """The revision of the game named in `?game=`; null if the player has no such game."""
    hinted: bool
    """Whether help has been shown in that game, which changes no revision."""
    last_forked: str | None
    """The id of the game of which a copy was last made."""
    release: str
    """Changes when the page's files do."""
    feedback_url: str | None
    public_url: str | None
    """Where the host says that others can open the page."""
    devices: int
    """How many devices and programs hold one of the player's tokens."""
    mark: str
    """Changes with any of the above."""


class Device(Answer):
    """A browser or program that holds one of the player's tokens."""

    id: str
    name: str
    made_by: str | None
    """For a named token, which can only read and play: the `id` of the device that made it."""
    current: bool
    """Whether it made this request."""
    created_at: datetime
    seen_at: datetime
    """When it last visited or played, to the minute."""


class ListedKey(Answer):
    """A recovery key that works."""

    made_at: datetime
    only_here: bool
    """Only this device is known to have seen it, so unlinking another from here keeps it."""


class Devices(Answer):
    """Every device, token and recovery key that gives access to a player's games."""

    items: list[Device]
    recovery_key_made_at: datetime | None
    """When the newest of `recovery_keys` was made."""
    recovery_keys: list[ListedKey]
    """Those that were confirmed, oldest first."""
    provisional_keys: list[ListedKey]
    """The others, which work too, but may never have reached the player."""


class Link(Answer):
    """An invitation for another device. It works once."""

    code: str
    url: str | None
    """Opens the page with the code filled in; null when no other device can reach the server."""
    qr: str | None
    """The url as a QR code, in a `data:` address."""
    expires_at: datetime


class SetupLinkRequest(Request):
    """Settings to hand on."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"setup": "speech:true,text_size:largest", "page": "https://example.org/"}]
        }
    )

    setup: Annotated[str, Field(max_length=700, pattern=r"^[a-zA-Z0-9_:,-]+$")]
    """Each as `name:value`, joined by commas. The page that opens the link ignores a bad one."""
    page: Annotated[str, Field(max_length=300, pattern=r"^https?://[!$-;=@-~]+$")]
    """The page's address, for a server that knows of none which other devices can reach."""


class SetupLink(Answer):
    """It gives settings to whoever opens it, and no access to anything."""

    url: str
    qr: str
    """The url as a QR code, in a `data:` address."""


class RedeemRequest(Request):
    """A link code, or a link that holds one. Case, spaces and dashes don't matter."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"code": "K7PXA-3MDWH"}]})

    code: TypedCode


class Redeemed(Answer):
    """The two players have been merged."""

    game_id: str | None
    """The current game of the code's maker, or the joiner's if the maker has none."""


class RecoveryKey(Request):
    """A recovery key for a player's games. Case, spaces and dashes don't matter."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"key": "HN4C-7XRA-KWD9-3TFM-PEJY-C4HA"}]}
    )

    key: TypedCode


class KeyRequest(Request):
    """How to make a recovery key."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"provisional": True}]})

    provisional: StrictBool = False
    """Keep the earlier keys. This one works at once, and is provisional until it is confirmed."""


class KeyConfirmation(Request):
    """The player has seen this key."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"key": "HN4C-7XRA-KWD9-3TFM-PEJY-C4HA", "replace": False}]}
    )

    key: TypedCode
    replace: StrictBool
    """End every other key, and any open link code."""


class KeyConfirmed(Answer):
    """The key is listed."""

    earlier_keys: int
    """How many other listed keys still work."""


class Tally(Answer):
    """A game is played from its first move, and won once."""

    played: int
    won: int
    won_without_hints: int
    """Games that were first won before any help was shown."""


class DailyRecord(Answer):
    """Days on which the daily deal was won. Each day counts once."""

    days_won: int
    run: int
    """Days in a row, up to today or yesterday."""
    best_run: int


class VariantStats(Tally):
    """The totals for one game, under its own rules."""

    levels: dict[str, Tally]
    """By the `level` of a game."""
    house: Tally
    """Games under changed rules, which count only here."""
    journey: Tally
    """Likewise the Journey's tables that use this game's pairs."""
    daily: DailyRecord


class Streak(Answer):
    """Wins in a row at the game and graded level last played, among the last ten listed games."""

    variant: VariantId
    level: Grade
    wins: int


class Stats(Answer):
    """A player's statistics. Deleting a game changes no total."""

    variants: dict[str, VariantStats]
    daily: DailyRecord
    """Counting a win in any game."""
    streak: Streak | None
    """Null unless the last graded game was won."""
    recent: RecentGames
    commonest_mistake: CommonMistake | None
    """Null if no mistake that could have been foreseen is known."""


class DailyResult(Answer):
    """A daily deal that was played."""

    variant: VariantId
    day: date
    won: bool


class Drawing(Answer):
    """A layout as the library's `Layout` takes it, with a `#` for each card."""

    id: str
    pyramid: str
    columns: str


class ExportedGame(Answer):
    """A whole game: its rules, `deck` and `moves` are enough to play it again."""

    id: str
    variant: VariantId
    house_rules: HouseRules
    total: int
    """What a pair adds up to."""
    drawing: Drawing
    deal: int | None
    daily: date | None
    journey: str | None
    level: Level
    copy_of: str | None
    deck: str
    moves: list[str]
    redo_moves: list[str]
    status: Status
    """After `moves`."""
    ever_won: bool
    """Whether it was won, even if that was undone."""
    result: Result | None
    hinted: bool | None
    """Whether a hint, review or solution was ever shown; null if that is not known."""
    undone: bool | None
    """Whether a move was ever taken back; null if that is not known."""
    created_at: datetime
    played_at: datetime


class Export(Answer):
    """All that the server holds about a player, but for the hashes of their secrets."""

    settings: Preferences
    devices: Devices
    stats: Stats
    dailies: list[DailyResult]
    graded_deals_met: dict[str, list[int]]
    stars: dict[str, int]
    """For each table of the Journey that has been won."""
    mistakes: list[ExportedMistake]
    games: list[ExportedGame]
