"""When a race is cut short, and how those without a final are then placed."""

from collections.abc import Iterator

from game.blend_off.rules.match import BlendMatch, Timer
from game.blend_off.rules.parts.progress import Progress
from game.blend_off.rules.seat_state import SeatState
from game.core.match import ticks


class RaceClocks:
    def __init__(self, match: BlendMatch) -> None:
        self._match = match
        self._progress = Progress(match)
        self._last_progress = ticks(match.timings.countdown)

    def timers(self) -> Iterator[Timer]:
        terms = self._match.terms
        yield self._last_progress + terms.ticks(terms.timings.race_stall), self._abandon
        if (idle_from := self._idle_from()) is not None:
            yield idle_from + terms.ticks(terms.timings.race_idle), self._abandon

    def _idle_from(self) -> int | None:
        return max(player.last_action for player in self._match.players)

    def filled(self, player: SeatState, side: int) -> None:
        """Fruit has gone into a blender."""
        if self._progress.made(player, side):
            self._last_progress = self._match.tick

    def served(self, player: SeatState) -> None:
        self._progress.forget(player.seat)
        self._last_progress = self._match.tick

    def placed(self, place: int) -> None:
        if place == 1:
            self._match.deadline = self._match.after(self._match.timings.race_finish)

    def places(self) -> tuple[int, ...]:
        """A final is its place. The unplaced fill those that are left, by orders done."""
        players = self._match.players
        taken = {player.place for player in players}
        left = [place for place in range(1, len(players) + 1) if place not in taken]
        done = [len(player.filled) for player in players if not player.place]
        return tuple(
            player.place or left[sum(orders > len(player.filled) for orders in done)]
            for player in players
        )

    def _abandon(self) -> None:
        self._match.finish("idle", "race-stalled")
