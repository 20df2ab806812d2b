"""The start of a race, and its finish."""

import math
from collections.abc import Sequence

from game.blend_off.scene.race.close_up import CloseUp
from game.blend_off.scene.tables.ceremony import Ceremony
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, SKY
from game.stage.moments.headline import Headline
from game.stage.motion.particles import Particles

_SKY_LETTERS, _GO_SECONDS = 170, 0.7


class RaceCeremony(Ceremony):
    """From the second word of the count, the hurdles are lit and clear, to be read."""

    close_up: CloseUp | None = None

    def _in_the_sky(self, words: Words, seconds: float, colour: str) -> Headline:
        y, calm = self.layout.shout[1] - 22, self.fx.calm
        return Headline(
            words, seconds, colour=colour, y=y, size=_SKY_LETTERS, dims=False, calm=calm
        )

    def counting(self, line: str) -> Headline:
        if line == "set":
            return self._in_the_sky(tr("Set..."), math.inf, SKY)
        return super().counting(line)

    def go(self) -> Headline:
        return self._in_the_sky(tr("Blend!"), _GO_SECONDS, GOLD)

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

    def draw_over(self, canvas: Canvas) -> None:
        """The winner is named once they are through the tape."""
        if self.close_up is None or self.close_up.through:
            super().draw_over(canvas)

    def draw_shade(self, canvas: Canvas) -> None:
        if not self.is_set:
            super().draw_shade(canvas)
