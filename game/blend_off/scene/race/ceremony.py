"""The start of a race, and its finish."""

import math
from collections.abc import Sequence

from game.blend_off.scene.moments.ceremony import Ceremony
from game.blend_off.scene.race.close_up import CloseUp
from game.core.text import tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD
from game.stage.moments.headline import Headline
from game.stage.motion.particles import Particles

_GO_SIZE, _GO_SECONDS = 300, 0.7
_END_SIZE, _SKY = 180, 96


class RaceCeremony(Ceremony):
    """No word of the count covers a runner or a stall."""

    close_up: CloseUp | None = None
    _in_rehearsal = False

    def go(self) -> Headline:
        y, calm = self.layout.count_level, self.fx.calm
        return Headline(
            tr("Blend!"), _GO_SECONDS, colour=GOLD, y=y, size=_GO_SIZE, dims=False, calm=calm
        )

    def _ending(self, line: str) -> Headline:
        """In the sky, since a runner may be anywhere on the track."""
        usual, calm = super()._ending(line), self.fx.calm
        return Headline(usual.words, usual.seconds, y=_SKY, size=_END_SIZE, dims=False, calm=calm)

    def crown(self, winners: Sequence[int]) -> None:
        super().crown(winners)
        if any(station.on_show for station in self.stations):
            self.close_up = self._close_up(winners)
            # What was in the air belongs to the wide view.
            self.fx.particles = Particles(sparse=self.fx.calm)
            self._confetti = Particles(sparse=self.fx.calm)

    def _close_up(self, winners: Sequence[int]) -> CloseUp:
        """Joint winners fill the picture by themselves."""
        field = sorted(
            self.stations, key=lambda s: (s.state.place or math.inf, -len(s.state.filled))
        )
        rivals = [station.player.seat for station in field if station.index not in winners]
        seats = [self.stations[seat].player.seat for seat in winners]
        return CloseUp(seats, rivals if len(seats) == 1 else (), self.fx)

    def update(self) -> None:
        super().update()
        if self.close_up:
            self.close_up.update()

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        for station in self.stations:
            seat = station.player.seat
            CloseUp([seat], (seat, seat), self.fx).warm(canvas)

    def rehearse(self, canvas: Canvas, winners: Sequence[int]) -> None:
        """The close-up's poses are made in spare time, between the result and its start."""
        if not self._in_rehearsal:
            self._in_rehearsal = True
            canvas.later(self._close_up(winners).rehearse)

    def draw_over(self, canvas: Canvas) -> None:
        """The winner is named once they are through the tape."""
        if self.close_up is None or self.close_up.through:
            super().draw_over(canvas)

    def draw_shade(self, canvas: Canvas) -> None:
        """The lights stay up."""
