"""The place, painted into the backdrop so that it costs no frame time.

From the back: the sunset, a pier, a grandstand, the track, and the beach with its stalls.
"""

import random

from msgspec import Struct

from game.blend_off.scene.bar.decor import fade, glow, through
from game.blend_off.scene.orders.tickets import MEDALS
from game.blend_off.scene.race.layout import GRANDSTAND, PODIUM_FOOT, STEP_WIDTH, Pit, Track
from game.blend_off.scene.race.stall import emblem, stall
from game.core.setup import Colour
from game.stage.cast.ink import inside, line, oval, picture, placed, shape, tube
from game.stage.draw.look import (
    ALERT,
    BLEED,
    CREAM,
    FESTIVE,
    INK,
    PAPER,
    PINK,
    SEAT_COLOURS,
    WHITE,
    WIDTH,
    Point,
    box,
    light,
    mix,
    shade,
)
from game.stage.draw.pictures import markup

_HAZE, _DUSK, _TIMBER = "#9a4a96", "#7a3a84", "#a8684c"
_PLANK, _BEAM = 64, 30
_PLANKS = range(-768, WIDTH + 448, _PLANK)
_CHEQUER = 30
_BEFORE_THE_TAPE = 76
"""Where the chequers begin. A tape would be lost against them."""
_NUMERALS = {
    1: "M-9-9L2-17V17",
    2: "M-11-9Q-9-18 1-17T9-2L-11 17H12",
    3: "M-10-13Q-2-20 6-15T-1-1Q13-1 11 9T-11 13",
}
_SMALLEST_VIEW = 0.56
"""Any smaller, and it would end short of the screen's edge."""
_VIEW = 262
"""The height of the view, from the top of the screen to the track, at its own size."""


class Boardwalk(Struct, frozen=True, cache_hash=True):
    colours: tuple[Colour, ...]

    def svg(self) -> str:
        track = Track(len(self.colours))
        pits = [(Pit(track, seat), colour) for seat, colour in enumerate(self.colours)]
        size = track.far / _VIEW
        wide = max(size, _SMALLEST_VIEW)
        view = placed(-BLEED.w / 2, BLEED.y, inside(markup("backdrops/boardwalk")))
        layers = (
            placed(WIDTH / 2 - 60, track.far - _VIEW * wide, view, size=wide),
            placed(1080, 0, pier(round(1200 / size)), size=size),
            _bunting(),
            _grandstand(track.far),
            _railing(track.far),
            _beach(track),
            _deck(track),
            *(_lane(track, seat, colour) for seat, colour in enumerate(self.colours)),
            _lines(track),
            _podium(track),
            _fascia(track),
            *(stall(*pit) for pit in pits),
        )
        return picture(BLEED.w, BLEED.h, placed(-BLEED.x, -BLEED.y, *layers))


def _outline(*corners: Point) -> str:
    return f"{through(corners)}Z"


def _band(top: float, bottom: float) -> str:
    return f"M{BLEED.x} {top}H{BLEED.right}V{bottom}H{BLEED.x}Z"


def _fade(name: str, top: float, bottom: float, *colours: str) -> str:
    shades = ((n / (len(colours) - 1), colour, 1) for n, colour in enumerate(colours))
    return fade(name, (0, top), (0, bottom), *shades) + shape(_band(top, bottom), f"url(#{name})")


def _patch(track: Track, start: float, end: float, top: float, bottom: float) -> str:
    corners = (start, top), (end, top), (end, bottom), (start, bottom)
    return _outline(*(track.at(*corner) for corner in corners))


def pier(length: int) -> str:
    """With its big wheel. It is 210 high."""
    piles = "".join(f"M{x} 186v20" for x in range(16, length, 44))
    wheel = placed(60, 24, inside(markup("backdrops/wheel")), size=0.46)
    return wheel + shape(f"M0 176h{length}v12H0Z", "#8a4690") + line(piles, 6, "#8a4690")


def _bunting() -> str:
    parts = []
    for left in range(-280, int(BLEED.right), 560):
        parts.append(line(f"M{left} -10q280 44 560 0", 3, _DUSK))
        for flag in range(14):
            share = (flag + 0.5) / 14
            x, y = left + 560 * share, 88 * share * (1 - share) - 10
            parts.append(shape(f"M{x - 14} {y}h28l-14 26Z", FESTIVE[flag % 4], 2))
    return "".join(parts)


def _grandstand(far: int) -> str:
    """Its crowd is against the light, so that runners stand out in front of it."""
    chance, left, right, top = random.Random(2), int(BLEED.x), GRANDSTAND, max(-4, far - 220)
    parts = [shape(f"M{left} {top + 20}H{right - 30}V{far}H{left}Z", mix(_HAZE, INK, 0.4))]
    for row, y in enumerate(range(top + 58, far - 30, 36)):
        haze = 0.66 - 0.08 * row
        for x in range(left + 20 * (row % 2), right - 40, 40):
            shirt = mix(chance.choice(FESTIVE), _HAZE, haze)
            skin = mix(chance.choice(("#ffd0a0", "#d8905c", "#8a5038")), _HAZE, haze)
            if chance.random() < 0.5:
                parts.append(line(f"M{x - 12} {y + 18}l-7-26M{x + 12} {y + 18}l7-26", 7, skin))
            parts += (
                oval(x, y + 30, 17, 20, shirt),
                oval(x, y + chance.randint(-3, 3), 12, 13, skin),
            )
    parts.append(tube(f"M{right - 30} {top + 20}V{far}", 8, mix(CREAM, _HAZE, 0.3), 3))
    for number, x in enumerate(range(right, left, -54)):
        stripe = f"M{x - 24} {top - 14}h-54l24 40q27 26 54 0Z"
        parts.append(shape(stripe, mix(CREAM if number % 2 else PINK, _HAZE, 0.12), 3))
    return "".join(parts)


def _railing(far: int) -> str:
    posts = "".join(f"M{x} {far - 22}V{far}" for x in range(int(BLEED.x), int(BLEED.right), 76))
    cloths = (
        shape(f"M{x} {far - 24}h-54v26h54Z", mix(CREAM if n % 2 else PINK, _HAZE, 0.25), 3)
        for n, x in enumerate(range(GRANDSTAND - 20, int(BLEED.x), -54))
    )
    return line(f"{posts}M{BLEED.x} {far - 22}H{BLEED.right}", 6, _DUSK) + "".join(cloths)


def _deck(track: Track) -> str:
    chance, far, near = random.Random(3), track.far, track.near
    tones = (
        shape(_patch(track, x, x + _PLANK, far, near), chance.choice((INK, WHITE)), opacity=0.04)
        for x in _PLANKS
        if chance.random() < 0.6
    )
    ends = [(x, chance.randint(far + 30, near - 20)) for x in (*_PLANKS, *_PLANKS)]
    joints = "".join(_patch(track, x, x + _PLANK, y, y + 3) for x, y in ends)
    nails = "".join(f"M{track.at(x + 18, y)[0]} {y - 8}h.1m28 0h.1" for x, y in ends)
    posts = (_patch(track, x, x + 9, far, far + 26) for x in range(-380, WIDTH + 448, 80))
    railing = "".join(posts) + _band(far + 26, far + 33)
    return (
        _fade("deck", far, near, "#f7bf90", "#e5a374", "#d48c66")
        + "".join(tones)
        + glow(900, far + 130, 620, 130, "#fff0b0", 0.5)
        + shape(joints, _TIMBER, opacity=0.3)
        + line(nails, 4, "#b8775f")
        + shape(railing, "#5a2a68", opacity=0.16)
        + line(f"M{BLEED.x} {far}H{BLEED.right}", 5)
    )


def _lane(track: Track, seat: int, colour: Colour) -> str:
    top, bottom, paint = track.edge(seat) + 2, track.edge(seat + 1), SEAT_COLOURS[colour]
    wide = min(track.build.stature, track.build.depth * 2)
    middle = track.at(track.start - wide * 0.42, (top + bottom) / 2)
    return (
        shape(_patch(track, -768, track.start, top, bottom), light(paint), opacity=0.9)
        + oval(*middle, wide * 0.27, wide * 0.2, CREAM)
        + emblem(colour, middle, wide * 0.38, 0.74, 1)
    )


def _lines(track: Track) -> str:
    far, near, start = track.far + 2, track.near, track.start
    rows, finish = round((near - far) / 30), track.tape - _BEFORE_THE_TAPE
    deep = (near - far) / rows
    dark = "".join(
        _patch(track, x, x + _CHEQUER, far + deep * row, far + deep * (row + 1))
        for row in range(rows)
        for x in range(finish + _CHEQUER * (row % 2), finish + 3 * _CHEQUER, 2 * _CHEQUER)
    )
    seams = "".join(_patch(track, x, x + 3, far, near) for x in _PLANKS)
    lanes = "".join(
        f"M{BLEED.x} {y}H{track.at(finish, y)[0]}" for y in map(track.edge, range(1, track.racers))
    )
    return (
        shape(seams, _TIMBER, opacity=0.26)
        + line(lanes, 6, "#fff0dc")
        + shape(_patch(track, start - 8, start + 8, far, near), PAPER)
        + shape(_patch(track, finish, finish + 3 * _CHEQUER, far, near), PAPER)
        + shape(dark, mix(INK, _TIMBER, 0.25))
    )


def _podium(track: Track) -> str:
    """Three steps in their medals' colours, on a red carpet."""
    half, foot = STEP_WIDTH / 2, PODIUM_FOOT
    carpet = _patch(track, track.tape + 14, WIDTH + 448, track.far + 3, track.near)
    left = track.spot(2).feet[0] - half
    parts = [
        shape(carpet, "#b8487a"),
        glow(track.spot(1).feet[0], 320, 240, 190, "#ffe9c0", 0.55),
        shape(f"M{left - 10} {foot}h{3 * STEP_WIDTH + 20}v18H{left - 10}Z", "#8a5052", 5),
    ]
    for place in (2, 3, 1):
        (x, y), paint = track.spot(place).feet, MEDALS[place]
        parts += (
            shape(f"M{x - half} {y + 10}h{STEP_WIDTH}V{foot}H{x - half}Z", paint, 5),
            shape(f"M{x - half} {y + 10}l8-26h{STEP_WIDTH - 16}l8 26Z", light(paint), 5),
            placed(x, (y + 10 + foot) / 2, line(_NUMERALS[place], 8), size=(foot - y) / 72),
        )
    return "".join(parts)


def _fascia(track: Track) -> str:
    near = track.near
    bolts = "".join(f"M{x} {near + _BEAM / 2}h.1" for x in range(int(BLEED.x), 2240, _PLANK))
    return (
        shape(_band(near, near + _BEAM + 26), "#d9956a", opacity=0.55)
        + shape(_band(near, near + _BEAM), _TIMBER, 5)
        + line(bolts, 6, shade(_TIMBER))
        + line(f"M{BLEED.x} {near - 2}H{BLEED.right}", 4, "#ffd6a0")
    )


def _beach(track: Track) -> str:
    chance, top = random.Random(4), track.near

    def anywhere() -> str:
        return f"M{chance.randint(-320, 2240)} {chance.randint(top + 60, 1140)}"

    ripples = "".join(f"{anywhere()}q18-8 36 0t36 0" for _ in range(60))
    grains = "".join(f"{anywhere()}h.1" for _ in range(260))
    shore = f"M{BLEED.x} 1052" + "q80-22 160-4t160 4" * 8 + f"V{BLEED.bottom}H{BLEED.x}Z"
    toys = (_STARFISH, _SHELL, _BALL, _CRAB)
    pits = [Pit(track, seat) for seat in range(track.racers)]
    taken = [pit.area for pit in pits]
    scattered = ((x, 790 + x * 7 % 170) for x in range(-270, 2200, 160))
    spots = [at for at in scattered if box(at, 76, 76).collidelist(taken) < 0]
    return (
        _fade("sand", top, BLEED.bottom, "#ffe2a6", "#ffd99a", "#f6c388")
        + line(ripples, 4, "#f0bd80")
        + line(grains, 5, "#dfa56c")
        + placed(0, -20, shape(shore, "#e8b07e"))
        + placed(0, -8, shape(shore, WHITE))
        + shape(shore, "#6fcfd0")
        + "".join(placed(x, y, toys[n % len(toys)], size=1.2) for n, (x, y) in enumerate(spots))
    )


_STARFISH = shape("M0-26L8-9 27-8 13 6 17 24 0 14-17 24-13 6-27-8-8-9Z", "#ff8468", 4) + line(
    "M0 0h.1M0-12h.1M12-3h.1M-12-3h.1M7 11h.1M-7 11h.1", 4, CREAM
)
_SHELL = shape("M-8 20L-26-4Q-22-24 0-24T26-4L8 20Z", "#ffc4d0", 4) + line(
    "M0 18V-20M-4 18L-14-16M4 18L14-16", 3, "#d9819c"
)
_BALL = (
    oval(0, 0, 25, 25, PAPER)
    + shape("M0-25A25 25 0 0 0 0 25Q-18 0 0-25Z", PINK)
    + shape("M0-25A25 25 0 0 1 0 25Q18 0 0-25Z", "#5fd0c8")
    + oval(0, 0, 25, 25, "none", 4)
)
_CRAB = (
    line("M-16 10l-14 10M16 10l14 10M-18 2l-12-10M18 2l12-10M-7-8v-8M7-8v-8", 4)
    + "".join(oval(x, -14, 9, 8, ALERT, 3.5) for x in (-32, 32))
    + oval(0, 4, 22, 14, ALERT, 4)
    + "".join(oval(x, -18, 5, 5, WHITE, 3) for x in (-7, 7))
    + line("M-6 5q6 6 12 0", 3)
)
