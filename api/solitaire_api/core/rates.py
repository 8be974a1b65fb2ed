"""Rate limits, counted in this process, and the headers that report them."""

import time
from contextvars import ContextVar
from functools import cache
from math import ceil
from typing import NamedTuple

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from solitaire_api.core import quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import translate


class Allowance(NamedTuple):
    limit: int
    window_seconds: int
    remaining: int
    seconds_left: int


# By name, each rate that the current request has counted against, for its answer's headers.
allowances: ContextVar[dict[str, Allowance]] = ContextVar("allowances")
HEADERS = {
    "RateLimit": 'For each rate: what remains, and the seconds left, as in `"decks";r=599;t=60`.',
    "RateLimit-Policy": 'For each rate: its limit and window, as in `"decks";q=600;w=60`.',
    "RateLimit-Limit": "The limit of the rate, other than storage, that is nearest to its end.",
    "RateLimit-Remaining": "How much of that rate remains.",
    "RateLimit-Reset": "Seconds until that rate begins again.",
}
_STORAGE = "storage"  # The one rate that counts kilobytes.
_parsed = cache(parse)


def report(name: str, allowance: Allowance) -> None:
    allowances.get({})[name] = allowance


def headers(counted: dict[str, Allowance]) -> dict[str, str]:
    """The two headers of the IETF's draft, and the three of its earlier versions."""
    remaining, policies = [], []
    for name, each in counted.items():
        # A policy with no unit counts requests.
        size, unit = (1000, ';qu="content-bytes"') if name == _STORAGE else (1, "")
        remaining.append(f'"{name}";r={each.remaining * size};t={each.seconds_left}')
        policies.append(f'"{name}";q={each.limit * size}{unit};w={each.window_seconds}')
    values: list[object] = [", ".join(remaining), ", ".join(policies)]
    if of_requests := [each for name, each in counted.items() if name != _STORAGE]:
        nearest = min(of_requests, key=lambda each: each.remaining)
        values += [nearest.limit, nearest.remaining, nearest.seconds_left]
    return dict(zip(HEADERS, map(str, values), strict=False))


class RateLimiter:
    def __init__(self, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None

    def count(self, rate: str, what: str, who: str, cost: int = 1) -> None:
        """Counts `cost` of `what` against `who`, and refuses it past the rate."""
        if self._limiter is None:
            return
        limit = _parsed(rate)
        allowed = self._limiter.hit(limit, what, who, cost=cost)
        ends, remaining = self._limiter.get_window_stats(limit, what, who)
        wait = max(ceil(ends - time.time()), 1)
        report(what, Allowance(limit.amount, limit.get_expiry(), remaining, wait))
        if not allowed:
            named = translate(f"rate.{what}")
            detail = translate(f"rate.{limit.GRANULARITY.name}", what=named, count=limit.amount)
            raise ProblemError(ProblemKind.RATE_LIMITED, detail, retry_after=wait)

    def count_storage(self, address: str, kilobytes: int = 1) -> None:
        """Everything that makes the database grow is counted here."""
        if kilobytes > 0:
            self.count(quotas.KILOBYTES_FROM_AN_ADDRESS, _STORAGE, address, kilobytes)
