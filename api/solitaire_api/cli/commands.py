"""The `pyramid-solitaire` command.

Each command imports what it needs when it runs, so that `solve` does not wait for the server's.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, NoReturn

import typer

from solitaire_api.core.house_rules import with_house_rules
from solitaire_api.core.words.causes import cause
from solitaire_engine import Deck, HouseRules, Rules, SolitaireError
from solitaire_engine.deals.numbers import LAST_DEAL, numbered_deck
from solitaire_engine.deck_text import read_decks
from solitaire_engine.rules.variants import VARIANTS, VariantId, variant_named

if TYPE_CHECKING:
    from solitaire_api.core.settings import Settings

app = typer.Typer(
    help="Pyramid solitaire: the game's server, and its solver.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

DatabaseUrl = Annotated[
    str | None,
    typer.Option(help="sqlite:///FILE or postgresql://…", show_default="your data folder"),
]


_ACCESS = {
    "carried": "Devices, tokens and recovery keys are as they were in the replaced database.",
    "unknown": (
        "No earlier database of this server could be read, so changes of access since the backup "
        "are unknown. Devices that were unlinked, tokens that were revoked and recovery keys that "
        "were replaced since then work again, and newer ones do not. Ask players to check them, "
        "under Menu, Devices, recovery and data."
    ),
    "another server's": (
        "This backup is of another server than the database that it replaces. The replaced "
        "database's players are not in it, and can't reach their games here. The backup's own "
        "devices, tokens and recovery keys work again, even any that were ended after it was made."
    ),
}


def _house_rule(meaning: str) -> Any:
    return typer.Option(help=meaning, show_default="the game's own", rich_help_panel="House rules")


@app.command()
def serve(
    host: Annotated[
        str | None, typer.Option(help="0.0.0.0 lets other devices in.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, typer.Option(show_default="8000")] = None,
    database_url: DatabaseUrl = None,
    workers: Annotated[
        int | None, typer.Option(help="More than one needs PostgreSQL.", show_default="1")
    ] = None,
) -> None:
    """Migrate the database and serve the game."""
    from solitaire_api.cli import server

    with _settings(host=host, port=port, database_url=database_url, workers=workers) as settings:
        server.serve(settings)


@app.command()
def solve(
    file: Annotated[str | None, typer.Argument(help="Decks as text; - is standard input.")] = None,
    variant: Annotated[str, typer.Option(help=", ".join(VARIANTS))] = "pyramid",
    deal: Annotated[int | None, typer.Option(min=1, max=LAST_DEAL, help="A deal number.")] = None,
    passes: Annotated[
        Literal["1", "2", "3", "unlimited"] | None, _house_rule("Times through the pile.")
    ] = None,
    draw: Annotated[int | None, _house_rule("Cards turned at a time: 1 or 3.")] = None,
    pile_top_plays: Annotated[bool | None, _house_rule("The pile's top card is face up.")] = None,
    cover_pairs: Annotated[bool | None, _house_rule("A card may pair with its only cover.")] = None,
    clear_all: Annotated[bool | None, _house_rule("All the cards must go.")] = None,
    shortest: Annotated[bool, typer.Option("--shortest", help="Find a shortest win.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a deck.")] = False,
) -> None:
    """Solve a numbered deal, or each deck in a file."""
    from solitaire_api.cli.solve import print_solutions

    house_rules = HouseRules()
    if draw is not None:
        house_rules["draw"] = draw
    if pile_top_plays is not None:
        house_rules["pile_top_plays"] = pile_top_plays
    if cover_pairs is not None:
        house_rules["cover_pairs"] = cover_pairs
    if clear_all is not None:
        house_rules["clear_all"] = clear_all
    if passes:
        house_rules["passes"] = None if passes == "unlimited" else int(passes)
    try:
        game = with_house_rules(variant_named(variant).id, house_rules)
    except SolitaireError as error:
        _fail(cause(error.why))
    try:
        decks = _decks(file, deal, game.rules)
    except SolitaireError as error:
        _fail(cause(error.why, game))
    print_solutions(game, decks, shortest=shortest, as_json=as_json, with_tables=deal is None)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The new file.")], database_url: DatabaseUrl = None
) -> None:
    """Copy a SQLite database safely, even during play. It never overwrites."""
    from solitaire_api.storage import copying

    with _settings(database_url=database_url) as settings:
        copying.back_up(settings.database_url, file)
    print(f"Backed up to {file}")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")], database_url: DatabaseUrl = None
) -> None:
    """Put a backup in place of a stopped server's SQLite database, which is kept beside it."""
    from solitaire_api.storage import copying

    with _settings(database_url=database_url) as settings:
        old, access = copying.restore(settings.database_url, file)
    print(_ACCESS[access])
    print(f"Restored {file}." + (f" What it replaced is now {old}" if old else ""))


@app.command("finish-restore")
def finish_restore(
    replaced_url: Annotated[
        str | None, typer.Argument(help="The database that was in use before, if it can be read.")
    ] = None,
    database_url: DatabaseUrl = None,
) -> None:
    """After pg_restore: keep ended access ended, and have browsers send their play again."""
    from solitaire_api.storage import copying

    with _settings(database_url=database_url) as settings:
        print(_ACCESS[copying.finish_restore(settings.database_url, replaced_url)])


@app.command()
def transfer(
    target_url: Annotated[str, typer.Argument(help="An empty database, as postgresql://…")],
    database_url: DatabaseUrl = None,
) -> None:
    """Copy a stopped server's SQLite database into PostgreSQL."""
    from solitaire_api.storage import copying

    with _settings(database_url=database_url) as settings:
        games = copying.transfer(settings.database_url, target_url)
    print(f"Copied every player, and {games:,} game{'s' * (games != 1)}.")


@app.command("build-catalogue")
def build_catalogue(
    file: Annotated[Path, typer.Argument(help="Where to write it.")],
    size: Annotated[int, typer.Option(min=1, help="Deals for each game and level.")] = 400,
    variant: Annotated[
        VariantId | None, typer.Option(help="Grade only this game, and keep the others' deals.")
    ] = None,
) -> None:
    """For maintainers: grade deals anew into Easy, Medium and Hard."""
    from rich.progress import Progress

    from solitaire_api.solver_pool import graded_deals_builder
    from solitaire_engine.deals.levels import GRADES

    games = [VARIANTS[variant]] if variant else list(VARIANTS.values())
    with Progress() as bar:
        task = bar.add_task("Grading deals", total=size * len(GRADES) * len(games))
        text = graded_deals_builder.build_graded_deals(games, size, lambda: bar.advance(task))
    file.write_text(text)


@app.command("build-journey")
def build_journey(
    file: Annotated[Path, typer.Argument(help="Where to write it.")],
    seed: Annotated[int, typer.Option(help="The released tables come from 1.")] = 1,
) -> None:
    """For maintainers: make the Journey's tables."""
    from rich.progress import Progress

    from solitaire_api.solver_pool import journey_builder
    from solitaire_engine.journey.course import COURSE

    with Progress() as bar:
        task = bar.add_task("Making tables", total=sum(len(c.recipes) for c in COURSE.values()))
        text = journey_builder.build_journey(seed, lambda: bar.advance(task))
    file.write_text(text)


def _decks(file: str | None, deal: int | None, rules: Rules) -> dict[str, Deck]:
    """What to solve, by name."""
    if deal is not None and file is None:
        return {f"Deal {deal}": numbered_deck(deal, rules)}
    if file is None or deal is not None:
        _fail("Give one thing to solve: --deal N, a file, or - for standard input.")
    try:
        data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        _fail(f"Can't read {file}: {error.strerror}.")
    found = read_decks(data.decode("utf-8-sig", errors="replace"), rules)
    return {f"Deck {number}": deck for number, deck in enumerate(found, 1)}


@contextmanager
def _settings(**options: Any) -> Iterator["Settings"]:
    """Settings from the options and then the environment. Any error is printed in one line."""
    from pydantic import ValidationError

    from solitaire_api.core.settings import Settings
    from solitaire_api.core.setup_error import SetupError

    try:
        settings = Settings(**{name: given for name, given in options.items() if given is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        source = f"SOLITAIRE_{name.upper()}" if options.get(name) is None else f"--{name}"
        _fail(f"{source}: {fault['msg'].removeprefix('Value error, ')}.")
    try:
        yield settings
    except SetupError as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(1)
