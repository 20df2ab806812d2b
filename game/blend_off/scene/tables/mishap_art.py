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
        top, reach = ((46, 318), (30, 336), (44, 354))[self.frame]
        lip, slide = top + 38, 12 * self.frame
        foam = (
            f"M170 {top + 34}Q226 {top - 14} 284 {top - 8}Q{reach + 14} {top - 4} {reach + 12} "
            f"{lip}q-12-2-18-14q-2 16-14 20q-2-16-14-24q-6 14-20 14q2-14-8-22q-12 12-28 8"
            f"q4-8 0-14Q204 {top + 16} 170 {top + 34}Z"
        )
        spray = "".join(
            f'<path d="M0 0Q12-10 22-8A8 8 0 0 1 22 8Q12 10 0 0Z" '
            f'transform="translate({x} {y}) rotate({turn})"/>'
            for x, y, turn in ((236 + slide, top - 18, -30), (reach + 2, lip + 14, 60))
        )
        return (
            f'<svg viewBox="0 0 380 160"><path {_INKED} stroke-width="6" fill="#ff00ff" '
            f'd="M6 104Q110 104 170 {top + 34}Q226 {top - 10} 284 {top}Q{reach} {top} {reach} {lip}'
            f'Q290 {lip - 14} 288 {lip + 16}Q292 140 366 152H6"/>'
            f'<path fill="#aa00aa" d="M150 149Q220 136 250 {lip}Q270 {lip - 14} 286 {lip}'
            'Q276 132 330 149Z"/><path fill="#ff00ff" d="M0 108H12V149H0Z"/>'
            '<path fill="none" stroke="#ff88ff" stroke-width="8" stroke-linecap="round" '
            f'd="M{96 + slide} 126Q160 118 196 {top + 48}"/>'
            f'<g {_INKED} stroke-width="4" fill="{WHITE}"><path d="{foam}"/>{spray}</g></svg>'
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
