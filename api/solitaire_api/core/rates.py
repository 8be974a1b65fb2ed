"""Rate limits, counted in this process."""

import time
from math import ceil

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import say


class Rates:
    def __init__(self, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None

    def count(self, rate: str, what: str, who: str, cost: int = 1) -> None:
        """Counts `cost` of `what` against `who`, and refuses it past the rate."""
        limit = parse(rate)
        if self._limiter and not self._limiter.hit(limit, what, who, cost=cost):
            wait = ceil(self._limiter.get_window_stats(limit, what, who).reset_time - time.time())
            detail = say(
                f"rate.{limit.GRANULARITY.name}", what=say(f"rate.{what}"), count=limit.amount
            )
            raise ProblemError(ProblemKind.RATE_LIMITED, detail, retry_after=max(wait, 1))
