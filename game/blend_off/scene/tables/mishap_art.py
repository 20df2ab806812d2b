"""The drawings of a wave, its flood and a bang. Each moving one has a few frames."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.stage.draw.look import AMBER, GOLD, INK, WHITE

CREST_FRAMES, BANG_FRAMES = 3, 4
SOOT = "#5d5266"
_INKED = f'stroke="{INK}" stroke-linejoin="round" stroke-linecap="round"'


def _cloud(circles: Sequence[tuple[float, float, float]], fill: str) -> str:
    """Circles with one outline round them all."""
    return "".join(
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius + rim:.0f}" fill="{ink}"/>'
        for ink, rim in ((INK, 5), (fill, 0))
        for x, y, radius in circles
    )


@dataclass(frozen=True)
class Crest:
    """A wave going right, which rears, curls and breaks."""

    frame: int

    def svg(self) -> str:
        top, lip = ((50, 84), (30, 112), (62, 160))[self.frame]
        reach = 330 + 12 * self.frame
        foam = [
            (176 + (reach - 176) * n / 6, top + 40 * (1 - n / 2.5) ** 2 * (n < 3)
             + (lip - top) * max(0, n - 3) ** 2 / 9, 15 + 6 * ((n + self.frame) % 2))
            for n in range(7)
        ]  # fmt: skip
        spray = [(200 + 53 * n, 14 + (n + self.frame) % 3 * 9, 6) for n in (0, 3)]
        wash = [(230 + 30 * n, 232 - (n + self.frame) % 2 * 8, 15) for n in range(5)]
        froth, slide = _cloud([*foam, *spray, *wash], WHITE), 12 * self.frame
        return (
            f'<svg viewBox="0 0 380 260"><path {_INKED} stroke-width="7" fill="#ff00ff" '
            f'd="M8 236Q90 226 140 140Q190 {top - 8} 276 {top}Q{reach + 10} {top + 8} {reach} {lip}'
            f"Q310 {lip - 24} 290 {lip + 6}Q270 190 350 232Q300 262 240 246Q190 262 140 246"
            'Q70 258 8 236Z"/>'
            f'<path fill="#aa00aa" d="M130 238Q200 220 226 160Q250 {lip - 10} 290 {lip - 4}'
            'Q250 190 310 234Q220 246 130 238Z"/><path fill="none" stroke="#ff88ff" '
            f'stroke-width="10" stroke-linecap="round" d="M{84 + slide} 222Q146 190 170 140'
            f'M{170 - slide} 222Q194 196 206 164"/>{froth}</svg>'
        )


@dataclass(frozen=True)
class Flood:
    """A length of what a wave leaves behind. It joins up with the next."""

    def svg(self) -> str:
        surface = "M-80 22" + "q20-24 40-4t40 4" * 5
        return (
            f'<svg viewBox="0 0 240 90"><path fill="#ff00ff" d="{surface}V90H-80Z"/>'
            '<path fill="#aa00aa" d="M0 68q30-14 60 0t60 0t60 0t60 0V90H0Z"/>'
            f'<g fill="none" {_INKED}><path stroke-width="17" d="{surface}"/>'
            f'<path stroke="{WHITE}" stroke-width="9" d="{surface}"/>'
            '<path stroke="#ff88ff" stroke-width="6" d="M30 46h44M150 50h30"/></g></svg>'
        )


@dataclass(frozen=True)
class Holler:
    """The sound of a call, on its way to the right or to the left."""

    way: int

    def svg(self) -> str:
        arcs = "M20 70Q40 100 20 130M52 42Q90 100 52 158M86 14Q142 100 86 186"
        strokes = "".join(
            f'<path d="{arcs}" stroke="{ink}" stroke-width="{width}"/>'
            for ink, width in ((INK, 24), (GOLD, 13))
        )
        turn = f"translate({65 - 65 * self.way} 0) scale({self.way} 1)"
        return (
            f'<svg viewBox="0 0 130 200"><g fill="none" stroke-linecap="round" transform="{turn}">'
            f"{strokes}</g></svg>"
        )


@dataclass(frozen=True)
class Bang:
    """A flash, a fireball, a ball of smoke, and the last of that."""

    frame: int

    def svg(self) -> str:
        def ring(count: int, reach: float, radius: float) -> list[tuple[float, float, float]]:
            turns = ((n, math.tau * n / count + self.frame) for n in range(count))
            return [
                (150 + reach * math.cos(a), 150 + reach * math.sin(a), radius * (1 - n % 2 / 4))
                for n, a in turns
            ]

        def star(reach: float, fill: str, stroke: int) -> str:
            tips, dips = ring(18, reach, 0), ring(18, reach / 2, 0)
            points = " ".join(
                "{:.0f},{:.0f}".format(*(dips if n % 2 else tips)[n]) for n in range(18)
            )
            return f'<polygon points="{points}" fill="{fill}" {_INKED} stroke-width="{stroke}"/>'

        body = (
            star(110, GOLD, 6) + star(66, WHITE, 0),
            star(144, AMBER, 6)
            + _cloud([*ring(8, 56, 40), (150, 150, 50)], GOLD)
            + star(60, WHITE, 0),
            _cloud([*ring(10, 84, 44), (150, 150, 70)], "#8d8496")
            + star(70, AMBER, 5)
            + star(40, GOLD, 0),
            _cloud(ring(8, 116, 24), "#c9c4ce"),
        )[self.frame]
        return f'<svg viewBox="0 0 300 300">{body}</svg>'
