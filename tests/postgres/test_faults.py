import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import psycopg
import pytest
from sqlalchemy import make_url

from benchmarks.serving import ServerProcess
from solitaire_api.core import throttled_log
from solitaire_api.storage import postgres
from solitaire_api.storage.connecting import open_database
from solitaire_api.storage.players import lock_player
from tests.support.servers import POSTGRES_URL, code_of, running
from tests.support.waiters import eventually


@pytest.fixture
def admin():
    assert POSTGRES_URL, "Run these with `make test-postgres`."
    with psycopg.connect(POSTGRES_URL, autocommit=True) as connection:
        yield connection


def waiting_for_locks(admin, database_url):
    query = "SELECT count(*) FROM pg_stat_activity WHERE datname = %s AND wait_event_type = 'Lock'"
    return admin.execute(query, [make_url(database_url).database]).fetchone()[0]


@contextmanager
def relayed(database_url):
    """The database through a relay, and a way to make its open connections go silent."""
    url, lines, silenced = make_url(database_url), [], set()

    def carry(source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in silenced:
                    target.sendall(data)

    def accept(listener):
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection((url.host, url.port))
                lines.extend(ends)
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=carry, args=pair, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, args=(listener,), daemon=True).start()
        through = url.set(port=listener.getsockname()[1]).render_as_string(False)
        yield through, lambda: silenced.update(lines)
    for line in lines:
        line.close()


def test_connections_that_die_silently_are_replaced_and_logged(database_url, monkeypatch, capfd):
    monkeypatch.setattr(postgres.PostgresBackend, "timeout", 2)
    monkeypatch.setattr(throttled_log, "_last_logged", {})
    with relayed(database_url) as (url, silence), running(url) as server:
        player = server.player()
        game = player.deal(deal=1)
        silence()
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(server.client(player.token).get, ["/me"] * 8))
        assert "database_unavailable" in [code_of(a, 503) for a in answers if a.is_error]
        assert player.play(game, "draw")["moves"] == ["draw"]
    assert "no answer in 2 seconds" in capfd.readouterr().err


def test_connections_closed_while_idle_cost_no_move(database_url, admin):
    with running(database_url) as server:
        player = server.player()
        game = player.deal(deal=1)
        end = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s"
        admin.execute(end, [make_url(database_url).database])
        assert player.play(game, "draw")["moves"] == ["draw"]


def test_a_server_that_vanishes_in_mid_move_frees_its_player(database_url, monkeypatch):
    monkeypatch.setattr(postgres, "_SET_TIMEOUTS", postgres._SET_TIMEOUTS.replace("10s", "1s"))
    with running(database_url) as server, open_database(database_url) as vanished:
        player = server.player()
        game = player.deal(deal=1)
        db = vanished.engine.connect()
        vanished.begin(db, write=True)
        lock_player(db, db.exec_driver_sql("SELECT id FROM players").scalar_one())
        assert player.play(game, "draw")["moves"] == ["draw"]
        db.invalidate()


@pytest.mark.parametrize("ring", [2, 5])
def test_merges_that_cross_in_a_ring_all_succeed_with_no_deadlock(database_url, admin, ring):
    with running(database_url, rate_limits=False) as server, ThreadPoolExecutor(ring) as pool:
        players = [server.player() for _ in range(ring)]
        games = [player.begin()["id"] for player in players]
        codes = [{"code": player.ok("POST", "/links", {})["code"]} for player in players]
        with psycopg.connect(database_url) as gate:
            # They all set off together, each for the next one's player.
            gate.execute("LOCK links")
            redeeming = [
                pool.submit(player.ok, "POST", "/links/redeem", code)
                for player, code in zip(players, [*codes[1:], codes[0]], strict=True)
            ]
            assert eventually(lambda: waiting_for_locks(admin, database_url) == ring)
        assert all(each.result()["game_id"] for each in redeeming)
        assert sorted(players[0].game_ids()) == sorted(games)
    deadlocks = "SELECT deadlocks FROM pg_stat_database WHERE datname = %s"
    assert admin.execute(deadlocks, [make_url(database_url).database]).fetchone() == (0,)


def test_a_key_works_while_its_player_is_being_linked(database_url, admin):
    # With limits on, two requests from one address would never be in the database together.
    with running(database_url, rate_limits=False) as server, ThreadPoolExecutor(2) as pool:
        host, joiner = server.player(), server.player()
        game, key = host.begin(), joiner.ok("POST", "/me/recovery-key")
        code = {"code": host.ok("POST", "/links", {})["code"]}
        with psycopg.connect(database_url) as gate:
            gate.execute("LOCK departures")
            pool.submit(joiner.ok, "POST", "/links/redeem", code)
            assert eventually(lambda: waiting_for_locks(admin, database_url) == 1)
            recovering = pool.submit(server.client().ok, "POST", "/players/recover", key)
            assert eventually(lambda: waiting_for_locks(admin, database_url) == 2)
        assert server.client(recovering.result()["token"]).game_ids() == [game["id"]]


def test_a_sql_ascii_database_works(database_url, admin):
    name = make_url(database_url).database
    admin.execute(f"DROP DATABASE {name}")
    admin.execute(f"CREATE DATABASE {name} ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    with running(database_url) as server:
        player = server.player()
        player.ok("POST", "/me/tokens", {"name": "Zoë"})
        assert player.read("/me/devices")["items"][1]["name"] == "Zoë"


def test_a_worker_that_can_t_restart_ends_the_server_with_a_failure(database_url, admin):
    with ServerProcess(database_url, "--workers", "2") as server:
        admin.execute(f"ALTER DATABASE {make_url(database_url).database} ALLOW_CONNECTIONS false")
        for child in psutil.Process(server.process.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()
        assert server.process.wait(60) == 1
        assert "A worker could not start" in server.errors()
