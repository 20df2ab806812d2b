"""The start of a race, and its finish."""

from collections.abc import Sequence

from game.blend_off.scene.race.close_up import CloseUp
from game.blend_off.scene.tables.ceremony import Ceremony
from game.core.text import tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD
from game.stage.moments.headline import Headline
from game.stage.motion.particles import Particles

_GO_SIZE, _GO_SECONDS = 300, 0.7


class RaceCeremony(Ceremony):
    """From the second word of the count, the lights are up. No word covers a pit."""

    close_up: CloseUp | None = None
    _in_rehearsal = False

    def go(self) -> Headline:
        y, calm = self.layout.count_level, self.fx.calm
        return Headline(
            tr("Blend!"), _GO_SECONDS, colour=GOLD, y=y, size=_GO_SIZE, dims=False, calm=calm
        )

    def crown(self, winners: Sequence[int]) -> None:
        super().crown(winners)
        if seats := [station.player.seat for station in self.stations if station.on_show]:
            self.close_up = CloseUp(seats, self.fx)
            # What was in the air belongs to the wide view.
            self.fx.particles = Particles(sparse=self.fx.calm)

    def update(self) -> None:
        super().update()
        if self.close_up:
            self.close_up.update()

    def warm(self, canvas: Canvas) -> None:
        super().warm(canvas)
        for station in self.stations:
            CloseUp([station.player.seat], self.fx).warm(canvas)

    def rehearse(self, canvas: Canvas, winners: Sequence[int]) -> None:
        """The close-up's poses are made in spare time, between the result and its start."""
        if not self._in_rehearsal:
            self._in_rehearsal = True
            seats = [self.stations[seat].player.seat for seat in winners]
            canvas.later(CloseUp(seats, self.fx).rehearse)

    def draw_over(self, canvas: Canvas) -> None:
        """The winner is named once they are through the tape."""
        if self.close_up is None or self.close_up.through:
            super().draw_over(canvas)

    def draw_shade(self, canvas: Canvas) -> None:
        if not self.is_set:
            super().draw_shade(canvas)
