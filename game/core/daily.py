"""What every box's special of the day shares: its key, and chance that comes from the date."""

import re
from collections.abc import Sequence
from datetime import date
from typing import TypeVar

T = TypeVar("T")
_KEY = re.compile(r"special-(\d{4}-\d\d-\d\d)-(.+)", re.ASCII)


def special_key(day: date, box: str) -> str:
    """
    >>> special_key(date(2027, 1, 31), "last-sip")
    'special-2027-01-31-last-sip'
    """
    return f"special-{day.isoformat()}-{box}"


def day_and_box(key: str) -> tuple[date, str] | None:
    """None for the key of any other challenge."""
    if not (found := _KEY.fullmatch(key)):
        return None
    try:
        return date.fromisoformat(found[1]), found[2]
    except ValueError:
        return None


class Draws:
    """Numbers from a key alone. A hash is the same in every Python, which `random` is not."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._drawn = 0

    def below(self, limit: int) -> int:
        import hashlib  # Late: it loads OpenSSL, which the title screen can do without.

        self._drawn += 1
        digest = hashlib.sha256(f"{self._key} {self._drawn}".encode()).digest()
        return int.from_bytes(digest, "big") % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]
