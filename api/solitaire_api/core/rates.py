"""Rate limits, counted in this process."""

import time
from contextvars import ContextVar
from math import ceil

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import say

# The headers that the request in hand is to be answered with.
allowance: ContextVar[dict[str, int]] = ContextVar("allowance")
HEADERS = ("RateLimit-Limit", "RateLimit-Remaining", "RateLimit-Reset")


def report(limit: int, remaining: int, seconds: int) -> None:
    allowance.get({}).update(zip(HEADERS, (limit, remaining, seconds), strict=True))


class Rates:
    def __init__(self, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None

    def count(self, rate: str, what: str, who: str, cost: int = 1) -> None:
        """Counts `cost` of `what` against `who`, and refuses it past the rate."""
        if self._limiter is None:
            return
        limit = parse(rate)
        allowed = self._limiter.hit(limit, what, who, cost=cost)
        ends, remaining = self._limiter.get_window_stats(limit, what, who)
        wait = max(ceil(ends - time.time()), 1)
        report(limit.amount, remaining, wait)
        if not allowed:
            named = say(f"rate.{what}")
            detail = say(f"rate.{limit.GRANULARITY.name}", what=named, count=limit.amount)
            raise ProblemError(ProblemKind.RATE_LIMITED, detail, retry_after=wait)
