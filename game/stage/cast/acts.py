"""What a character can do, as poses and the seconds that it takes to reach each."""

from enum import Enum, auto
from typing import NamedTuple

from game.stage.cast.body import Paw, Pose
from game.stage.cast.head import Mood


class Act(Enum):
    FLING = auto()
    TAKE = auto()
    SLAM = auto()
    POINT = auto()
    CHEER = auto()
    WAVE = auto()
    RUN = auto()
    SUFFER = auto()
    STEP_UP = auto()
    SLUMP = auto()
    HIDE_EYES = auto()


class Routine(NamedTuple):
    calm: Pose
    """The one pose that tells the act, held still for reduced motion."""
    steps: tuple[tuple[float, Pose], ...]

    @property
    def seconds(self) -> float:
        return sum(seconds for seconds, _ in self.steps)


REST = Pose()

_WOUND = Pose((30, -50), (30, 30), shift=(-6, 0), tilt=-10, mood=Mood.KEEN)
_FLUNG = Pose((80, 0), (40, 20), Paw.OPEN, shift=(10, 0), nod=(8, 3), tilt=10, mood=Mood.KEEN)
_REACHING = Pose((80, 20), front_paw=Paw.OPEN, shift=(8, 0), nod=(6, 2))
_HOLDING = Pose((40, -30), shift=(0, -4), mood=Mood.GLEE)
_RAISED = Pose((50, -80), (30, 20), shift=(0, -18), nod=(-4, 0), tilt=-10, mood=Mood.KEEN)
_SLAMMED = Pose(
    (50, 60), (50, -10), Paw.OPEN, Paw.FIST, (10, 20), (10, 20), (4, 10), (4, 10), 0, Mood.KEEN
)
_POINTING = Pose((80, -20), (10, 40), Paw.POINTING, shift=(10, 0), nod=(8, 0), mood=Mood.KEEN)
_CROUCHED = Pose(
    (40, -10), (40, -10), Paw.FIST, Paw.FIST, (10, 20), (10, 20), (0, 10), (0, 4), 0, Mood.GLEE
)
_HOORAY = Pose((60, -70), (60, -70), Paw.OPEN, Paw.OPEN, mood=Mood.GLEE)
_LEAPING = _HOORAY._replace(front_foot=(20, 20), back_foot=(20, 20), shift=(0, -40))
_WAVE_IN = Pose((50, -60), front_paw=Paw.OPEN, tilt=-10, mood=Mood.GLEE)
_WAVE_OUT = _WAVE_IN._replace(front=(80, -40))
_STRIDE = Pose(
    (50, -10),
    (40, 30),
    Paw.FIST,
    Paw.FIST,
    (30, 20),
    (30, 20),
    (0, -14),
    (10, 2),
    10,
    Mood.KEEN,
    striding=True,
)
_PASSING = _STRIDE._replace(
    front=(20, 40), back=(10, 50), front_foot=(-20, 30), back_foot=(-20, 20), shift=(0, 0)
)
_STRUCK = Pose(
    (70, -40), (70, -50), Paw.OPEN, Paw.OPEN, (20, 10), (10, 30), (-14, -12), (-8, -4), -10,
    Mood.SHOCK,
)  # fmt: skip
_REELING = _STRUCK._replace(front=(60, -10), back=(70, -20), front_foot=(10, 30), shift=(6, 0))
_SLUMPED = Pose((0, 60), (0, 60), nod=(0, 14), mood=Mood.SULK)
_HIDING = Pose((-10, -70), (-10, -70), Paw.OPEN, Paw.OPEN, nod=(0, 6), mood=Mood.BLINK)
_WAVING = (0.16, _WAVE_IN), (0.16, _WAVE_OUT)
_SHAKING = ((0.07, _STRUCK), (0.11, _REELING)) * 2

ROUTINES = {
    Act.FLING: Routine(_FLUNG, ((0.05, _WOUND), (0.08, _FLUNG), (0.14, _FLUNG))),
    Act.TAKE: Routine(_REACHING, ((0.07, _REACHING), (0.12, _HOLDING), (0.12, _HOLDING))),
    Act.SLAM: Routine(_SLAMMED, ((0.08, _RAISED), (0.06, _SLAMMED), (0.25, _SLAMMED))),
    Act.POINT: Routine(_POINTING, ((0.05, _WOUND), (0.08, _POINTING), (0.8, _POINTING))),
    Act.CHEER: Routine(_HOORAY, ((0.14, _CROUCHED), (0.18, _LEAPING), (0.16, _HOORAY)) * 2),
    Act.WAVE: Routine(_WAVE_IN, _WAVING * 3),
    Act.RUN: Routine(_STRIDE._replace(shift=(0, 0)), ((0.14, _STRIDE), (0.14, _PASSING))),
    Act.SUFFER: Routine(
        _REELING._replace(shift=(0, 0)),
        (*_SHAKING, (0.35, _REELING), (0.2, _SLUMPED), (0.5, _SLUMPED)),
    ),
    Act.STEP_UP: Routine(
        _WAVE_IN,
        ((0.08, _CROUCHED), (0.18, _LEAPING), (0.14, _CROUCHED), *_WAVING * 2),
    ),
    Act.SLUMP: Routine(_SLUMPED, ((0.3, _SLUMPED), (1.2, _SLUMPED))),
    Act.HIDE_EYES: Routine(_HIDING, ((0.15, _HIDING), (1, _HIDING))),
}  # fmt: skip
