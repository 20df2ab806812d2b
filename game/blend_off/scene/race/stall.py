"""A racer's stall, as part of the backdrop: an awning, a plank wall, a counter and a tray."""

from game.blend_off.scene.bar.decor import glow, through
from game.blend_off.scene.dice.tray import cloth
from game.blend_off.scene.race.layout import Pit
from game.core.setup import Colour
from game.stage.cast.ink import inside, line, shape, tube
from game.stage.draw.look import BLEED, CREAM, GOLD, INK, SEAT_COLOURS, Point, mix, seat_shape
from game.stage.draw.pictures import extent, markup

_COUNTER, _FRONT, _AWNING = 930, 1074, 50
"""Where the counter's top begins and ends, and the awning's depth."""


def stall(pit: Pit, colour: Colour) -> str:
    return _wall(pit, colour) + _counter(pit, colour) + _awning(pit, colour) + _tray(pit, colour)


def _outline(*corners: Point) -> str:
    return f"{through(corners)}Z"


def emblem(colour: Colour, at: Point, width: float, flatness: float, opacity: float) -> str:
    """A seat's shape, lying flat."""
    art = seat_shape(colour)
    size = width / extent(art)[0]
    return (
        f'<g opacity="{opacity}" transform="translate({at[0] - width / 2} '
        f'{at[1] - width * flatness / 2}) scale({size} {size * flatness})">'
        f"{inside(markup(art))}</g>"
    )


def _wall(pit: Pit, colour: Colour) -> str:
    area, paint = pit.area, SEAT_COLOURS[colour]
    wall = f"M{area.x} {area.y}H{area.right}V{_COUNTER}H{area.x}Z"
    seams = "".join(f"M{area.x} {y}H{area.right}" for y in range(_COUNTER, int(area.y), -44))
    posts = f"M{area.x - 1} {area.y}V{_COUNTER}M{area.right + 1} {area.y}V{_COUNTER}"
    return (
        shape(wall, mix(paint, INK, 0.5))
        + line(seams, 3, mix(paint, INK, 0.66))
        + glow(*pit.jar.centre, pit.jar.area.w * 0.62, pit.jar.area.w * 0.8, "#ffe9c0", 0.75)
        + shape(f"M{area.x} {area.y}h{area.w}v{_AWNING + 34}H{area.x}Z", INK, opacity=0.25)
        + tube(posts, 8, "#eaa964", 3)
    )


def _counter(pit: Pit, colour: Colour) -> str:
    area, paint = pit.area.inflate(10, 0), SEAT_COLOURS[colour]
    grain = "".join(
        f"M{area.x + 6} {y}h{area.w - 12}" for y in range(_COUNTER + 26, _FRONT - 12, 26)
    )
    return (
        shape(f"M{area.x + 4} {_FRONT}H{area.right - 4}V{BLEED.bottom}H{area.x + 4}Z", "#c98550", 4)
        + shape(f"M{area.x} {_COUNTER}H{area.right}V{_FRONT}H{area.x}Z", "#f2c88e", 4)
        + line(grain, 2, "#dcab70")
        + shape(f"M{area.x} {_FRONT - 4}H{area.right}v16H{area.x}Z", paint, 4)
    )


def _awning(pit: Pit, colour: Colour) -> str:
    area = pit.area.inflate(10, 0)
    count = round(area.w / 84) * 2 + 1
    wide = area.w / count
    return "".join(
        shape(
            f"M{area.x + n * wide} {area.y - 6}h{wide}v{_AWNING}q{-wide / 2} 30 {-wide} 0Z",
            CREAM if n % 2 else SEAT_COLOURS[colour],
            3,
        )
        for n in range(count)
    )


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
        + emblem(colour, (tray.centerx, tray.centery + 4), 92, 0.7, 0.22)
    )
