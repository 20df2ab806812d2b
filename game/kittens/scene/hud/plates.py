"""The players' plates along the top: name, hand, score and what the next Blend would bring."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Seat
from game.core.text import Words, tr
from game.input.buttons import Glyph
from game.kittens.rules.cards import HAND_SIZE, Card
from game.kittens.rules.table import Goal
from game.kittens.scene.art.cards import TOKEN_WIDTH, draw_token
from game.kittens.scene.hud.wording import GOALS, signed
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_PLUM,
    FLAT,
    GOLD,
    HEADING,
    INK,
    INSET,
    PAPER,
    PINK,
    SEAT_COLOURS,
    SMALL,
    THIN,
    WHITE,
    Point,
    box,
    light,
    mix,
    seat_shape,
)
from game.stage.motion.easing import Spring
from game.stage.ui.prompts import draw_glyph, glyph_width

_TAG_HEIGHT = 42
_SCORE_WIDTH = 104
_GAIN, _LOSS = "#c8f2b8", "#ffd0c9"


class SeatTag(NamedTuple):
    """A word for one person, hung under their plate."""

    text: Words
    glyph: Glyph | None = None
    urgent: bool = False


class SeatPlate:
    def __init__(self, area: FRect) -> None:
        self.area = area
        self.pop = Spring(1)
        self._row = area.y + 86

    @property
    def hand_place(self) -> Point:
        return self.area.centerx - 10, self._row

    @property
    def score_place(self) -> Point:
        return self.area.right - _SCORE_WIDTH / 2 - 10, self._row

    def draw(
        self, canvas: Canvas, seat: Seat, faces: Sequence[Card | None], *, active: bool
    ) -> None:
        canvas.cached(_paint_plate, self.area, seat, tuple(faces), active)

    def draw_score(self, canvas: Canvas, score: int) -> None:
        canvas.cached(
            _paint_score, score, min(1.5, round(self.pop.value * 8) / 8), at=self.score_place
        )

    def draw_tags(
        self, canvas: Canvas, blend_cards: int, stake: int, *, certain: bool, tag: SeatTag | None
    ) -> None:
        """`certain` says that the stake is about to be scored, or just was."""
        canvas.cached(_paint_tags, self.area, blend_cards, stake, certain, tag)


def _paint_plate(
    canvas: Canvas, area: FRect, seat: Seat, faces: tuple[Card | None, ...], active: bool
) -> None:
    colour, (score_x, row) = SEAT_COLOURS[seat.colour], SeatPlate(area).score_place
    if active:
        canvas.panel(area.inflate(14, 14), WHITE, THIN, radius=32, edge=GOLD)
    canvas.panel(area, colour if active else light(colour), FLAT)
    name = FRect(area.x + 10, area.y + 9, area.w - 20, 42)
    canvas.well(name, PAPER if active else mix(colour, WHITE, 0.75), radius=17)
    canvas.text(seat.name, name.inflate(-6, 0), BODY)
    canvas.sprite(seat.avatar, (area.x + 44, row), 66)
    canvas.dot((area.x + 89, row + 8), 23, INK)
    canvas.dot((area.x + 89, row + 8), 20, CREAM)
    canvas.sprite(seat_shape(seat.colour), (area.x + 89, row + 8), 31)
    canvas.well(box((score_x, row), _SCORE_WIDTH - 6, 62), DARK_PLUM, radius=20)
    left = area.x + 116 + TOKEN_WIDTH / 2
    room = area.right - _SCORE_WIDTH - 12 - TOKEN_WIDTH / 2 - left
    pitch = min(TOKEN_WIDTH + 3, room / (HAND_SIZE - 1))
    for index, face in enumerate(faces):
        draw_token(canvas, face, (left + index * pitch, row))


def _paint_score(canvas: Canvas, score: int, zoom: float) -> None:
    place = box((0, 0), _SCORE_WIDTH - 14, 70)
    canvas.text(str(score).replace("-", "−"), place, HEADING, WHITE, zoom=zoom)


def _paint_tags(
    canvas: Canvas, area: FRect, blend_cards: int, stake: int, certain: bool, tag: SeatTag | None
) -> None:
    row = FRect(area.x + 12, area.bottom - 2, area.w - 24, _TAG_HEIGHT)
    if tag:
        _draw_tag(canvas, tag, row)
    elif blend_cards:
        words = tr("{count} played", count=blend_cards)
        pill = FRect(row.x, row.y, text_width(words, SMALL) + 60, row.h)
        _draw_pill(canvas, pill, DARK_PLUM)
        canvas.sprite("icons/blend", (pill.x + 24, pill.centery), 32)
        canvas.text(words, pill.inflate(-58, -8).move(15, 0), SMALL, CREAM)
    if stake:
        points = signed(stake)
        words = (
            tr("{points} now!", points=points)
            if certain
            else tr("{points} on Blend", points=points)
        )
        width = text_width(words, SMALL) + 30
        pill = FRect(row.right - width, row.y, width, row.h)
        _draw_pill(canvas, pill, GOLD if certain else _GAIN if stake > 0 else _LOSS)
        canvas.text(words, pill.inflate(-20, -8), SMALL)


def _draw_pill(canvas: Canvas, area: FRect, fill: str) -> None:
    canvas.panel(area, fill, CHIP, radius=21)


def _draw_tag(canvas: Canvas, tag: SeatTag, row: FRect) -> None:
    lead = glyph_width(tag.glyph) if tag.glyph else 8
    pill = FRect(row.x, row.y, lead + text_width(tag.text, SMALL) + 24, row.h)
    _draw_pill(canvas, pill, PINK if tag.urgent else CREAM)
    if tag.glyph:
        draw_glyph(canvas, tag.glyph, (pill.x + lead / 2, pill.centery))
    canvas.text(tag.text, FRect(pill.x + lead + 4, pill.y + 4, pill.w - lead - 16, 34), SMALL)


def paint_goal(canvas: Canvas, area: FRect, goal: Goal, turns: int | None) -> None:
    """A puzzle's aim, in the place of one more player."""
    limit = (
        tr("Until the last Blend")
        if turns is None
        else tr("{count} turn left", "{count} turns left", count=turns)
    )

    canvas.panel(area, CREAM, INSET)
    canvas.sprite("icons/flag", (area.x + 54, area.centery - 4), 76)
    words = FRect(area.x + 98, area.y + 10, area.w - 112, 66)
    canvas.text(GOALS[goal], words, BODY)
    canvas.text(limit, FRect(words.x, words.bottom - 4, words.w, 38), SMALL)
