"""Days in a row on which a special was passed."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import count

from game.core.daily import day_and_box
from game.storage.history import Best


def days_passed(bests: Mapping[str, Best]) -> set[date]:
    """A star in either of a day's specials counts."""
    return {dated[0] for key, best in bests.items() if best.stars and (dated := day_and_box(key))}


def streak(passed: set[date], today: date) -> int:
    """One that reached yesterday is alive until today is over."""
    last = today if today in passed else today - timedelta(1)
    return next(days for days in count() if last - timedelta(days) not in passed)
