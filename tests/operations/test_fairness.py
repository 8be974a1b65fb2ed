"""The solver's pool, with searches that never end in place of hard ones."""

import asyncio
import time
from contextlib import closing

import pytest

from solitaire_api.core import quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.solver_pool.pool import Asker, SolverPool
from solitaire_api.solver_pool.scheduler import Owner, Scheduler
from solitaire_engine import deal, hint
from solitaire_engine.solver.budget import Budget

_ended = []


def searching(seconds=float("inf")):
    budget = Budget(float("inf"))
    try:
        while time.thread_time() < seconds:
            budget.spend()
    finally:
        _ended.append(seconds)
    return time.monotonic_ns()


def count_ended():
    return len(_ended)


def asker(name, gone=None, address=None):
    return Asker(address or name, name, (gone or asyncio.Event()).wait)


def with_pool(test):
    async def run():
        with closing(SolverPool(1)) as pool:
            await asyncio.wait_for(test(pool), 60)

    asyncio.run(run())


def test_a_hint_is_answered_while_eight_endless_searches_go_on():
    async def test(pool):
        endless = [asyncio.create_task(pool.run(asker(str(n)), searching)) for n in range(8)]
        await pool.run(asker("slow"), searching, 0.12)
        assert (await pool.run(asker("player"), hint, deal(1))).verdict == "winnable"
        assert not any(task.done() for task in endless)

    with_pool(test)


def test_a_search_stops_when_its_asker_hangs_up():
    async def test(pool):
        gone = asyncio.Event()
        abandoned = asyncio.create_task(pool.run(asker("a", gone), searching))
        await pool.run(asker("b"), searching, 0.03)
        gone.set()
        with pytest.raises(ProblemError):
            await abandoned
        assert await pool.run(asker("b"), count_ended) == 2

    with_pool(test)


def test_an_answer_is_remembered_and_one_asker_can_t_fill_the_queue():
    async def test(pool):
        assert await pool.run_cached(asker("a"), searching, 0) == await pool.run_cached(
            asker("b"), searching, 0
        )
        most = quotas.SEARCHES_FOR_ONE_ASKER
        held = [asyncio.create_task(pool.run(asker("a"), searching)) for _ in range(most)]
        await asyncio.sleep(0)
        with pytest.raises(ProblemError) as refused:
            await pool.run(asker("a"), count_ended)
        assert refused.value.kind == ProblemKind.SOLVER_BUSY
        assert await pool.run(asker("b"), searching, 0.15)
        assert not any(task.done() for task in held)

    with_pool(test)


def test_many_players_at_one_address_leave_room_for_another_address():
    async def test(pool):
        crowd = [asker(str(n), address="crowd") for n in range(100)]
        held = [asyncio.create_task(pool.run(each, searching)) for each in crowd]
        await asyncio.sleep(0)
        assert (await pool.run(asker("player"), hint, deal(1))).verdict == "winnable"
        assert not any(task.done() for task in held)

    with_pool(test)


def test_neighbours_of_three_who_keep_the_solver_full_are_still_answered():
    async def test(pool):
        heavy = [asker(str(n), address="school") for n in range(3)]
        most = quotas.SEARCHES_FOR_ONE_ASKER
        held = [asyncio.create_task(pool.run(each, searching)) for each in heavy * most]
        pupils = [asker(f"pupil {n}", address="school") for n in range(100)]
        found = await asyncio.gather(*(pool.run(each, hint, deal(1)) for each in pupils))
        assert {each.verdict for each in found} == {"winnable"}
        assert await pool.run(pupils[0], searching, 0.15)
        assert not any(task.done() for task in held)

    with_pool(test)


def test_a_position_that_took_some_work_is_not_searched_again_for_another_question():
    searched = []

    def search(position):
        searched.append(position)
        searching(time.thread_time() + 0.01)

    scheduler = Scheduler()
    for owner in ("dealing", "hinting"):
        assert scheduler.admit(Owner("", owner)).plan(deal(1), search) is None
    assert searched == [deal(1)]
