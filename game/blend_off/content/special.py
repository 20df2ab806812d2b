"""The shift of the day: its weekday's file in levels/specials, dealt from the date."""

from datetime import date

from msgspec import structs

from game.core.challenge import Challenge, read_challenge
from game.core.daily import Draws, special_key
from game.core.setup import MAX_SEED
from game.core.steps import Steps
from game.paths import LEVELS


def special(day: date) -> Steps[Challenge]:
    yield 0
    key = special_key(day, "blend-off")
    shift = read_challenge(sorted((LEVELS / "specials").glob("[1-7]-*.toml"))[day.weekday()])
    return structs.replace(shift, key=key, seed=Draws(key).below(MAX_SEED + 1))
