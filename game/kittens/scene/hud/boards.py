"""The figures that are always on screen: each zone's count, the supply and the last plays."""

from collections.abc import Sequence

from pygame import FRect

from game.core.setup import Colour
from game.core.text import tr
from game.kittens.rules.cards import Kitten, Trick, Zone
from game.kittens.rules.events import Played, Pulsed
from game.kittens.rules.table import WORTH
from game.kittens.rules.view import Preview, View
from game.kittens.scene.art.cards import BACK, ZONE_ICONS, draw_token
from game.kittens.scene.art.kitten import draw_kitten
from game.kittens.scene.hud.wording import ZONE_NAMES, brief, signed
from game.kittens.scene.layout import DECK, RECENT, SUPPLY, TALLIES
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    FLAT,
    GOLD,
    HEADING,
    INK,
    LARGE,
    LEAF,
    MUTED,
    PINK,
    PLUM,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    box,
    columns,
    light,
    mix,
    seat_shape,
)

FEW_BLENDS = 3
_LISTED_PLAYS = 4
_NAME_WIDTH = 184
_TAG = box((0, 0), 156, 46)


def _counts(view: View, kittens: Sequence[Kitten]) -> tuple[int, ...]:
    return tuple(map([kitten.colour for kitten in kittens].count, view.colours))


def _chips(colours: Sequence[Colour], zone: Zone) -> list[FRect]:
    area = TALLIES[zone]
    row = FRect(area.x + _NAME_WIDTH + 14, area.y, area.w - _NAME_WIDTH - 26, area.h)
    return columns(row, len(colours), widest=130)


def draw_tally(canvas: Canvas, view: View, zone: Zone) -> None:
    canvas.cached(_paint_tally, zone, view.colours, _counts(view, view.zones[zone]))


def _paint_tally(
    canvas: Canvas, zone: Zone, colours: tuple[Colour, ...], counts: tuple[int, ...]
) -> None:
    """A zone's name and its count of each colour."""
    area = TALLIES[zone]

    canvas.panel(area, CREAM, FLAT, radius=24)
    name = FRect(area.x + 8, area.y + 8, _NAME_WIDTH, area.h - 16)
    canvas.well(name, PLUM, radius=17)
    canvas.text(ZONE_NAMES[zone], name.inflate(-12, 0), BODY, CREAM)
    for colour, count, chip in zip(colours, counts, _chips(colours, zone), strict=True):
        x, y = chip.center
        if count:
            canvas.well(chip.inflate(-4, -18), mix(SEAT_COLOURS[colour], WHITE, 0.7), radius=16)
        canvas.sprite(seat_shape(colour), (x - 23, y), 40, alpha=1 if count else 0.35)
        size, ink = (LARGE, INK) if count else (BODY, MUTED)
        canvas.text(str(count), box((x + 20, y), 46, 56), size, ink)


def draw_worths(canvas: Canvas, view: View) -> None:
    """What a Blend makes of one's own kitten, on a tag above each end zone's name."""
    worth = WORTH[view.goal]
    for zone, points in ((Zone.BLENDER, worth.own_blended), (Zone.BOX, worth.own_saved)):
        if points:
            centre = TALLIES[zone].x + _TAG.w / 2 - 10, TALLIES[zone].y - 18
            canvas.cached(_paint_worth, points, at=centre)


def _paint_worth(canvas: Canvas, points: int) -> None:
    canvas.panel(_TAG, light(LEAF if points > 0 else PINK), CHIP, radius=23)
    canvas.text(tr("{points} each", points=signed(points)), _TAG.inflate(-20, -8), SMALL)


def draw_forecasts(canvas: Canvas, view: View, effect: Preview) -> None:
    """A Blend changes every count, so it has headlines instead."""
    for zone in () if effect.saved or effect.blended else Zone:
        now, then = _counts(view, view.zones[zone]), _counts(view, effect.zones[zone])
        for here, there, chip in zip(now, then, _chips(view.colours, zone), strict=True):
            if here != there:
                canvas.cached(_paint_forecast, there, there > here, at=(chip.centerx, chip.y - 14))


def _paint_forecast(canvas: Canvas, count: int, rises: bool) -> None:
    """An arrow and the new count. A signed number here would be taken for points."""
    canvas.panel(box((0, 0), 90, 46), GOLD if rises else WHITE, CHIP, radius=23)
    canvas.sprite("icons/arrow", (-22, 0), 30, tint=PLUM)
    canvas.text(str(count), box((14, 0), 46, 40), BODY)


def paint_supply(canvas: Canvas, blends_left: int, deck_size: int) -> None:
    canvas.sprite("kittens/chalkboard", SUPPLY.center, SUPPLY.w)
    blends = FRect(SUPPLY.x + 24, SUPPLY.y + 26, SUPPLY.w - 50, 116)
    if blends_left <= FEW_BLENDS:
        canvas.well(blends, PINK, radius=8)
    canvas.sprite(ZONE_ICONS[Zone.BLENDER], (DECK[0], blends.centery), 108)
    canvas.sprite(BACK, (DECK[0] - 6, DECK[1] + 2), 82, alpha=0.2)
    for layer in range(min(4, -(-deck_size // 12))):
        canvas.sprite(BACK, (DECK[0] - 6 + 4 * layer, DECK[1] + 2 - 3 * layer), 82)
    for y, figure, label in (
        (
            blends.centery,
            blends_left,
            tr("Blend left", "Blends left", count=blends_left),
        ),
        (DECK[1] - 4, deck_size, tr("in the deck")),
    ):
        x = SUPPLY.right - 120
        canvas.text(str(figure), box((x, y - 18), 190, 76), HEADING + 6, WHITE, outline=INK)
        canvas.text(label, box((x, y + 36), 190, 40), SMALL, CREAM, outline=INK)


def draw_last_plays(canvas: Canvas, view: View) -> None:
    canvas.cached(_paint_plays, view.recent[: -_LISTED_PLAYS - 1 : -1], view.seat_colours)


def _paint_plays(
    canvas: Canvas, plays: tuple[Played | Pulsed, ...], colours: tuple[Colour, ...]
) -> None:

    canvas.sprite("kittens/notepad", RECENT.center, RECENT.w)
    canvas.text(tr("Last plays"), FRect(RECENT.x + 60, RECENT.y + 16, RECENT.w - 120, 38), SMALL)
    if not plays:
        canvas.sprite("cast/kitten", (RECENT.centerx, RECENT.y + 168), 170, alpha=0.3)
    for index, play in enumerate(plays):
        row = FRect(RECENT.x + 10, RECENT.y + 57 + 56 * index, RECENT.w - 24, 52)
        if index == 0:
            canvas.well(row, light(GOLD), radius=10)
        canvas.sprite(seat_shape(colours[play.seat]), (row.x + 25, row.centery), 36)
        card = Trick.BLEND_PULSE if isinstance(play, Pulsed) else play.card
        if isinstance(card, Kitten):
            draw_kitten(canvas, card.colour, card.number, (row.x + 72, row.centery), 56)
        else:
            draw_token(canvas, card, (row.x + 72, row.centery))
        words = FRect(row.x + 104, row.y, row.w - 108, row.h)
        canvas.text(brief(play), words, SMALL, align="left")
