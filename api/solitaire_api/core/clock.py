"""Times are stored as whole microseconds since 1970, which sort alike in every database."""

import time
from datetime import UTC, date, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_EARLIEST_ZONE = timedelta(hours=14)


def now() -> int:
    return time.time_ns() // 1000


def latest_date_on_earth() -> date:
    return (as_datetime(now()) + _EARLIEST_ZONE).date()


def before(moment: int, milliseconds: int) -> int:
    """Never earlier than 0, which stands for any time long ago."""
    return max(moment - milliseconds * 1000, 0)


def span(duration: timedelta) -> int:
    """A duration in microseconds."""
    return duration // timedelta(microseconds=1)


def as_datetime(stored: int) -> datetime:
    return _EPOCH + timedelta(microseconds=stored)
