"""The drawings of a wave, its flood and a bang. Each moving one has a few frames."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.stage.draw.look import AMBER, GOLD, INK, WHITE

CREST_FRAMES = 3
SOOT = "#5d5266"
_RIPPLE = "q20-24 40-4t40 4"
_INKED = f'stroke="{INK}" stroke-linejoin="round" stroke-linecap="round"'


def _cloud(circles: Sequence[tuple[float, float, float]], fill: str) -> str:
    """Circles with one outline round them all."""
    return "".join(
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius + rim:.0f}" fill="{ink}"/>'
        for ink, rim in ((INK, 5), (fill, 0))
        for x, y, radius in circles
    )


def _juice(surface: str, shut: str, depths: str) -> str:
    """A body of it, with foam along its surface."""
    return (
        f'<path fill="#ff00ff" d="{surface}{shut}"/><path fill="#aa00aa" d="{depths}"/>'
        f'<g fill="none" {_INKED}><path stroke-width="17" d="{surface}"/>'
        f'<path stroke="{WHITE}" stroke-width="9" d="{surface}"/></g>'
    )


@dataclass(frozen=True)
class Crest:
    """A wave going right, which rears, curls and breaks. Its tail joins up with a `Flood`."""

    frame: int

    def svg(self) -> str:
        top, reach = ((52, 420), (36, 440), (50, 458))[self.frame]
        lip, slide = top + 50, 14 * self.frame
        surface = (
            f"M-80 132{_RIPPLE * 2}Q150 132 220 {top + 44}Q290 {top - 10} 364 {top}Q{reach} "
            f"{top + 6} {reach} {lip}Q380 {lip - 24} 372 {lip + 22}Q372 180 466 196"
        )
        depths = (
            f"M0 178q30-14 60 0t60 0Q260 178 318 {lip}Q346 {lip - 24} 376 {lip}Q364 180 466 200H0Z"
        )
        foam = (
            f"M226 {top + 38}Q292 {top - 16} 364 {top - 8}Q{reach + 14} {top} {reach + 10} {lip}"
            "q-14-2-20-16q-2 18-16 22q-2-18-16-26q-8 16-24 16q2-16-10-26q-14 14-32 10"
            f"q4-10 0-16Q264 {top + 18} 226 {top + 38}Z"
        )
        spray = "".join(
            f'<path d="M0 0Q12-10 22-8A8 8 0 0 1 22 8Q12 10 0 0Z" '
            f'transform="translate({x} {y}) rotate({turn})"/>'
            for x, y, turn in ((310 + slide, top - 16, -20), (reach - 6, lip + 18, 70))
        )
        return (
            f'<svg viewBox="0 0 480 200">{_juice(surface, "V200H-80Z", depths)}'
            '<path fill="none" stroke="#ff88ff" stroke-width="7" stroke-linecap="round" '
            f'd="M{110 + slide} 156Q200 146 256 {top + 56}"/>'
            f'<g {_INKED} stroke-width="4" fill="{WHITE}"><path d="{foam}"/>{spray}</g></svg>'
        )


@dataclass(frozen=True)
class Flood:
    """A length of what a wave leaves behind. It joins up with the next."""

    def svg(self) -> str:
        depths = "M0 68q30-14 60 0t60 0t60 0t60 0V90H0Z"
        return (
            f'<svg viewBox="0 0 240 90">{_juice(f"M-80 22{_RIPPLE * 5}", "V90H-80Z", depths)}'
            '<path stroke="#ff88ff" stroke-width="6" stroke-linecap="round" '
            'd="M30 46h44M150 50h30"/></svg>'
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
            star(140, GOLD, 6) + star(110, WHITE, 0),
            star(144, AMBER, 6)
            + _cloud([*ring(8, 56, 40), (150, 150, 50)], GOLD)
            + star(60, WHITE, 0),
            _cloud([*ring(10, 84, 44), (150, 150, 70)], "#8d8496")
            + star(70, AMBER, 5)
            + star(40, GOLD, 0),
            _cloud(ring(7, 62, 30), "#c9c4ce"),
        )[self.frame]
        return f'<svg viewBox="0 0 300 300">{body}</svg>'
