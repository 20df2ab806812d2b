"""A night between its games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.core.match import ticks
from game.core.text import Words, joined, number, tr
from game.input.buttons import Button
from game.party.model import scoring
from game.party.model.night import Night, Standing
from game.party.widgets.figures import paint_cover
from game.party.widgets.menu_scene import LOUNGE
from game.party.widgets.wording import figure
from game.registry import find_game, find_presentation
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.ink import line, picture, shape, tube
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    GOLD,
    INK,
    LARGE,
    MUTED,
    PINK,
    SEAT_COLOURS,
    SIGN,
    SKY,
    SMALL,
    THIN,
    WHITE,
    Point,
    box,
    columns,
    light,
)
from game.stage.motion.easing import TICK, between, clamp, ease_in_out
from game.stage.scene import Scene, Stage
from game.stage.table import Picture
from game.stage.ui.menu import Item, Menu, draw_footer, draw_heading

_BOARD = FRect(110, 400, 1100, 450)
"""The glasses."""
_BOOTH = FRect(1290, 190, 590, 740)
_COVER = box((_BOOTH.centerx, _BOOTH.y + 90), 352, 220)
_MENU = FRect(_BOOTH.x + 44, 470, _BOOTH.w - 90, 440)
_WIDEST, _MOST_GLASSES, _NAMES_IN_A_ROW = 280, 12, 5
_DREGS = 110
_FALL_SHARE, _STREAM, _SPLASHES = 0.12, 22, 4
_SPOUT, _JUG_TILT = 250, 70
_OVERTAKES, _GIVES_WAY = 64, -26
"""How far forward a glass comes to change places, so that their names pass each other."""
_START_SECONDS, _RUN_SECONDS, _SWAP_SECONDS = 0.4, 1.1, 0.7


@dataclass(frozen=True)
class _Tumbler:
    """Full of the tint, or empty."""

    width: float
    full: bool

    def svg(self) -> str:
        w, h = self.width, _BOARD.h
        glass = f"M6 8H{w - 6}L{w - 20} {h - 22}q-1 16-16 16H36q-15 0-16-16Z"
        shine = line(f"M26 44L33 {h * 0.7}", 7, "#ff88ff" if self.full else SKY)
        if self.full:
            side = shape(f"M{w * 0.8} 8H{w - 6}L{w - 20} {h - 8}H{w * 0.74}Z", "#aa00aa", 0, 0.6)
            return picture(w, h, shape(glass, "#ff00ff"), side, shine, line(glass, 11))
        rim = tube(f"M9 9H{w - 9}", 7, WHITE, 4)
        return picture(w, h, shape(glass, SKY, 0, 0.25), tube(glass, 3, SKY, 4), shine, rim)


@dataclass(frozen=True)
class _Froth:
    width: float

    def svg(self) -> str:
        step = (self.width - 16) / 4
        waves = f"q{step / 2} -26 {step} 0" * 4 + "v14" + f"q{-step / 2} 30 {-step} 0" * 4
        return picture(self.width, 56, shape(f"M8 20{waves}Z", "#ff88ff", 5))


@dataclass(frozen=True)
class _Jug:
    """About its lip."""

    def svg(self) -> str:
        body = "M100 100L84 122Q96 190 70 190H36Q16 190 28 104Z"
        handle = tube("M26 118Q2 120 8 146T26 168", 6, WHITE, 4)
        return picture(
            200, 200, handle, shape(body, "#ff00ff", 5), line("M42 120l-3 44", 6, "#ff88ff")
        )


class _Spot(NamedTuple):
    glass: FRect
    plate: FRect


def _spots(count: int) -> list[_Spot]:
    """In a crowd the names take two lines, by turns."""
    lines = 1 if count <= _NAMES_IN_A_ROW else 2
    size = min(_WIDEST, lines * _BOARD.w / max(1, count) - 12), 82 if lines == 1 else 40
    return [
        _Spot(
            box(spot.center, min(spot.w, 220), spot.h),
            box((spot.centerx, _BOARD.bottom + 4 + (size[1] + 2) * (index % lines + 0.5)), *size),
        )
        for index, spot in enumerate(columns(_BOARD, count, 8, _WIDEST))
    ]


def _filled(run: float) -> float:
    """Nothing rises until the stream has reached it."""
    return clamp((run - _FALL_SHARE) / (1 - _FALL_SHARE))


def _draw_stream(canvas: Canvas, mouth: Point, run: float, drink: str) -> None:
    x, drop = mouth[0], mouth[1] - _SPOUT
    head, tail = clamp(run / _FALL_SHARE), clamp(1 - (1 - run) / _FALL_SHARE)
    for colour, width in ((INK, _STREAM + 10), (drink, _STREAM), (light(drink), 6)):
        canvas.line((x, _SPOUT + drop * tail), (x, _SPOUT + drop * head), colour, width)
    for side in (-1, 1) if head >= 1 else ():
        flown = (run * _SPLASHES + side / 4) % 1
        canvas.sprite(
            "fx/drop", between(mouth, (x + 70 * side, mouth[1]), flown, 70), 40, tint=drink
        )


def _draw_jug(canvas: Canvas, x: float, width: float, age: int, drink: str) -> None:
    """It swells into view and tips for the pouring, and then shrinks away."""
    left = ticks(_START_SECONDS + _RUN_SECONDS) + 6 - age
    tipped = round(2 * clamp((age - ticks(_START_SECONDS)) / 8 + 1)) / 2
    zoom = round(4 * clamp(min(age - 6, left) / 8)) / 4
    canvas.sprite(_Jug(), (x, _SPOUT), width, tint=drink, angle=_JUG_TILT * tipped, zoom=zoom)


class _Bather:
    """A guest in a glass, who rises as the last game's points are poured in."""

    def __init__(
        self,
        standing: Standing,
        before: float,
        spots: tuple[_Spot, _Spot],
        *,
        calm: bool,
        last: bool,
    ) -> None:
        """`spots` are where it stood before that game, and where it stands after."""
        self._standing, self._before, self._spots = standing, before, spots
        self.climbs = spots[1].glass.x < spots[0].glass.x
        seat, self._points = standing.guest.seat, figure(standing.points)
        self._actor = Actor(seat.avatar, seat.colour, calm=calm)
        self._gained, self._poured = round(self._points - before, 1), False
        self._age = 0
        self._height = round(min(250, spots[0].glass.w * 1.35))
        # Whoever is last has nothing to cheer, nor to cry over if they have gained.
        gladness = Act.SLUMP if self._gained <= 0 else None if last else Act.WAVE
        self._reaction = Act.WIN if standing.place == 1 else gladness

    def warm(self, canvas: Canvas) -> None:
        acts = (self._reaction,) if self._reaction else ()
        self._actor.warm(canvas, self._height, acts, flips=False)

    def update(self, age: int, swapped: float) -> None:
        self._age = age
        if swapped >= 1 and not self._poured:
            self._poured = True
            self._actor.act(self._reaction)
        self._actor.update()

    def draw(self, canvas: Canvas, run: float, swapped: float, most: float) -> None:
        (start, end), guest = self._spots, self._standing.guest
        drink, forward = SEAT_COLOURS[guest.seat.colour], _OVERTAKES if self.climbs else _GIVES_WAY
        down = forward * clamp(12 * min(swapped, 1 - swapped)) * (start != end)
        area = box(between(start.glass.center, end.glass.center, swapped), *end.glass.size).move(
            0, down
        )
        paint = drink if guest.present else MUTED
        x, y = between(start.plate.center, end.plate.center, swapped)
        canvas.cached(_paint_name, end.plate.size, paint, guest.name, at=(x, y + down))
        shown = self._before + (self._points - self._before) * _filled(run)
        level = area.bottom - _DREGS - (area.h - _DREGS - 24) * shown / most
        height, x, spout = self._height, area.centerx, area.x + area.w * 0.2
        canvas.sprite(_Tumbler(area.w, full=False), area.center, area.w)
        if 0 < run < 1 and self._gained > 0:
            _draw_stream(canvas, (spout, level), run, drink)
        if self._gained > 0 and not self._actor.calm:
            _draw_jug(canvas, spout, area.w * 1.15, self._age, drink)
        top, foot = (area.right - 2, area.y - 70), (area.right - area.w * 0.3, area.bottom - 60)
        for colour, width in ((INK, 20), (PINK, 11)):
            canvas.line(foot, top, colour, width)
        canvas.sprite("fruit/orange", (area.right - 12, area.y + 8), area.w * 0.36)
        self._actor.draw(canvas, (x, level + height * 0.2), height, legs=False)
        with canvas.clipped(FRect(area.x, level, area.w, area.h)):
            canvas.sprite(_Tumbler(area.w, full=True), area.center, area.w, tint=drink)
        canvas.sprite(_Froth(area.w), (x, level + 6), area.w, tint=drink)
        if swapped >= 1 and self._standing.place == 1:
            canvas.dot((x, area.bottom - 180), area.w * 0.33, INK)
            canvas.sprite("icons/crown", (x, area.bottom - 182), area.w * 0.48)
        total = box((x, area.bottom - 56), area.w - 34, 96)
        words = number(self._points if run >= 1 else round(shown))
        canvas.text(words, total, min(104, round(area.w * 0.6)), CREAM, outline=INK)
        if self._gained > 0 and run > 0:
            extra = box((x, level - height * 0.8 - 26), area.w, 56)
            canvas.text(
                joined(["+", number(self._gained)], ""), extra, LARGE + 6, GOLD, outline=INK
            )


class StandingsScene(Scene):
    def __init__(self, stage: Stage, night: Night, items: Callable[[], Sequence[Item]]) -> None:
        super().__init__(stage)
        self._night, self._items = night, items
        self.menu = Menu(stage, items(), _MENU, row=60)
        self._age = 0
        self.uncover()

    def uncover(self) -> None:
        night = self._night
        self.menu.replace(self._items())
        self.standings = night.standings()[:_MOST_GLASSES]
        guests, calm = [each.guest for each in self.standings], self.stage.settings.reduced_motion
        before = {guest: figure(scoring.points(night.rounds[:-1], guest.id)) for guest in guests}
        # Ties stand in the order of arrival, which does not tell how the last game went.
        stood = sorted(guests, key=lambda each: (-before[each], night.roster.guests.index(each)))
        spots = _spots(len(guests))
        self._bathers = [
            _Bather(
                each,
                before[each.guest],
                (spots[stood.index(each.guest)], spot),
                calm=calm,
                last=each.place == self.standings[-1].place,
            )
            for spot, each in zip(spots, self.standings, strict=True)
        ]
        self._bathers.sort(key=lambda bather: bather.climbs)
        self._cover = find_presentation(night.game).cover
        self._ribbon = tr("The final") if night.is_final(night.leg) else tr("Up next")
        self._time = tr(
            "About {count} minute to go", "About {count} minutes to go", count=night.minutes_left
        )
        self._heading: Words = tr(
            "{night}: after game {number} of {count}",
            night=night.title,
            number=night.leg,
            count=len(night.playlist),
        )
        if not night.leg:
            self._heading = night.title
        self._note = _note(night)
        self._most = max([1.0, *(float(each.points) for each in self.standings)])

    @property
    def _run(self) -> float:
        if self.stage.settings.reduced_motion:
            return 1
        return clamp((self._age * TICK - _START_SECONDS) / _RUN_SECONDS)

    @property
    def _swapped(self) -> float:
        """The glasses change places once the points are in."""
        if self.stage.settings.reduced_motion or not self._night.leg:
            return 1
        return ease_in_out((self._age * TICK - _START_SECONDS - _RUN_SECONDS) / _SWAP_SECONDS)

    def update(self) -> None:
        self.stage.sound.music("menu")
        self._age += 1
        if self._age == ticks(_START_SECONDS):
            self.stage.sound.play("tally")
        for bather in self._bathers:
            bather.update(self._age, self._swapped)
        self.menu.update()

    def warm(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)  # The menus that open over it have no transition to hide behind.
        for bather in self._bathers:
            bather.warm(canvas)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("backdrops/podium")
        canvas.cached(_paint_next, self._cover, self._ribbon, self._time)
        for bather in self._bathers:
            bather.draw(canvas, self._run, self._swapped, self._most)
        draw_heading(canvas, self._heading)
        self.menu.draw(canvas)
        about = self.menu.current.about or self._note
        draw_footer(canvas, self.stage, [(Button.SOUTH, tr("Choose"))], about)


def _note(night: Night) -> Words:
    """Why the last game's points are not just those of its places."""
    if night.rounds and find_game(night.rounds[-1].game).cooperative:
        return tr("A game played as one team is worth the same to everyone.")
    if any(played.waited for played in night.rounds):
        return tr("A game that you sit out is worth the average of those that you play.")
    return ""


def _paint_next(canvas: Canvas, cover: Picture, label: Words, time: Words) -> None:
    canvas.panel(_BOOTH, DARK_TEAL, SIGN, radius=30)
    paint_cover(canvas, cover, _COVER)
    ribbon = box((_COVER.x + 40, _COVER.y + 10), 230, 64)
    canvas.panel(ribbon, PINK, radius=32, shadow=4)
    canvas.text(label, ribbon.move(0, -3), LARGE - 4, CREAM, outline=INK)
    canvas.text(
        time,
        box((_COVER.centerx, _COVER.bottom + 40), _BOOTH.w - 30, 40),
        SMALL,
        CREAM,
        outline=INK,
    )


def _paint_name(canvas: Canvas, size: Point, colour: str, name: str) -> None:
    plate = box((0, 0), *size)
    canvas.panel(plate, colour, THIN, radius=16)
    canvas.text(name, plate.inflate(-16, -size[1] // 7), BODY, CREAM, outline=INK)
