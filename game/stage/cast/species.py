"""What a body and a mood need to know about each avatar. Places are on its 160 by 160 picture."""

from enum import Enum, auto
from typing import NamedTuple

from game.stage.draw.look import CREAM, GOLD, INK, WHITE, Point


class Build(Enum):
    """What kind of limbs it has."""

    BEAST = auto()
    FROG = auto()
    BIRD = auto()
    OCTOPUS = auto()
    ROBOT = auto()


class Species(NamedTuple):
    fur: str
    paw: str
    eyes: tuple[Point, ...]
    mouth: Point | None
    """None for a beak, which opens in its own way."""
    mouth_size: float = 1
    eye_size: float = 1
    eye_line: str = INK
    """What shut eyes are drawn in: light, where the face is dark."""
    shell: tuple[str, str] | None = None
    """A bot's paint and its shade, which its seat's colour replaces."""
    mouth_line: str = INK
    shades: bool = False
    """It wears sunglasses, and pushes them up to show a strong feeling."""
    neck: float = 80
    turns: bool = True
    """Its features slide round when it looks aside. A face in profile only moves its eye."""
    apron: str = ""
    """Plain, "striped" or "spotted", to tell apart the guests who share a seat's colour."""
    build: Build = Build.BEAST
    belly: str = CREAM
    girth: float = 1
    plumes: tuple[str, str] = GOLD, GOLD
    """A bird's long feathers."""


def _pair(x: float, y: float) -> tuple[Point, Point]:
    return (x, y), (160 - x, y)


def _bot(
    eyes: Point, mouth: float, sizes: Point, glow: str, shell: tuple[str, str], lips: str = INK
) -> Species:
    face = _pair(*eyes), (80, mouth)
    return Species("#b4bcd6", "#eef1fa", *face, *sizes, glow, shell, lips, build=Build.ROBOT)


_SPECIES = {
    "bear": Species(
        "#cf8a45", "#ffe3b8", _pair(54, 76), (80, 121), 0.85, shades=True, apron="spotted",
        belly="#ffe3b8", girth=1.14,
    ),
    "fox": Species("#ff8530", CREAM, _pair(54, 84), (80, 129), 0.75, girth=0.92),
    "frog": Species(
        "#6fd044", "#b8ec7c", _pair(45, 51), (80, 103), 1.6, 1.2, build=Build.FROG,
        belly="#e9f9b8", girth=0.94,
    ),
    "monkey": Species(
        "#a8623a", "#ffd9b0", _pair(61, 77), (80, 112), 1.1, apron="striped", belly="#ffd9b0",
        girth=0.9,
    ),
    "octopus": Species(
        "#b070f0", "#ecd6ff", _pair(60, 70), (80, 96), 0.8, 1.1, build=Build.OCTOPUS,
        belly="#d4a8ff", girth=0.92,
    ),
    "panda": Species(
        "#65507a", "#a08cb4", _pair(54, 84), (80, 119), 0.9, 0.95, CREAM, apron="spotted",
        belly=WHITE, girth=1.16,
    ),
    "parrot": Species(
        "#f0483e", GOLD, _pair(50, 82), None, eye_size=0.95, apron="spotted", build=Build.BIRD,
        belly="#ffe9a8", plumes=("#3b8cf0", GOLD),
    ),
    "pig": Species(
        "#ffadc4", "#ff86ab", _pair(50, 76), (80, 127), 0.8, apron="striped", belly="#ffd6e1",
        girth=1.14,
    ),
    "sloth": Species(
        "#b8977c", "#f7e6c8", _pair(55, 85), (80, 116), 0.95, 0.95, CREAM, apron="striped",
        belly="#f7e6c8", girth=1.02,
    ),
    "toucan": Species(
        "#574e8a", GOLD, ((55, 70),), None, eye_size=1.1, neck=58, turns=False, build=Build.BIRD,
        belly="#fff1b0", plumes=("#b3abe6", "#857bc4"),
    ),
    "bot-easy": _bot((60, 92), 107, (0.6, 0.8), "#a5ffd8", ("#9be8b8", "#55c295"), "#a5ffd8"),
    "bot-normal": _bot((56, 82), 115, (1.1, 1.15), INK, ("#7cc4fa", "#4a8fe0")),
    "bot-hard": _bot((56, 88), 120, (1, 0.9), "#ff8a7a", ("#7f6aa8", "#5a4584")),
    "bot-expert": _bot((57, 86), 118, (1, 0.9), "#7ff0f0", ("#e8ecf8", "#c9bfd6")),
    "bot-champion": _bot((57, 88), 118, (1, 0.9), "#fff2a8", ("#ffc93c", "#f29e1f")),
}  # fmt: skip


def species(avatar: str) -> Species:
    return _SPECIES[avatar.removeprefix("avatars/")]


class SideFace(NamedTuple):
    """Where the features go on an avatar's picture in `profiles`."""

    eye: Point
    mouth: Point | None


_SIDE_FACES = {
    "bear": SideFace((100, 74), (124, 116)),
    "fox": SideFace((94, 78), (116, 118)),
    "frog": SideFace((87, 54), (122, 106)),
    "monkey": SideFace((101, 76), (122, 117)),
    "octopus": SideFace((106, 64), (112, 98)),
    "panda": SideFace((99, 81), (122, 117)),
    "parrot": SideFace((93, 80), None),
    "pig": SideFace((98, 74), (100, 122)),
    "sloth": SideFace((103, 85), (120, 115)),
    "bot-easy": SideFace((114, 88), (124, 109)),
    "bot-normal": SideFace((106, 78), (110, 116)),
    "bot-hard": SideFace((114, 87), (112, 120)),
    "bot-expert": SideFace((116, 87), (112, 121)),
    "bot-champion": SideFace((116, 88), (114, 120)),
}


def side_face(avatar: str) -> SideFace | None:
    """None for an avatar that is drawn from the side already."""
    return _SIDE_FACES.get(avatar.removeprefix("avatars/"))
