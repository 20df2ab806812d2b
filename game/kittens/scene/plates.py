"""The players' plates along the top: name, hand, score and what is at stake."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.setup import Seat
from game.input.buttons import Glyph
from game.kittens.rules.cards import HAND_SIZE, Card
from game.kittens.rules.view import View
from game.kittens.scene.cards import TOKEN_WIDTH, draw_token
from game.kittens.scene.wording import GOALS, counted, signed
from game.stage.canvas import Canvas
from game.stage.lettering import text_width
from game.stage.look import (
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
from game.stage.motion import Spring
from game.stage.prompts import draw_glyph, glyph_width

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

    def draw(
        self, canvas: Canvas, seat: Seat, faces: Sequence[Card | None], score: int, *, active: bool
    ) -> None:
        area, colour = self.area, SEAT_COLOURS[seat.colour]

        def paint(canvas: Canvas) -> None:
            if active:
                canvas.panel(
                    area.inflate(14, 14), WHITE, radius=32, edge=GOLD, stroke=3, lip=0, shadow=0
                )
            canvas.panel(area, colour if active else mix(colour, DARK_PLUM, 0.5), lip=0, shadow=0)
            name = FRect(area.x + 10, area.y + 9, area.w - 20, 42)
            canvas.well(name, PAPER if active else light(colour), radius=17)
            canvas.text(seat.name, name.inflate(-6, 0), BODY)
            canvas.sprite(seat.avatar, (area.x + 44, self._row), 66)
            canvas.dot((area.x + 89, self._row + 8), 23, INK)
            canvas.dot((area.x + 89, self._row + 8), 20, CREAM)
            canvas.sprite(seat_shape(seat.colour), (area.x + 89, self._row + 8), 31)
            left = area.x + 116 + TOKEN_WIDTH / 2
            room = area.right - _SCORE_WIDTH - 12 - TOKEN_WIDTH / 2 - left
            for index, face in enumerate(faces):
                pitch = min(TOKEN_WIDTH + 3, room / (HAND_SIZE - 1))
                draw_token(canvas, face, (left + index * pitch, self._row))

        canvas.layer(("plate", seat, tuple(faces), active), area.inflate(16, 16), paint)
        place = box(self.score_place, _SCORE_WIDTH, 70)
        figure = str(score).replace("-", "−")
        canvas.text(figure, place, HEADING, WHITE, outline=INK, zoom=round(self.pop.value * 8) / 8)

    def draw_tags(
        self, canvas: Canvas, blend_cards: int, stake: int, *, certain: bool, tag: Tag | None
    ) -> None:
        """`certain` says that the stake is about to be scored, or just was."""
        y = self.area.bottom + _TAG_HEIGHT / 2 - 2
        if tag:
            _draw_tag(canvas, tag, (self.area.x + 12, y + 2))
        elif blend_cards:
            _draw_blend_cards(canvas, blend_cards, (self.area.x + 56, y))
        if stake:
            words = f"{signed(stake)} {'now!' if certain else 'at stake'}"
            pill = box((0, 0), text_width(words, SMALL) + 30, _TAG_HEIGHT)

            def paint(canvas: Canvas) -> None:
                fill = GOLD if certain else _GAIN if stake > 0 else _LOSS
                canvas.panel(pill, fill, radius=21, stroke=4, lip=0, shadow=0)
                canvas.text(words, pill.inflate(-20, -8), SMALL)

            canvas.layer(
                ("stake", words), pill, paint, centre=(self.area.right - 12 - pill.w / 2, y)
            )


def _draw_blend_cards(canvas: Canvas, count: int, centre: Point) -> None:
    pill = box((0, 0), 88, _TAG_HEIGHT)

    def paint(canvas: Canvas) -> None:
        canvas.panel(pill, DARK_PLUM, radius=21, stroke=4, lip=0, shadow=0)
        canvas.sprite("icons/blend", (-20, 0), 32)
        canvas.text(str(count), box((16, 0), 40, 34), SMALL, CREAM)

    canvas.layer(("blend cards", count), pill, paint, centre=centre)


def _draw_tag(canvas: Canvas, tag: Tag, left: Point) -> None:
    lead = glyph_width(tag.glyph) if tag.glyph else 8
    pill = box((0, 0), lead + text_width(tag.text, SMALL) + 24, _TAG_HEIGHT)

    def paint(canvas: Canvas) -> None:
        canvas.panel(pill, PINK if tag.urgent else CREAM, radius=21, stroke=4, lip=0, shadow=0)
        if tag.glyph:
            draw_glyph(canvas, tag.glyph, (pill.x + lead / 2, 0))
        canvas.text(tag.text, FRect(pill.x + lead + 4, -17, pill.w - lead - 16, 34), SMALL)

    canvas.layer(tag, pill.inflate(6, 12), paint, centre=(left[0] + pill.w / 2, left[1]))


def draw_goal(canvas: Canvas, area: FRect, view: View) -> None:
    """A puzzle's aim, in the place of one more player."""
    turns = view.turns_left
    limit = "Until the last Blend" if turns is None else f"{counted(turns, 'turn')} left"

    def paint(canvas: Canvas) -> None:
        canvas.panel(area, CREAM, shadow=0)
        canvas.sprite("icons/flag", (area.x + 54, area.centery - 4), 76)
        words = FRect(area.x + 98, area.y + 10, area.w - 112, 66)
        canvas.text(GOALS[view.goal], words, BODY)
        canvas.text(limit, FRect(words.x, words.bottom - 4, words.w, 38), SMALL)

    canvas.layer(("goal", view.goal, limit), area, paint)
