"""Logs an error only now and then, since it may recur with every request."""

import logging
import time
from math import inf

_log = logging.getLogger("uvicorn.error")
_last_logged: dict[str, float] = {}


def log_throttled(fault: str, cause: str = "", *, seconds_between: float = 10) -> None:
    if time.monotonic() - _last_logged.get(fault, -inf) > seconds_between:
        _last_logged[fault] = time.monotonic()
        _log.error("%s", f"{fault} {cause}".strip())
