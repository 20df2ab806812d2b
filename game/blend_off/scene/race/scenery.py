"""The place, painted into the backdrop so that it costs no frame time.

From the back: the sunset, a grandstand, the track with its finishing arch, the shade under the
boardwalk, and the beach with a towel and a tray for each racer.
"""

import math
import random

from msgspec import Struct

from game.blend_off.scene.dice.tray import cloth
from game.blend_off.scene.race.layout import FAR, GRANDSTAND, SAND, START, TAPE, Pit, Track
from game.blend_off.scene.tables.decor import fade, glow, through
from game.core.setup import Colour
from game.stage.cast.ink import inside, line, oval, picture, placed, shape, tube
from game.stage.draw.look import (
    ALERT,
    BLEED,
    CREAM,
    FESTIVE,
    GOLD,
    INK,
    PAPER,
    PINK,
    SEAT_COLOURS,
    WHITE,
    WIDTH,
    Point,
    mix,
    seat_shape,
    shade,
)
from game.stage.draw.pictures import extent, markup

_HAZE, _NIGHT, _TIMBER = "#9a4a96", "#24142f", "#6b3f4c"
_PLANK, _BEAM = 64, 34
_PLANKS = range(-900, WIDTH + 900, _PLANK)
_CHEQUER = 40


class Boardwalk(Struct, frozen=True, cache_hash=True):
    colours: tuple[Colour, ...]

    def svg(self) -> str:
        track = Track(len(self.colours))
        pits = [(Pit(track, seat), colour) for seat, colour in enumerate(self.colours)]
        layers = (
            _grandstand(),
            _railing(),
            _deck(track),
            *(_lane(track, seat, colour) for seat, colour in enumerate(self.colours)),
            _lines(track),
            _underneath(track),
            _beach(),
            *(_lamplight(*pit) for pit in pits),
            _arch(track),
            *(_towel(*pit) + _tray(*pit) for pit in pits),
        )
        view = inside(markup("backdrops/boardwalk"))
        return picture(BLEED.w, BLEED.h, view, placed(-BLEED.x, -BLEED.y, *layers))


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


def _mark(colour: Colour, at: Point, width: float, flatness: float, opacity: float) -> str:
    """A seat's shape, lying flat."""
    art = seat_shape(colour)
    size = width / extent(art)[0]
    return (
        f'<g opacity="{opacity}" transform="translate({at[0] - width / 2} '
        f'{at[1] - width * flatness / 2}) scale({size} {size * flatness})">'
        f"{inside(markup(art))}</g>"
    )


def _grandstand() -> str:
    """Its crowd is against the light, so that runners stand out in front of it."""
    chance, (left, top, _, _), right = random.Random(2), GRANDSTAND, GRANDSTAND.right
    parts = [shape(f"M{left} {top + 30}H{right - 30}V{FAR}H{left}Z", mix(_HAZE, INK, 0.55))]
    for row in range(3):
        y, haze = top + 78 + 36 * row, 0.72 - 0.1 * row
        for x in range(int(left) + 20 * (row % 2), int(right) - 40, 40):
            shirt = mix(chance.choice(FESTIVE), _HAZE, haze)
            skin = mix(chance.choice(("#ffd0a0", "#d8905c", "#8a5038")), _HAZE, haze)
            if chance.random() < 0.5:
                parts.append(line(f"M{x - 12} {y + 18}l-7-26M{x + 12} {y + 18}l7-26", 7, skin))
            parts += (
                oval(x, y + 30, 17, 20, shirt),
                oval(x, y + chance.randint(-3, 3), 12, 13, skin),
            )
    parts.append(tube(f"M{right - 30} {top + 30}V{FAR}", 8, mix(CREAM, _HAZE, 0.3), 3))
    for number, x in enumerate(range(int(right), int(left), -54)):
        stripe = f"M{x - 24} {top - 14}h-54l24 50q27 30 54 0Z"
        parts.append(shape(stripe, mix(CREAM if number % 2 else PINK, _HAZE, 0.12), 3))
    return "".join(parts)


def _railing() -> str:
    posts = "".join(f"M{x} {FAR - 34}V{FAR}" for x in range(int(BLEED.x), int(BLEED.right), 76))
    rails = "".join(f"M{BLEED.x} {FAR - up}H{BLEED.right}" for up in (34, 17))
    cloths = (
        shape(f"M{x} {FAR - 36}h-54v38h54Z", mix(CREAM if n % 2 else PINK, _HAZE, 0.25), 3)
        for n, x in enumerate(range(int(GRANDSTAND.right) - 20, int(BLEED.x), -54))
    )
    return line(posts, 8, "#7a3a84") + line(rails, 5, "#7a3a84") + "".join(cloths)


def _deck(track: Track) -> str:
    chance, near = random.Random(3), track.near
    tones = (
        shape(_patch(track, x, x + _PLANK, FAR, near), chance.choice((INK, WHITE)), opacity=0.045)
        for x in _PLANKS
        if chance.random() < 0.6
    )
    glare = (
        shape(_patch(track, 960 - half, 960 + half, FAR, near), "#fff0b0", opacity=0.09)
        for half in (130, 250, 420)
    )
    return (
        _fade("deck", FAR, near, "#ffcf9c", "#eaa878", "#cc8262")
        + "".join((*tones, *glare))
        + shape(_shadows(track), "#5a2a68", opacity=0.2)
        + line(f"M{BLEED.x} {FAR}H{BLEED.right}", 5)
    )


def _shadows(track: Track) -> str:
    """The low sun lays that of the railing across the first lane."""
    posts = (_patch(track, x, x + 12, FAR, FAR + 30) for x in range(-880, WIDTH + 900, 108))
    return "".join(posts) + _band(FAR + 30, FAR + 37) + _band(FAR + 14, FAR + 19)


def _lane(track: Track, seat: int, colour: Colour) -> str:
    top, bottom, paint = track.level(seat), track.level(seat + 1), SEAT_COLOURS[colour]
    middle = track.at(START - 170, (top + bottom) / 2)
    return (
        shape(_patch(track, -900, START, top, bottom), paint, opacity=0.88)
        + oval(*middle, 54, 29, CREAM)
        + _mark(colour, middle, 76, 0.56, 1)
    )


def _lines(track: Track) -> str:
    levels = [track.level(lane) for lane in range(1, track.racers)]
    rows = [track.level(track.racers * row / 12) for row in range(13)]
    dark = "".join(
        _patch(track, x, x + _CHEQUER, rows[row], rows[row + 1])
        for row in range(12)
        for x in range(TAPE - _CHEQUER * (2 - row % 2), TAPE + _CHEQUER, 2 * _CHEQUER)
    )
    seams = "".join(_patch(track, x, x + 3, FAR, track.near) for x in _PLANKS)
    return (
        shape(seams, _TIMBER, opacity=0.26)
        + line("".join(f"M{BLEED.x} {y}H{BLEED.right}" for y in levels), 5, "#fff0dc")
        + shape(_patch(track, START - 8, START + 8, FAR + 2, track.near), PAPER)
        + shape(_patch(track, TAPE - 2 * _CHEQUER, TAPE + _CHEQUER, FAR + 2, track.near), PAPER)
        + shape(dark, INK)
    )


def arch_feet(track: Track) -> tuple[Point, Point]:
    return track.at(TAPE - 20, FAR), track.at(TAPE + 70, track.near - 4)


def _post(foot: Point, top: float, width: float) -> str:
    (x, y), half = foot, width / 2
    body = f"M{x - half} {top}h{width}V{y}q{-half} {half * 0.7} {-width} 0Z"
    stripes = "".join(
        f"M{x - half} {level}l{width} {-half}v{-width * 0.8}l{-width} {half}Z"
        for level in range(int(y - 6), int(top + width * 1.3), -int(width * 1.6))
    )
    shadow = shape(f"M{x + half * 0.3} {top}H{x + half}V{y}H{x + half * 0.3}Z", INK, opacity=0.18)
    return shape(body, PAPER) + shape(stripes, ALERT) + shadow + line(body, 5)


def _arch(track: Track) -> str:
    """A chequered banner, bowed over all the lanes, with balloons along its top."""
    far, near = arch_feet(track)

    def point(across: float, down: float) -> Point:
        x = far[0] - 26 + (near[0] - far[0] + 66) * across
        return x, 62 + 70 * across - 50 * math.sin(math.pi * across) + down * (72 + 44 * across)

    def cells(left: int, top: int, wide: int, deep: int) -> str:
        upper = (point((left + n) / 10, top / 3) for n in range(wide + 1))
        lower = (point((left + wide - n) / 10, (top + deep) / 3) for n in range(wide + 1))
        return _outline(*upper, *lower)

    def balloon(number: int) -> str:
        (x, y), size = point(number / 9, -0.17), 19 + number * 1.3
        paint = FESTIVE[number % 4]
        glint = oval(x - size * 0.3, y - size * 0.4, size * 0.2, size * 0.28, WHITE, opacity=0.7)
        return oval(x, y, size, size * 1.1, paint, 4) + glint

    dark = "".join(cells(x, y, 1, 1) for x in range(10) for y in range(x % 2, 3, 2))
    return (
        _post(far, 90, 30)
        + _post(near, 180, 46)
        + shape(cells(0, 0, 10, 3), PAPER, 7)
        + shape(dark, INK)
        + "".join(map(balloon, range(10)))
    )


def _underneath(track: Track) -> str:
    near = track.near
    between = [Pit(track, seat).area.x - 10 for seat in range(track.racers)]
    piles = [*between, Pit(track, track.racers - 1).area.right + 10]
    bolts = "".join(f"M{x} {near + _BEAM / 2}h.1" for x in range(int(BLEED.x), 2240, _PLANK))
    return (
        _fade("shade", near, SAND + 20, _NIGHT, "#33204a", "#472c5c")
        + "".join(
            line(f"M{x} {near + 20}V{SAND + 10}", 26, mix(_TIMBER, _NIGHT, 0.55))
            + line(f"M{x - 6} {near + 20}V{SAND + 10}", 4, mix(_TIMBER, _NIGHT, 0.2))
            for x in piles
        )
        + shape(_band(near, near + _BEAM), _TIMBER, 5)
        + line(bolts, 6, shade(_TIMBER))
        + line(f"M{BLEED.x} {near - 2}H{BLEED.right}", 4, "#ffd6a0")
    )


def _beach() -> str:
    chance = random.Random(4)
    dunes = f"M{BLEED.x} {SAND + 14}" + "q80-20 160-6t160 6" * 8 + f"V{SAND + 30}H{BLEED.x}Z"
    grains = "".join(
        f"M{chance.randint(-320, 2240)} {chance.randint(SAND + 24, 1140)}h{chance.randint(1, 14)}"
        for _ in range(170)
    )
    return (
        shape(dunes, "#8d5c7c")
        + _fade("sand", SAND + 20, BLEED.bottom, "#8d5c7c", "#d39a86", "#eab48e")
        + line(grains, 4, "#a8707c")
    )


def _lamplight(pit: Pit, colour: Colour) -> str:
    area = pit.area
    return glow(area.centerx, SAND - 10, area.w * 0.56, 170, SEAT_COLOURS[colour], 0.3)


def _towel(pit: Pit, colour: Colour) -> str:
    area, paint = pit.area, mix(SEAT_COLOURS[colour], INK, 0.45)
    left, right, top, bottom = max(area.x + 4, pit.tray.x - 74), area.right - 8, 936, 1074

    def strip(start: float, end: float) -> str:
        return _outline((start + 10, top), (end + 10, top), (end - 6, bottom), (start - 6, bottom))

    stripes = strip(left + 10, left + 22) + strip(right - 22, right - 10)
    return shape(strip(left, right), paint, 4) + shape(stripes, CREAM, opacity=0.7)


def _tray(pit: Pit, colour: Colour) -> str:
    """A wooden box, seen from in front and above."""
    tray, felt = pit.tray, cloth(colour)

    def opening(inset: float, drop: float) -> str:
        top, bottom = tray.y + inset * 0.8 + drop + 6, tray.bottom - 14 - inset * 0.7
        back = inset + 18 - drop * 0.1
        return _outline(
            (tray.x + back, top),
            (tray.right - back, top),
            (tray.right - inset, bottom),
            (tray.x + inset, bottom),
        )

    front = f"M{tray.x} {tray.bottom - 14}h{tray.w}l-4 24h{8 - tray.w}Z"
    corners = f"M{tray.x + 16} {tray.bottom - 2}h.1M{tray.right - 16} {tray.bottom - 2}h.1"
    return (
        shape(f"M{tray.x + 2} {tray.bottom}h{tray.w - 4}l8 20h{-tray.w - 12}Z", INK, opacity=0.3)
        + shape(front, "#a85f32", 5)
        + line(corners, 9, GOLD)
        + shape(opening(0, 0), "#eaa964", 5)
        + shape(opening(13, 0), "#74402e", 4)
        + shape(opening(15, 17), felt)
        + _mark(colour, (tray.centerx, tray.centery + 4), 92, 0.7, 0.22)
    )
