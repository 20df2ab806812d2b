"""An avatar's head with a mood on its face.

An avatar's file groups its `eyes`, `mouth` and `brows` by id, so that a mood can replace them.
"""

import re
from enum import StrEnum, auto

from msgspec import Struct

from game.core.setup import Colour
from game.stage.cast.ink import inside, line, oval, picture, placed, shape, tube
from game.stage.cast.species import Species, side_face, species
from game.stage.draw import pictures
from game.stage.draw.look import (
    AMBER,
    CREAM,
    GOLD,
    INK,
    PINK,
    SEAT_COLOURS,
    SKY,
    WHITE,
    light,
    mix,
    shade,
)

FACE, MARGIN = 160, 12
"""The side of an avatar's own picture, and the room about it for ice and smoke."""

Gaze = tuple[int, int]
"""Right and down, each -1, 0 or 1."""
AHEAD: Gaze = 0, 0

_TURN = 8, 4
_THROAT, _TONGUE = "#7a1f45", "#ff7f96"
_GOO, _SOOT, _ASH = "#c9dc7a", "#3a3040", "#b8b0c0"


class Mood(StrEnum):
    IDLE = auto()
    BLINK = auto()
    KEEN = auto()
    GLEE = auto()
    SHOCK = auto()
    SULK = auto()
    WINCE = auto()
    SMUG = auto()


class Mess(StrEnum):
    SOOT = auto()
    CHEESE = auto()
    JUICE = auto()
    FROZEN = auto()


class Head(Struct, frozen=True, cache_hash=True):
    """Art for `Canvas.sprite`. With a seat's colour, a bot wears that seat's paint and trinket."""

    avatar: str
    colour: Colour | None = None
    mood: Mood = Mood.IDLE
    mess: Mess | None = None
    gaze: Gaze = AHEAD

    def svg(self) -> str:
        kind = species(self.avatar)
        face = inside(pictures.markup(self.avatar))
        eyes = trinket = ""
        if kind.shell and self.colour:
            face, trinket = _repainted(face, kind.shell, self.colour), _TRINKETS[self.colour]
        right, down = self.gaze
        turn = (right * _TURN[0], down * _TURN[1]) if kind.turns else AHEAD
        if turn != AHEAD:
            # The features are drawn last, so all from the eyes on slides round the skull.
            skull, mark, features = face.partition('<g id="eyes">')
            face = f'{skull}<g transform="translate({turn[0]} {turn[1]})">{mark}{features}</g>'
        plain = self.mood is Mood.IDLE and self.gaze == AHEAD
        if not plain and not (kind.shades and self.mood in _BEHIND_SHADES):
            for x, y in kind.eyes:
                mirrored = x > FACE / 2
                eye = _eye(self.mood, kind, (-right if mirrored else right, down))
                eyes += placed(x + turn[0], y + turn[1], eye, size=kind.eye_size, flip=mirrored)
            face = _swapped(face, "eyes", placed(8, -28, r"\g<0>", size=0.9) if kind.shades else "")
        if self.mood in _MOUTHS:
            face = _swapped(_swapped(face, "brows", ""), "mouth", _mouth(self.mood, kind))
        # Eyes stay clear of a mess, so that the mood still reads.
        stain = _MESSES[self.mess] if self.mess else ""
        block = _ICE_BLOCK if self.mess is Mess.FROZEN else ""
        side = FACE + 2 * MARGIN
        extra = _EXTRAS.get(self.mood, "")
        return picture(side, side, placed(MARGIN, MARGIN, block, face, trinket, stain, eyes, extra))


class Profile(Struct, frozen=True, cache_hash=True):
    """The same head from the side, looking right."""

    avatar: str
    colour: Colour
    mood: Mood
    mess: Mess | None

    def svg(self) -> str:
        kind, side = species(self.avatar), side_face(self.avatar)
        if side is None:
            return Head(self.avatar, self.colour, self.mood, self.mess, (1, 0)).svg()
        face = inside(pictures.markup(self.avatar.replace("avatars/", "profiles/")))
        if kind.shell:
            trinket = placed(-30 if self.colour in _WORN_RIGHT else 0, 0, _TRINKETS[self.colour])
            face = _repainted(face, kind.shell, self.colour) + trinket
        eye = ""
        if not (kind.shades and self.mood in _BEHIND_SHADES):
            face = _swapped(face, "eyes", "")
            eye = placed(*side.eye, _eye(self.mood, kind, (1, 0)), size=kind.eye_size * 1.15)
        if side.mouth:
            mouth = _SIDE_MOUTHS.get(self.mood, _SIDE_SMILE).replace(INK, kind.mouth_line)
            face += placed(*side.mouth, mouth, size=min(kind.mouth_size * 1.1, 1.3))
        stain, width = _MESSES[self.mess] if self.mess else "", FACE + 2 * MARGIN
        return picture(width, width, placed(MARGIN, MARGIN, face, stain, eye))


def _swapped(face: str, part: str, markup: str) -> str:
    return re.sub(f'<g id="{part}">.*?</g>', markup, face, flags=re.DOTALL)


def _repainted(face: str, shell: tuple[str, str], colour: Colour) -> str:
    paint = mix(SEAT_COLOURS[colour], WHITE, 0.3)
    return face.replace(shell[1], shade(paint)).replace(shell[0], paint)


def _eye(mood: Mood, kind: Species, gaze: Gaze) -> str:
    """The eye on the left of the picture, about its middle."""
    pen = kind.eye_line
    x, y = gaze[0] * 5, gaze[1] * 5
    match mood:
        case Mood.IDLE:
            pupil = oval(x, y, 7.5, 8.5, INK) + oval(x - 2, y - 3, 2.8, 2.8, WHITE)
            return oval(0, 0, 13, 14, WHITE, 3.5) + pupil
        case Mood.WINCE:
            return line("M-11-9L9 0-11 8", 6.5, pen)
        case Mood.SMUG:
            white = shape("M-13-3H13Q13 11 0 11T-13-3Z", WHITE, 3.5)
            return white + oval(x, 3, 6.5, 6.5, INK) + line("M-15-3H15", 6, pen)
        case Mood.GLEE:
            return line("M-12 5Q0-16 12 5", 6.5, pen)
        case Mood.SHOCK:
            return oval(0, -1, 15, 18, WHITE, 4) + oval(1 + 1.5 * x, 1.5 * y, 4.5, 4.5, INK)
        case Mood.KEEN:
            pupil = oval(x, 1 + y / 2, 7.5, 9, INK) + oval(x - 2, y / 2 - 2, 3, 3, WHITE)
            return oval(0, 0, 12, 13, WHITE, 3.5) + pupil + line("M-13-17Q0-19 12-12", 5.5, pen)
        case Mood.SULK:
            white = shape("M-13 0L12-9Q15 13 0 13T-13 0Z", WHITE, 3.5)
            pupil = oval(1, 5, 7.5, 7.5, INK) + oval(-1, 3, 2.6, 2.6, WHITE)
            return white + pupil + line("M-16 1L13-10", 5.5, pen)
        case _:
            return line("M-11 1Q0 9 11 1", 5.5, pen)


_BEHIND_SHADES = Mood.IDLE, Mood.BLINK, Mood.KEEN, Mood.SMUG
_GRIN = "M-20-3Q0 2 20-3Q18 21 0 21T-20-3Z"
_MOUTHS = {
    Mood.GLEE: shape(_GRIN, _THROAT) + oval(0, 15, 10, 5.5, _TONGUE) + line(_GRIN, 4.5),
    Mood.SHOCK: oval(0, 7, 10, 12, _THROAT, 4.5) + oval(0, 13, 5.5, 3.5, _TONGUE),
    Mood.KEEN: shape("M3 6l12-4q5 13-3 14t-9-10Z", _TONGUE, 3.5) + line("M-16 1Q0 11 18-2", 4.5),
    Mood.SULK: line("M-14 10Q0-5 14 10", 5),
    Mood.WINCE: shape("M-16 0H16q5 7 0 14H-16q-5-7 0-14Z", WHITE, 4) + line("M-6 0v14M6 0v14", 2.5),
    Mood.SMUG: shape("M-17 3Q4 5 21-7Q18 16 0 15T-17 3Z", WHITE, 4.5),
}
_SIDE_SMILE = line("M-20-5Q-4 10 18 2", 5)
_SIDE_GRIN = "M-22-6Q0 3 20-1Q12 19-4 17T-22-6Z"
_SIDE_MOUTHS = {
    Mood.GLEE: shape(_SIDE_GRIN, _THROAT) + oval(-3, 11, 9, 5, _TONGUE) + line(_SIDE_GRIN, 4.5),
    Mood.KEEN: shape("M-14 1l14 4q-8 16-20 12t6-16Z", _TONGUE, 3.5) + _SIDE_SMILE,
    Mood.SHOCK: oval(2, 4, 9, 10, _THROAT, 4.5),
    Mood.SULK: line("M-18 8Q-4-4 16 2", 5),
}


def _mouth(mood: Mood, kind: Species) -> str:
    if kind.mouth is None:
        gape = 25 if mood in (Mood.GLEE, Mood.SHOCK) else 14
        return oval(80, 117, 19, gape, _THROAT, 4.5) + oval(80, 111 + gape, 8, 4, _TONGUE)
    mouth = _MOUTHS[mood]
    return placed(*kind.mouth, mouth.replace(INK, kind.mouth_line), size=kind.mouth_size)


_DROP = shape("M0-13Q12 4 8 9T-8 9Q-12 4 0-13Z", SKY, 3.5)
_EXTRAS = {
    Mood.SHOCK: placed(150, 50, _DROP, angle=30) + placed(8, 56, _DROP, size=0.8, angle=-35),
    Mood.SULK: placed(36, 108, _DROP, size=0.9),
}
_TRINKETS = {
    Colour.RED: placed(
        40, 48, shape("M0 0L-22-13V13ZM0 0L22-13V13Z", PINK, 4.5), oval(0, 0, 6, 6, PINK, 4),
        angle=-30,
    ),
    Colour.BLUE: placed(
        116, 44, shape("M-22 0L-27-20 0-28 27-20 22 0Z", WHITE, 4.5), tube("M-20 0H20", 5, SKY, 4),
        angle=28,
    ),
    Colour.YELLOW: placed(
        42, 48, shape("M-17 0L0-42 17 0Z", PINK, 4.5), line("M-7-12L7-20", 4, CREAM),
        oval(0, -42, 6, 6, CREAM, 4), angle=-28,
    ),
    Colour.GREEN: placed(
        122, 48,
        *(placed(0, 0, oval(0, -12, 8, 9, WHITE, 3.5), angle=turn) for turn in range(0, 360, 72)),
        oval(0, 0, 7, 7, GOLD, 3.5),
    ),
}  # fmt: skip
_WORN_RIGHT = Colour.BLUE, Colour.GREEN
_DRIPS = (
    "M26 58Q20 34 46 28Q58 10 84 20Q112 12 120 32Q142 36 136 60V92q0 9-8 9t-8-9V66q-6-12-14-6t-18-4"
    "v18q0 8-8 8t-8-8V58q-10-8-18 0t-14 2v18q0 8-7 8t-7-8Z"
)
_ICE = (
    "M-8 34L20 6 46 8 62-9 108-2 134-8 168 26 162 70 169 112 152 144 142 169 130 148 112 152 "
    "102 169 90 154H62L50 169 40 148 24 146 14 164-9 116-2 76Z"
)
_ICE_BLOCK = shape(_ICE, "#a8e4ff") + shape(
    "M168 26L162 70 169 112 152 144 132 128 142 40Z", "#62bfec"
)
_SNOW = "M-8 34L20 6 46 8 62-9 108-2 134-8 168 26 142 40 124 16 100 24 70 14 48 26 28 22 14 44Z"
_SINGED = (
    "M34 54L18 34 40 34 32 10 56 22 62-4 80 16 98-6 104 20 128 8 122 32 144 34 126 54Q80 34 34 54Z"
)
_SMUDGE = line("M-11 2l8-9-2 13 10-12-1 12 8-8", 10, _ASH) + line(
    "M-11 2l8-9-2 13 10-12-1 12 8-8", 5, _SOOT
)
_PUFF = shape("M-10 8a7 7 0 0 1-2-13a9 9 0 0 1 17-3a8 8 0 0 1 5 16Z", _ASH, 3.5)
_MESSES = {
    Mess.SOOT: "".join((
        line(_SINGED, 10, _ASH), shape(_SINGED, _SOOT, 3),
        oval(64, 26, 4, 4, AMBER), oval(100, 22, 3, 3, AMBER), oval(116, 36, 3, 3, GOLD),
        placed(40, 112, _SMUDGE), placed(122, 110, _SMUDGE, angle=20),
        placed(12, 12, _PUFF), placed(148, 10, _PUFF, size=1.2),
    )),
    Mess.CHEESE: "".join((
        shape(_DRIPS, _GOO, 4.5), oval(56, 42, 7, 5, shade(_GOO)), oval(108, 40, 8, 6, shade(_GOO)),
        oval(82, 34, 4, 3, shade(_GOO)),
        tube("M14 34q-9-9 0-17t0-17M148 30q9-9 0-16t0-16", 3, _GOO, 3),
    )),
    Mess.JUICE: shape(_DRIPS, PINK, 4.5) + line("M40 42q8-10 20-10M76 28h14", 5, light(PINK)),
    Mess.FROZEN: "".join((
        shape(_ICE, "#a8e4ff", 0, 0.3),
        line(_ICE, 5.5),
        shape(_SNOW, WHITE, 4),
        line("M14 44L8 112 24 138M146 46L150 108 134 136M18 84l12-16M124 132l14-18", 5, WHITE),
    )),
}  # fmt: skip
