"""How long one client waits for each request that needs the solver, in each game."""

from collections import defaultdict
from datetime import date, timedelta
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
import uvloop

from benchmarks.bare_client import BareClient, move
from benchmarks.serving import ServerProcess
from benchmarks.stopwatch import Stopwatch
from solitaire_engine import VARIANTS, HouseRules, VariantId

Watches = defaultdict[str, Stopwatch]

_FIRST_DEAL, _FIRST_DAY = 2_000_001, date(2031, 1, 1)


async def time_deals(
    client: BareClient, game: dict[str, Any], count: int, watches: Watches
) -> None:
    for index in range(count):
        kinds: dict[str, dict[str, object]] = {
            "winnable deal": {},
            "numbered deal": {"deal": _FIRST_DEAL + index},
        }
        if not game["house_rules"]:
            kinds["graded deal"] = {"difficulty": "hard"}
            kinds["daily"] = {"daily": str(_FIRST_DAY + timedelta(index))}
        for kind, request in kinds.items():
            await watches[kind].time(client.json("POST", "/games", game | request))


async def time_coaching(
    client: BareClient, request: dict[str, Any], luck: Random, watches: Watches
) -> None:
    """Plays one game, asking for hints and verdicts on the way, and heeding half of them."""
    game = await client.json("POST", "/games", request)
    path = f"/games/{game['id']}"
    await watches["shortest win"].time(client.json("GET", f"{path}/solution?shortest=true"))
    while game["status"] == "playing":
        # One question leaves answers behind for the next, so each table gets only one.
        asked = luck.choice(["hint", "hint", "choices"])
        answer = await watches[asked].time(client.json("GET", f"{path}/{asked}"))
        played = luck.choice([answer.get("move"), None]) or game["legal_moves"][0]
        game = await move(client, game, played)


async def time_looking_back(
    client: BareClient, request: dict[str, Any], asked: str, luck: Random, watches: Watches
) -> None:
    """Asks about a whole game that the solver has not been asked about before."""
    game = await client.json("POST", "/games", request)
    path = f"/games/{game['id']}"
    while game["status"] == "playing":
        played = luck.choice(game["legal_moves"][:-1] or game["legal_moves"])
        game = await move(client, game, played)
    await watches[asked].time(client.json("GET", f"{path}/{asked}"))


async def measure(port: int, variant: VariantId, house_rules: HouseRules, count: int) -> None:
    watches, luck = Watches(Stopwatch), Random(1)
    game = {"variant": variant, "house_rules": house_rules}
    client = await BareClient.new_player(port)
    client.stall_seconds = 60
    await time_deals(client, game, count, watches)
    sources = [{}] if house_rules else [{}, {"difficulty": "hard"}, {"difficulty": "random"}]
    for index in range(count // 2):
        request = game | sources[index % len(sources)]
        for asked in ("review", "timeline"):
            await time_looking_back(client, request, asked, luck, watches)
        if index < count // 5:
            await time_coaching(client, request, luck, watches)
    shown = (f"{name} {watch.p99:.0f} ({max(watch):.0f})" for name, watch in watches.items())
    print(variant, house_rules or "", "p99 (worst), ms:", ", ".join(shown), flush=True)


def main(
    deals: Annotated[int, typer.Option(help="Of each kind. Fewer games are played.")] = 200,
    variant: Annotated[str | None, typer.Option(help="Only this game.")] = None,
    rule_sets: Annotated[bool, typer.Option(help="Under every set of house rules.")] = False,
) -> None:
    with TemporaryDirectory() as folder, ServerProcess(f"sqlite:///{folder}/games.db") as server:
        for game in (each for each in VARIANTS.values() if variant in (None, each.id)):
            changed = [rules.house_rules for rules in game.rules.rule_sets() if rules != game.rules]
            for house_rules in changed if rule_sets else [HouseRules()]:
                uvloop.run(measure(server.port, game.id, house_rules, deals))


if __name__ == "__main__":
    typer.run(main)
