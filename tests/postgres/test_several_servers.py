from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psycopg
import pytest
from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import MetaData, make_url

from benchmarks.serving import ServerProcess
from solitaire_api.core import quotas
from solitaire_api.storage import copying
from solitaire_api.storage.connecting import MIGRATIONS, backend_for, open_database
from tests.api.test_keeping import new_key, works
from tests.support.commands import command, complaint
from tests.support.dealers import Dealer
from tests.support.formats import FORMATS, check_whole, copy_of
from tests.support.servers import POSTGRES_URL, Client, code_of, new_player, running
from tests.support.waiters import surely_waiting, until_waiting, waiting


@pytest.fixture(autouse=True)
def on_postgres():
    assert POSTGRES_URL, "Run these with `make test-postgres`."


@contextmanager
def started_together(database_url, count):
    starting = [ServerProcess(database_url) for _ in range(count)]
    with ExitStack() as stack:
        yield [stack.enter_context(server) for server in starting]


def test_servers_that_start_together_migrate_once_and_share_a_cookie(database_url):
    with started_together(database_url, 4) as servers, Client(servers[0].url) as browser:
        browser.ok("POST", "/session", {})
        assert [browser.get(f"{each.url}/api/v1/me").status_code for each in servers] == [200] * 4


def test_a_game_goes_on_when_one_of_two_servers_is_killed(database_url):
    with started_together(database_url, 2) as (doomed, other), ThreadPoolExecutor(1) as pool:
        dealer = Dealer(other.url)
        playing = pool.submit(dealer.play_until_cut_off, doomed.url)
        assert dealer.under_way.wait(30)
        doomed.kill()
        playing.result()
        dealer.retry_the_cut_move(other.url)
        assert Client(other.url, dealer.token).win(dealer.game)["status"] == "won"


def test_several_workers_serve_one_player(database_url):
    with ServerProcess(database_url, "--workers", "2") as server, ThreadPoolExecutor(20) as pool:
        player = new_player(server.url)
        game = player.deal()
        racers = [Client(server.url, player.token) for _ in range(20)]
        statuses = pool.map(lambda racer: racer.try_move(game, "draw").status_code, racers)
        assert sorted(statuses) == [200] + [409] * 19


def test_a_move_through_one_server_ends_a_wait_on_another(database_url):
    with running(database_url) as first, running(database_url) as second:
        player = first.player()
        game = player.deal(deal=1)
        with waiting(second.url, player, game) as waiter:
            until_waiting(second, 1)
            player.play(game, "draw")
            assert waiter.answer()[1]["revision"] == 1


def test_several_workers_answer_their_waiting_requests_when_stopped(database_url):
    with ServerProcess(database_url, "--workers", "2") as server:
        with surely_waiting(server.url, new_player(server.url), workers=2) as held:
            server.stop()
            statuses = []
            for waiter in held:
                with suppress(ConnectionError):  # One that no worker had yet accepted.
                    statuses.append(waiter.answer()[0])
        assert set(statuses) == {200, 429}
        assert statuses.count(200) >= quotas.WAITS_FOR_A_TOKEN
        assert server.errors() == ""


@pytest.mark.parametrize("stored", FORMATS, ids=lambda stored: stored.stem)
def test_every_released_format_opens_whole(database_url, tmp_path, stored):
    config = Config()
    config.set_main_option("script_location", MIGRATIONS)
    source, target = backend_for(copy_of(stored, tmp_path / "a.db")), backend_for(database_url)
    with source.engine.connect() as reading, target.migrating() as writing:
        config.attributes["connection"] = writing
        upgrade(config, stored.stem.removeprefix("format-"))
        as_it_was = MetaData()
        as_it_was.reflect(writing)
        for table in as_it_was.sorted_tables:
            writing.execute(table.delete())
            for row in reading.execute(table.select()).mappings():
                writing.execute(table.insert(), dict(row))
    source.engine.dispose()
    target.engine.dispose()
    with running(database_url) as server:
        check_whole(server, stored)


def test_the_first_format_is_migrated_on_postgres(database_url):
    config = Config()
    config.set_main_option("script_location", MIGRATIONS)
    backend = backend_for(database_url)
    with backend.migrating() as db:
        config.attributes["connection"] = db
        upgrade(config, "0001")
        stored = '{"variant": "pyramid", "sounds": false, "larger_cards": true, "shortcuts": true}'
        chosen = '{"larger_cards": [true, 0]}'
        db.exec_driver_sql("INSERT INTO players VALUES ('p', %s, NULL, false, 0)", (stored,))
        db.exec_driver_sql("INSERT INTO recovery_keys VALUES ('k', 'p', 0)")
    backend.engine.dispose()
    with open_database(database_url), psycopg.connect(database_url) as db:
        assert db.execute("SELECT settings FROM players").fetchone() == (chosen,)
        key = db.execute("SELECT seen_only_by, provisional FROM recovery_keys").fetchone()
        assert key == (None, False)


def test_no_move_is_refused_while_its_player_is_being_linked(server):
    def turn_the_pile(player):
        return player.play(player.deal(deal=1), *["draw"] * 20)

    for _ in range(5):
        maker, joiner = server.player(), server.player()
        code = {"code": maker.ok("POST", "/links", {})["code"]}
        with ThreadPoolExecutor(4) as pool:
            tokens = [maker.token, joiner.token] * 2
            games = pool.map(turn_the_pile, map(server.client, tokens))
            joiner.ok("POST", "/links/redeem", code)
        assert sorted(maker.game_ids()) == sorted(game["id"] for game in games)
        assert maker.read("/me/stats")["variants"]["pyramid"]["played"] == 4


def test_an_unreachable_or_locked_database_gives_503_until_it_is_back(database_url):
    name = make_url(database_url).database
    with running(database_url) as server, psycopg.connect(POSTGRES_URL, autocommit=True) as admin:
        player = server.player()
        game = player.deal(deal=1)
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )
        assert code_of(player.try_move(game, "draw"), 503) == "database_unavailable"
        assert httpx.get(f"{server.url}/healthz").status_code == 503
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        with psycopg.connect(database_url) as other:
            other.execute("LOCK games")
            assert code_of(player.try_move(game, "draw"), 503) == "database_unavailable"
        assert player.play(game, "draw")["moves"] == ["draw"]


def test_finish_restore_keeps_a_replaced_key_ended(database_url, tmp_path):
    replaced, backup = f"sqlite:///{tmp_path}/games.db", tmp_path / "backup.db"
    with running(replaced) as server:
        player = server.player()
        old_key = new_key(player)
        copying.back_up(replaced, backup)
        key = new_key(player)
    copying.transfer(f"sqlite:///{backup}", database_url)
    assert "as they were" in command("finish-restore", replaced, database_url=database_url).stdout
    with running(database_url) as server:
        assert (works(server, old_key), works(server, key)) == (False, True)
        assert server.client(player.token).read("/me")["epoch"] > 0


def test_a_missing_database_gives_one_line_with_no_password(database_url):
    wrong = make_url(database_url).set(database="absent", password="hunter2")
    line = complaint("serve", "--port", 0, "--database-url", wrong.render_as_string(False))
    assert "does not exist" in line
    assert "hunter2" not in line


def test_a_sqlite_database_moves_to_postgres_whole_and_only_once(database_url, tmp_path):
    arguments = (
        "transfer",
        "--database-url",
        copy_of(FORMATS[-1], tmp_path / "a.db"),
        database_url,
    )
    assert command(*arguments).returncode == 0
    assert "already has players" in complaint(*arguments)
    with running(database_url) as server:
        check_whole(server, FORMATS[-1])
