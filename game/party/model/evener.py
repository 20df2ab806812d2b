"""Even it out: helps for those who are behind, and a fitting bot for someone alone.

Only places count, never margins, and a win takes back just what a loss gave. So a game thrown can
at best be won back, however badly it was lost.
"""

from collections.abc import Iterable, Mapping, Sequence

from game.core.game import Game
from game.core.setup import Kind
from game.party.model.scoring import POINTS
from game.storage.evening import Round

_STEPS_A_LOSS = 2
"""A last place is this many of a game's steps of help. A middle place is fewer."""
_MOST_BEHIND = 3
"""Losses past this are forgotten, so that helps ease off with the first wins."""


class Evener:
    """Guests are known by their ids."""

    def __init__(self, form: Mapping[int, float] | None = None, *, on: bool = False) -> None:
        self.on = on
        self.form = dict(form or {})
        """A match puts its first and its last 1 further apart, even while this is off."""
        self.form_before = dict(self.form)
        self.level_change = 0
        """How the last match moved the bots of someone alone: -1, 0 or 1."""

    def note(self, played: Round) -> None:
        self.form_before, self.level_change = dict(self.form), 0
        earned = [POINTS[place - 1] for place in played.result.places]
        spread = (POINTS[0] - POINTS[len(earned) - 1]) or 1
        newcomer = _best(self.form, played.guests)
        for guest, points in zip(played.guests, earned, strict=True):
            gain = (points - sum(earned) / len(earned)) / spread
            self.form[guest] = self.form.get(guest, newcomer) + gain
        floor = max(self.form[guest] for guest in played.guests) - _MOST_BEHIND
        self.form |= {guest: max(floor, self.form[guest]) for guest in played.guests}

    def note_alone(
        self, played: Round, person: int, bots: Sequence[Kind], levels: Sequence[Kind]
    ) -> list[Kind]:
        """The bots' next levels. Helps come only once they can get no weaker, and go first."""
        places, place = played.result.places, played.place_of(person)
        won, lost = place == 1 == places.count(1), place == max(places) > 1
        moved = [_shifted(levels, level, won - lost) for level in bots]
        if _steps(self.form, person, played.guests) or (lost and moved == list(bots)):
            self.note(played)
            return list(bots)
        self.form_before = dict(self.form)
        self.level_change = won - lost if moved != list(bots) else 0
        return moved

    def helps(self, game: Game, guest: int, table: Iterable[int]) -> tuple[str, ...]:
        ladder = ((), *game.help_steps)
        return ladder[min(_steps(self.form, guest, table), len(ladder) - 1)] if self.on else ()

    def trend(self, guest: int, table: Sequence[int]) -> int:
        """Above 0 if the last match left them further behind, and below 0 if less so."""
        return _steps(self.form, guest, table) - _steps(self.form_before, guest, table)


def _best(form: Mapping[int, float], table: Iterable[int]) -> float:
    return max((form[guest] for guest in table if guest in form), default=0)


def _steps(form: Mapping[int, float], guest: int, table: Iterable[int]) -> int:
    """How far behind the best at this table. Someone with no results yet is level with them."""
    best = _best(form, (guest, *table))
    # Without the nudge, exact halves would round by the last bit of their sums.
    return round(_STEPS_A_LOSS * (best - form.get(guest, best)) - 1e-6)


def _shifted(levels: Sequence[Kind], level: Kind, step: int) -> Kind:
    if level not in levels:
        return level
    return levels[max(0, min(len(levels) - 1, levels.index(level) + step))]
