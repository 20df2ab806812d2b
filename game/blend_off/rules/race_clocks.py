"""When a race is cut short, and how those without a final are then placed."""

from collections.abc import Iterator

from game.blend_off.rules.match import BlendMatch, Timer
from game.core.match import rank, ticks


class RaceClocks:
    def __init__(self, match: BlendMatch) -> None:
        self._match = match
        self._last_blend = ticks(match.timings.countdown)

    def timers(self) -> Iterator[Timer]:
        terms = self._match.terms
        yield self._last_blend + terms.ticks(terms.timings.race_stall), self._abandon
        actions = sorted(player.last_action for player in self._match.players if player.playing)
        if len(actions) > 1:
            yield actions[-2] + terms.ticks(terms.timings.race_idle), self._abandon

    def served(self) -> None:
        self._last_blend = self._match.tick

    def placed(self, place: int) -> None:
        self._match.deadline = self._match.after(self._match.timings.race_finish)

    def places(self) -> tuple[int, ...]:
        players = self._match.players
        return rank([(True, -p.place) if p.place else (False, len(p.filled)) for p in players])

    def _abandon(self) -> None:
        self._match.finish("idle", "The race stalled, so orders filled decide")
