"""Times requests, in milliseconds."""

import time
from collections.abc import Awaitable
from statistics import median, quantiles
from typing import TypeVar

T = TypeVar("T")


class Stopwatch(list[float]):
    async def time(self, request: Awaitable[T]) -> T:
        started = time.perf_counter()
        result = await request
        self.append((time.perf_counter() - started) * 1000)
        return result

    @property
    def p99(self) -> float:
        return quantiles(self, n=100, method="inclusive")[98]

    def report(self, name: str) -> None:
        print(f"{name}: median {median(self):.2f} ms, p99 {self.p99:.1f}, worst {max(self):.0f}")
