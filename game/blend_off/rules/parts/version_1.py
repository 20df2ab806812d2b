"""Where version 1 of the rules differs. Its recordings and saves are played with these parts."""

from game.blend_off.rules.parts import house_clocks, race_clocks, tiebreak
from game.blend_off.rules.seat_state import SeatState
from game.core.match import rank


class HouseClocks(house_clocks.HouseClocks):
    def filled(self, player: SeatState, side: int) -> None:
        """Only a blend puts off an expiry."""


class Tiebreak(tiebreak.Tiebreak):
    def _timed(self) -> bool:
        """Even under the strict rulebook."""
        return True


class RaceClocks(race_clocks.RaceClocks):
    def filled(self, player: SeatState, side: int) -> None:
        """Only a blend is progress."""

    def _idle_from(self) -> int | None:
        """A race is idle as soon as all but one racer are."""
        actions = sorted(player.last_action for player in self._match.players if player.playing)
        return actions[-2] if len(actions) > 1 else None

    def placed(self, place: int) -> None:
        """Every placing starts the clock afresh."""
        super().placed(1)

    def places(self) -> tuple[int, ...]:
        """Any final beats having none."""
        players = self._match.players
        return rank([(True, -p.place) if p.place else (False, len(p.filled)) for p in players])
