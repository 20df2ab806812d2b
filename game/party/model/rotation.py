"""Who plays next, when there are more guests than seats."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from game.storage.evening import Round


def next_table(
    present: Sequence[int], seats: int, so_far: Sequence[Round], chance: random.Random
) -> tuple[int, ...]:
    """Games played differ by at most one, those who just waited come first, and opponents vary.

    Among equally good tables `chance` decides, so the order of joining counts for nothing.
    """
    if len(present) <= seats:
        return tuple(present)
    games = _games_played(present, so_far)
    # With two full tables, always seating those who waited would keep the same two for ever.
    rested = set(so_far[-1].waited) if so_far and len(present) < 2 * seats else set()
    met = Counter(frozenset(pair) for each in so_far for pair in combinations(each.guests, 2))

    def cost(table: tuple[int, ...]) -> tuple[int, int, int]:
        return (
            sum(games[guest] for guest in table),
            -len(rested.intersection(table)),
            sum(met[frozenset(pair)] ** 2 for pair in combinations(table, 2)),
        )

    tables = list(combinations(present, seats))
    chance.shuffle(tables)
    return min(tables, key=cost)


def _games_played(present: Sequence[int], so_far: Sequence[Round]) -> dict[int, int]:
    """A latecomer counts as level with whoever had played least, and so does not hog the table."""
    games: dict[int, int] = {}
    sittings = [({*each.guests, *each.waited}, each.guests) for each in so_far]
    for here, played in [*sittings, (set(present), ())]:
        level = min((count for guest, count in games.items() if guest in here), default=0)
        games = {guest: games.get(guest, level) + (guest in played) for guest in here}
    return games
