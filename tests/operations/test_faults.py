import asyncio
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import httpx
import psutil
import pytest
from sqlalchemy import event

from benchmarks.crowding import HARDEST_DEAL
from benchmarks.serving import ServerProcess
from solitaire_api.storage.connecting import open_database
from solitaire_api.storage.database import Database
from tests.support.dealers import Dealer
from tests.support.servers import code_of, new_player


def check_outage(server, player, game):
    assert code_of(player.try_move(game, "draw"), 503) == "database_unavailable"
    assert httpx.get(f"{server.url}/healthz").status_code == 503


def check_recovery(server, player, game):
    assert player.play(game, "draw")["moves"] == [*game["moves"], "draw"]
    assert httpx.get(f"{server.url}/healthz").status_code == 200


@pytest.mark.slow
def test_no_answered_move_is_lost_or_played_twice_under_kill_9(url):
    with ServerProcess(url) as server:
        dealers = [Dealer(server.url) for _ in range(4)]
    for _ in range(12):
        with ServerProcess(url) as server, ThreadPoolExecutor(4) as pool:
            for dealer in dealers:
                dealer.retry_the_cut_move(server.url)
            playing = [pool.submit(dealer.play_until_cut_off, server.url) for dealer in dealers]
            assert all(dealer.under_way.wait(30) for dealer in dealers)
            server.kill()
            for each in playing:
                each.result()


def test_a_locked_database_gives_503_until_it_is_let_go(url, file):
    with ServerProcess(url) as server, closing(sqlite3.connect(file)) as other:
        player = new_player(server.url)
        game = player.play(player.deal(deal=1), "draw")
        other.execute("BEGIN IMMEDIATE")
        check_outage(server, player, game)
        other.rollback()
        check_recovery(server, player, game)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk_gives_503_until_there_is_room(url):
    with ServerProcess(url) as server:
        player, process = new_player(server.url), psutil.Process(server.process.pid)
        game = player.play(player.deal(deal=1), "draw")
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, psutil.RLIM_INFINITY))
        check_outage(server, player, game)
        assert player.read(f"/games/{game['id']}/hint")["verdict"] == "winnable"
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
        check_recovery(server, player, game)


def test_a_missing_file_gives_503_and_is_never_made_anew(url, file):
    with ServerProcess(url) as server:
        player = new_player(server.url)
        game = player.play(player.deal(deal=1), "draw")
        away = file.rename(file.with_name("away"))
        check_outage(server, player, game)
        assert not file.exists()
        away.rename(file)
        check_recovery(server, player, game)


def test_a_dead_solver_gives_503_and_is_replaced_while_moves_go_on(url):
    with ServerProcess(url) as server:
        player = new_player(server.url)
        game = player.deal(deal=1)
        children = psutil.Process(server.process.pid).children()
        (solver,) = (child for child in children if "spawn_main" in " ".join(child.cmdline()))
        with ThreadPoolExecutor(1) as pool:
            idle = solver.cpu_times().user
            asked = pool.submit(
                player.post, "/games", json={"variant": "tuts-tomb", "deal": HARDEST_DEAL}
            )
            while solver.cpu_times().user < idle + 0.1:
                assert not asked.done()
            solver.kill()
        assert code_of(asked.result(), 503) == "solver_unavailable"
        game = player.play(game, "draw")
        assert player.read(f"/games/{game['id']}/hint")["verdict"] == "winnable"


def test_a_failing_job_undoes_itself_and_not_those_that_share_its_commit(url):
    def insert(name):
        def work(db):
            db.exec_driver_sql(f"INSERT INTO wrong_guesses VALUES ('{name}', '', 0)")
            if name == "bad":
                raise ValueError(name)

        return work

    async def run(backend):
        with closing(Database(backend)) as database:
            # They queue up behind this one, and so share the next commit.
            busy, all_queued = Event(), Event()
            first = asyncio.create_task(database.write(lambda _: (busy.set(), all_queued.wait())))
            await asyncio.to_thread(busy.wait)
            jobs = [asyncio.create_task(database.write(insert(n))) for n in ("a", "b", "bad", "c")]
            await asyncio.sleep(0)
            all_queued.set()
            await asyncio.gather(first, *jobs, return_exceptions=True)
            assert len(commits) == 2
            query = "SELECT id FROM wrong_guesses ORDER BY id"
            return await database.read(lambda db: db.exec_driver_sql(query).scalars().all())

    with open_database(url) as backend:
        commits = []
        event.listen(backend.engine, "commit", commits.append)
        assert asyncio.run(run(backend)) == ["a", "b", "c"]
