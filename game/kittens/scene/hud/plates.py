"""The players' plates along the top: name, hand, score and what the next Blend would bring."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Seat
from game.core.words import counted
from game.input.buttons import Glyph
from game.kittens.rules.cards import HAND_SIZE, Card
from game.kittens.rules.view import View
from game.kittens.scene.art.cards import TOKEN_WIDTH, draw_token
from game.kittens.scene.hud.wording import GOALS, signed
from game.stage.draw.canvas import Canvas, Patch
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_PLUM,
    GOLD,
    HEADING,
    INK,
    PAPER,
    PINK,
    SEAT_COLOURS,
    SMALL,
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


class Tag(NamedTuple):
    """A word for one person, hung under their plate."""

    text: str
    glyph: Glyph | None = None
    urgent: bool = False


class Plate:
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

    def face(self, seat: Seat, faces: Sequence[Card | None], *, active: bool) -> Patch:
        area, colour = self.area, SEAT_COLOURS[seat.colour]

        def paint(canvas: Canvas) -> None:
            if active:
                canvas.panel(
                    area.inflate(14, 14), WHITE, radius=32, edge=GOLD, stroke=3, lip=0, shadow=0
                )
            canvas.panel(area, colour if active else light(colour), lip=0, shadow=0)
            name = FRect(area.x + 10, area.y + 9, area.w - 20, 42)
            canvas.well(name, PAPER if active else mix(colour, WHITE, 0.75), radius=17)
            canvas.text(seat.name, name.inflate(-6, 0), BODY)
            canvas.sprite(seat.avatar, (area.x + 44, self._row), 66)
            canvas.dot((area.x + 89, self._row + 8), 23, INK)
            canvas.dot((area.x + 89, self._row + 8), 20, CREAM)
            canvas.sprite(seat_shape(seat.colour), (area.x + 89, self._row + 8), 31)
            canvas.well(box(self.score_place, _SCORE_WIDTH - 6, 62), DARK_PLUM, radius=20)
            left = area.x + 116 + TOKEN_WIDTH / 2
            room = area.right - _SCORE_WIDTH - 12 - TOKEN_WIDTH / 2 - left
            for index, face in enumerate(faces):
                pitch = min(TOKEN_WIDTH + 3, room / (HAND_SIZE - 1))
                draw_token(canvas, face, (left + index * pitch, self._row))

        return Patch((seat, tuple(faces), active), area.inflate(16, 16), paint)

    def score(self, score: int) -> Patch:
        place, zoom = (
            box(self.score_place, _SCORE_WIDTH - 14, 70),
            min(1.5, round(self.pop.value * 8) / 8),
        )

        def paint(canvas: Canvas) -> None:
            canvas.text(str(score).replace("-", "−"), place, HEADING, WHITE, zoom=zoom)

        return Patch(("score", score, zoom), place.inflate(80, 50), paint)

    def tags(self, blend_cards: int, stake: int, *, certain: bool, tag: Tag | None) -> Patch:
        """`certain` says that the stake is about to be scored, or just was."""
        row = FRect(self.area.x + 12, self.area.bottom - 2, self.area.w - 24, _TAG_HEIGHT)

        def paint(canvas: Canvas) -> None:
            if tag:
                _draw_tag(canvas, tag, row)
            elif blend_cards:
                words = f"{blend_cards} played"
                pill = FRect(row.x, row.y, text_width(words, SMALL) + 60, row.h)
                _draw_pill(canvas, pill, DARK_PLUM)
                canvas.sprite("icons/blend", (pill.x + 24, pill.centery), 32)
                canvas.text(words, pill.inflate(-58, -8).move(15, 0), SMALL, CREAM)
            if stake:
                words = f"{signed(stake)} {'now!' if certain else 'on Blend'}"
                width = text_width(words, SMALL) + 30
                pill = FRect(row.right - width, row.y, width, row.h)
                _draw_pill(canvas, pill, GOLD if certain else _GAIN if stake > 0 else _LOSS)
                canvas.text(words, pill.inflate(-20, -8), SMALL)

        return Patch((blend_cards, stake, certain, tag), row.inflate(8, 12), paint)


def _draw_pill(canvas: Canvas, area: FRect, fill: str) -> None:
    canvas.panel(area, fill, radius=21, stroke=4, lip=0, shadow=0)


def _draw_tag(canvas: Canvas, tag: Tag, row: FRect) -> None:
    lead = glyph_width(tag.glyph) if tag.glyph else 8
    pill = FRect(row.x, row.y, lead + text_width(tag.text, SMALL) + 24, row.h)
    _draw_pill(canvas, pill, PINK if tag.urgent else CREAM)
    if tag.glyph:
        draw_glyph(canvas, tag.glyph, (pill.x + lead / 2, pill.centery))
    canvas.text(tag.text, FRect(pill.x + lead + 4, pill.y + 4, pill.w - lead - 16, 34), SMALL)


def goal(area: FRect, view: View) -> Patch:
    """A puzzle's aim, in the place of one more player."""
    turns = view.turns_left
    limit = "Until the last Blend" if turns is None else f"{counted(turns, 'turn')} left"

    def paint(canvas: Canvas) -> None:
        canvas.panel(area, CREAM, shadow=0)
        canvas.sprite("icons/flag", (area.x + 54, area.centery - 4), 76)
        words = FRect(area.x + 98, area.y + 10, area.w - 112, 66)
        canvas.text(GOALS[view.goal], words, BODY)
        canvas.text(limit, FRect(words.x, words.bottom - 4, words.w, 38), SMALL)

    return Patch(("goal", view.goal, limit), area, paint)
