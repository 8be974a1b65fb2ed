"""Makes a player with a long history, straight in the database."""

from datetime import date, timedelta
from itertools import cycle, islice
from secrets import token_hex

from sqlalchemy import select

from benchmarks.bare_client import BareClient
from solitaire_api.core import quotas
from solitaire_api.storage import tables
from solitaire_api.storage.connecting import backend_for
from solitaire_engine import VARIANTS
from solitaire_engine.deals.graded import graded_deals
from solitaire_engine.deals.levels import GRADES

DAILIES = 10_000


async def player_with_games(
    database_url: str, port: int, count: int, address: str = "127.0.0.1"
) -> BareClient:
    """One game in 200 has the most moves, and every graded deal has been met."""
    client = await BareClient.new_player(port, address)
    ids = []
    for length in (40, quotas.MOVES_IN_A_GAME):
        game = await client.json("POST", "/games", {"variant": "pyramid", "deal": 1})
        line = islice(cycle([*["draw"] * 24, "redeal"]), length)
        while steps := [{"move": each} for each in islice(line, quotas.STEPS_IN_A_RUN)]:
            run = {"steps": steps, "revision": game["revision"]}
            game = await client.json("POST", f"/games/{game['id']}/steps", run)
        ids.append(game["id"])
    engine = backend_for(database_url).engine
    with engine.begin() as db:
        games = tables.games
        short, long = (db.execute(select(games).filter_by(id=id)).one()._asdict() for id in ids)
        copies = [long] * (count // 200) + [short] * (count - count // 200 - 2)
        fresh = ((each, token_hex(10)) for each in copies)
        db.execute(games.insert(), [each | {"id": id, "family": id} for each, id in fresh])
        owner = {"player_id": short["player_id"]}
        days = (date(2027, 1, 1) - timedelta(back) for back in range(DAILIES))
        won = owner | {"variant": "pyramid", "won": True}
        db.execute(tables.daily_results.insert(), [won | {"day": day} for day in days])
        met = [
            owner | {"variant": variant, "deal": deal}
            for variant in VARIANTS
            for level in GRADES
            for deal in graded_deals(variant, level) - {1}
        ]
        db.execute(tables.met_deals.insert(), met)
    engine.dispose()
    client.stall_seconds = 300
    return client
