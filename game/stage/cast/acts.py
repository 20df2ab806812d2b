"""What a character can do, as poses and the seconds that it takes to reach each."""

from enum import Enum, auto
from typing import NamedTuple

from game.stage.cast.body import Pose
from game.stage.cast.head import Mood
from game.stage.cast.limbs import Paw
from game.stage.cast.runner import Stride


class Act(Enum):
    FLING = auto()
    TAKE = auto()
    SLAM = auto()
    POINT = auto()
    WAVE = auto()
    RUN = auto()
    SUFFER = auto()
    STEP_UP = auto()
    SLUMP = auto()
    HIDE_EYES = auto()
    FLINCH = auto()
    GLOAT = auto()
    JOG = auto()
    GET_SET = auto()
    SKID = auto()
    REACH = auto()
    LIFT = auto()
    # Each animal has its own of these, in `manners`.
    CHEER = auto()
    SHOW_OFF = auto()
    WIN = auto()


class Routine(NamedTuple):
    calm: Pose
    """The one pose that tells the act, held still for reduced motion."""
    steps: tuple[tuple[float, Pose], ...]

    @property
    def seconds(self) -> float:
        return sum(seconds for seconds, _ in self.steps)


REST = Pose()
"""Acts begin and end here. What is shown in its place is the animal's stance, in `manners`."""

_ASIDE = 1, 0
_WOUND = Pose((40, -70), (40, 20), lean=-10, crouch=10, tilt=-10, mood=Mood.KEEN, gaze=_ASIDE)
_FLUNG = Pose(
    (70, -30), (30, 40), Paw.OPEN, back_foot=(20, 20), lean=10, tilt=10, mood=Mood.KEEN, gaze=_ASIDE
)
_REACHING = Pose((80, 20), (40, 30), Paw.OPEN, lean=10, gaze=_ASIDE, touches=True)
_HOLDING = Pose((40, -30), shift=(0, -4), mood=Mood.GLEE)
_RAISED = _WOUND._replace(front=(50, -60), shift=(0, -18), crouch=0)
_SLAMMED = _FLUNG._replace(
    front=(50, 40), back=(50, -10), front_foot=(10, 30), back_foot=(10, 30), crouch=10, touches=True
)
_POINTING = Pose((80, -20), (10, 40), Paw.POINTING, lean=10, mood=Mood.KEEN, gaze=_ASIDE)
CROUCHED = Pose(
    (40, -10), (40, -10), front_foot=(20, 30), back_foot=(20, 30), crouch=20, mood=Mood.GLEE
)
HOORAY = Pose((50, -60), (60, -50), Paw.OPEN, Paw.OPEN, mood=Mood.GLEE)
LEAPING = HOORAY._replace(front_foot=(20, 20), back_foot=(20, 20), shift=(0, -34), crouch=-6)
_WAVE_IN = Pose((50, -60), front_paw=Paw.OPEN, tilt=-10, mood=Mood.GLEE)
_WAVE_OUT = _WAVE_IN._replace(front=(70, -30))
_HALF_A_RUN = (
    Stride(70, 16, (68, 20), (-42, -88), (-72, -10), (66, 140)),
    Stride(66, 14, (28, -8), (-14, -112), (-42, 36), (40, 120)),
    Stride(66, 18, (-18, -34), (62, -44), (24, 104), (-40, 30)),
)
_STRIDES = (*_HALF_A_RUN, *(stride.other_foot for stride in _HALF_A_RUN))
_KNEE_UP = Stride(74, 18, (84, -14), (-4, -8), (-78, 0), (46, 140))
_KNEE_DOWN = Stride(62, 22, (30, -22), (16, -30), (-14, 84), (14, 104))
_JOGGING = tuple(
    Pose(stride=stride)
    for stride in (_KNEE_UP, _KNEE_DOWN, _KNEE_UP.other_foot, _KNEE_DOWN.other_foot)
)
_SKIDDING = Pose(stride=Stride(56, -14, (58, 48), (34, 4), (-80, -120), (96, 130)), mood=Mood.SHOCK)
_RUNNING = tuple(
    Pose(stride=stride._replace(lean=stride.lean + 16), mood=Mood.GLEE) for stride in _STRIDES
)
_CROUCH = Stride(50, 42, (70, -24), (-20, -66), (-96, -50), (24, 30))
_ON_THE_MARK = Pose(stride=_CROUCH, mood=Mood.KEEN)
_PAWING = _ON_THE_MARK._replace(stride=_CROUCH._replace(lean=46, far_leg=(-44, -104)))
_STRUCK = Pose(
    (70, -20), (50, -70), Paw.OPEN, Paw.OPEN, (30, 10), (10, 30), (-8, -12), (0, -4), -10,
    Mood.SHOCK, lean=-10,
)  # fmt: skip
_REELING = _STRUCK._replace(
    front=(50, 20), back=(40, -60), front_foot=(20, 30), shift=(6, 0), lean=0, crouch=10
)
_SLUMPED = Pose((10, 60), (0, 60), nod=(0, 8), tilt=10, crouch=10, mood=Mood.SULK)
_HIDING = Pose((-10, -70), (-10, -70), Paw.OPEN, Paw.OPEN, nod=(0, 6), mood=Mood.BLINK)
_COWERING = CROUCHED._replace(
    front=(30, -70), back=(20, -60), front_paw=Paw.OPEN, back_paw=Paw.OPEN, nod=(0, 8), lean=-10,
    tilt=-10, mood=Mood.WINCE,
)  # fmt: skip
_TREMBLING = _COWERING._replace(shift=(-4, 0))
_SMUG = Pose((60, -10), (-10, 40), Paw.POINTING, lean=-10, tilt=-10, mood=Mood.SMUG, gaze=_ASIDE)
_CHUCKLING = _SMUG._replace(nod=(0, 6), shift=(0, -6))
_LIFTING = Pose((20, -130), (20, -130), Paw.OPEN, Paw.OPEN, crouch=-6, mood=Mood.GLEE)
_WAVING = (0.16, _WAVE_IN), (0.16, _WAVE_OUT)
_SHAKING = ((0.07, _STRUCK), (0.11, _REELING)) * 2

ROUTINES = {
    Act.FLING: Routine(_FLUNG, ((0.05, _WOUND), (0.08, _FLUNG), (0.14, _FLUNG))),
    Act.TAKE: Routine(_REACHING, ((0.07, _REACHING), (0.12, _HOLDING), (0.12, _HOLDING))),
    Act.SLAM: Routine(_SLAMMED, ((0.08, _RAISED), (0.06, _SLAMMED), (0.25, _SLAMMED))),
    Act.POINT: Routine(_POINTING, ((0.05, _WOUND), (0.08, _POINTING), (0.8, _POINTING))),
    Act.WAVE: Routine(_WAVE_IN, _WAVING * 3),
    Act.RUN: Routine(_RUNNING[0], tuple((0.045, pose) for pose in _RUNNING)),
    Act.SUFFER: Routine(
        _REELING._replace(shift=(0, 0)),
        (*_SHAKING, (0.35, _REELING), (0.2, _SLUMPED), (0.5, _SLUMPED)),
    ),
    Act.STEP_UP: Routine(
        _WAVE_IN,
        ((0.08, CROUCHED), (0.18, LEAPING), (0.14, CROUCHED), *_WAVING * 2),
    ),
    Act.SLUMP: Routine(_SLUMPED, ((0.3, _SLUMPED), (1.2, _SLUMPED))),
    Act.HIDE_EYES: Routine(_HIDING, ((0.15, _HIDING), (1, _HIDING))),
    Act.FLINCH: Routine(_COWERING, ((0.1, _COWERING), (0.06, _TREMBLING)) * 3),
    Act.GLOAT: Routine(_SMUG, ((0.12, _SMUG), (0.12, _CHUCKLING)) * 4),
    Act.JOG: Routine(_JOGGING[0], tuple((0.13, pose) for pose in _JOGGING)),
    Act.SKID: Routine(_SKIDDING, ((0.03, _SKIDDING), (0.3, _SKIDDING))),
    Act.GET_SET: Routine(_ON_THE_MARK, ((0.1, _ON_THE_MARK), (0.1, _PAWING))),
    Act.REACH: Routine(_REACHING, ((0.08, _REACHING), (0.4, _REACHING))),
    Act.LIFT: Routine(_LIFTING, ((0.12, _LIFTING), (0.6, _LIFTING))),
}  # fmt: skip
