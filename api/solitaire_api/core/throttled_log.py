"""Logs an error at most once in ten seconds, since it may recur with every request."""

import logging
import time
from math import inf

_log = logging.getLogger("uvicorn.error")
_SECONDS_BETWEEN = 10
_last_logged: dict[str, float] = {}


def log_throttled(fault: str, cause: str = "") -> None:
    if time.monotonic() - _last_logged.get(fault, -inf) > _SECONDS_BETWEEN:
        _last_logged[fault] = time.monotonic()
        _log.error("%s", f"{fault} {cause}".strip())
