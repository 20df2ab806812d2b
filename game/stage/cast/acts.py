"""What a character can do, as poses and the seconds that it takes to reach each."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.stage.cast.body import Pose
from game.stage.cast.head import AHEAD, Mood
from game.stage.cast.limbs import Paw
from game.stage.cast.runner import (
    HURDLING,
    JOGGING,
    SPRAWLING,
    SWIGGING,
    Stride,
)
from game.stage.motion.easing import TICK


class Act(StrEnum):
    TAKE = auto()
    SLAM = auto()
    POINT = auto()
    WAVE = auto()
    RUN = auto()
    STEP_UP = auto()
    SLUMP = auto()
    HIDE_EYES = auto()
    GLOAT = auto()
    JOG = auto()
    LOOK_BACK = auto()
    SWIG = auto()
    SPRAWL = auto()
    HURDLE = auto()
    GET_SET = auto()
    SKID = auto()
    REACH = auto()
    LIFT = auto()
    HURL = auto()
    HOPE = auto()
    # These differ by animal or by seat, in `manners`.
    FLING = auto()
    SWAT = auto()
    FLINCH = auto()
    SUFFER = auto()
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


def keys(calm: Pose, *steps: tuple[int, Pose]) -> Routine:
    """For a quick act, which is timed in ticks."""
    still = calm._replace(shift=(0, 0))
    return Routine(still, tuple((count * TICK, pose) for count, pose in steps))


HABITS = Act.WAVE, Act.SLUMP, Act.HIDE_EYES, Act.CHEER, Act.WIN
"""These go on over and over, so the way from their end to their start is warmed too."""

ASIDE, WIDE, LIFTED = (1, 0), (20, 30), (30, 10)
WOUND = Pose(
    (-30, 20), (50, 10), front_foot=WIDE, back_foot=WIDE, shift=(-12, 0), lean=-20, crouch=10,
    tilt=-10, mood=Mood.KEEN, gaze=ASIDE,
)  # fmt: skip
"""Drawn back and down, which is how a throw, a grab and an accusation all begin."""
LUNGING = Pose(
    (90, -30), (70, -20), Paw.OPEN, Paw.OPEN, WIDE, LIFTED, (14, 0), tilt=10, mood=Mood.KEEN,
    lean=20, gaze=ASIDE,
)  # fmt: skip
_REACHING = LUNGING._replace(back=(50, 10), lean=10, tilt=-10, touch=(0, 0))
_LEAPING_FOR = _REACHING._replace(
    front=(60, -90), back=(70, 30), front_foot=(0, 30), shift=(0, 0), lean=0, crouch=-6,
    touch=(-8, 28),
)  # fmt: skip
_GATHERED = WOUND._replace(front=(40, -20), shift=(0, 0), lean=0, tilt=-10)
_DUNKING = _LEAPING_FOR._replace(back=(60, -40), front_foot=WIDE, touch=(-26, 6))
_DUNKED = _DUNKING._replace(
    back=(50, -60), back_paw=Paw.FIST, lean=10, crouch=0, tilt=10, mood=Mood.GLEE, gaze=AHEAD,
    touch=(-4, -24),
)  # fmt: skip
_PUMPING = _DUNKED._replace(
    front=(40, -20), back=(30, 20), back_foot=WIDE, lean=0, crouch=10, touch=None
)
_RAISED = WOUND._replace(
    front=(40, -100), back=(50, 10), front_foot=LIFTED, shift=(-8, -26), lean=-10, crouch=-6
)
_SLAMMED = LUNGING._replace(
    front=(50, 40), back=(50, -60), front_paw=Paw.FIST, nod=(0, 6), crouch=20, mood=Mood.WINCE,
    gaze=AHEAD, touch=(0, -10),
)  # fmt: skip
_PRESSING = _SLAMMED._replace(
    back=(50, 10), back_foot=WIDE, nod=(0, 0), lean=10, crouch=10, mood=Mood.GLEE
)
_JUDDERING = ((4, _PRESSING._replace(nod=(0, -7))), (4, _PRESSING._replace(nod=(2, 3)))) * 2
_POINTING = LUNGING._replace(back=(10, 40), front_paw=Paw.POINTING, back_paw=Paw.FIST)
_JABBING = _POINTING._replace(shift=(24, 0))
CROUCHED = Pose(
    (40, -10), (40, -10), front_foot=(20, 30), back_foot=(20, 30), crouch=20, mood=Mood.GLEE
)
HOORAY = Pose((50, -60), (60, -50), Paw.OPEN, Paw.OPEN, mood=Mood.GLEE)
LEAPING = HOORAY._replace(front_foot=(20, 20), back_foot=(20, 20), shift=(0, -34), crouch=-6)
_WAVE_IN = Pose((40, -72), front_paw=Paw.OPEN, tilt=-10, mood=Mood.GLEE)
_WAVE_OUT = _WAVE_IN._replace(front=(76, -24), sway=(6, 3))
_HALF_A_RUN = (
    Stride(70, 16, (68, 20), (-42, -88), (-72, -10), (66, 140)),
    Stride(66, 14, (28, -8), (-14, -112), (-42, 36), (40, 120)),
    Stride(66, 18, (-18, -34), (62, -44), (24, 104), (-40, 30)),
)
_STRIDES = (*_HALF_A_RUN, *(stride.other_foot for stride in _HALF_A_RUN))
_JOGGING = tuple((5, Pose(stride=stride)) for stride in JOGGING)
_READY = Pose(stride=Stride(46, 30, (72, 0), (10, -70), (30, 120), (56, 130)))
_LOOKING_BACK = tuple((5, pose._replace(gaze=(-1, 0), nod=(-30, 0))) for _, pose in _JOGGING)
_FELLED, *_DAZED = (Pose(stride=stride, mood=Mood.SHOCK) for stride in SPRAWLING)
_CATCHING, _SWIGGING = (Pose(stride=stride, mood=Mood.GLEE) for stride in SWIGGING)
_HURDLING = Pose(stride=HURDLING, shift=(-50, 0), mood=Mood.GLEE)
_SKIDDING = Pose(
    stride=Stride(42, -18, (66, 58), (50, 10), (-80, -120), (96, 130)), mood=Mood.SHOCK
)
_RUNNING = tuple(
    Pose(stride=stride._replace(lean=stride.lean + 26), mood=Mood.GLEE) for stride in _STRIDES
)
_CROUCH = Stride(40, 58, (74, -34), (-44, -84), (10, 6), (-110, -130))
_ON_THE_MARK = Pose(stride=_CROUCH, shift=(-36, 0), mood=Mood.KEEN)
_PAWING = _ON_THE_MARK._replace(stride=_CROUCH._replace(hips=45, lean=62, far_leg=(-50, -70)))
STRUCK = Pose(
    (70, -20), (50, -60), Paw.OPEN, Paw.OPEN, LIFTED, WIDE, (-24, -16), (0, -4), -10, Mood.SHOCK,
    lean=-20,
)  # fmt: skip
_FLATTENED = STRUCK._replace(
    front=(70, 30), back=(70, 30), front_foot=WIDE, shift=(0, 0), nod=(0, 14), tilt=0,
    mood=Mood.WINCE, lean=0, crouch=20,
)  # fmt: skip
_REELING = STRUCK._replace(
    front=(50, -60), back=(70, -20), front_foot=WIDE, back_foot=LIFTED, shift=(8, 0), tilt=10,
    lean=10,
)  # fmt: skip
_SLUMPED = Pose((10, 60), (0, 60), nod=(0, 8), tilt=10, crouch=10, mood=Mood.SULK)
HIDING = Pose((-10, -70), (-10, -70), Paw.OPEN, Paw.OPEN, nod=(0, 6), mood=Mood.BLINK)
_SOBBING = (0.1, _SLUMPED._replace(sway=(0, -7))), (0.14, _SLUMPED)
_SIGHING = _SLUMPED._replace(front=(-14, -56), back=(20, 50), nod=(-4, -2), crouch=0)
_SNIFFING = 0.14, _SLUMPED._replace(front=(-20, 10))
_WIPING = _SNIFFING, (0.14, _SIGHING), (0.3, _SIGHING), _SNIFFING, (0.14, _SLUMPED)
_QUAKING = tuple((0.1, HIDING._replace(sway=(x, 4))) for x in (-6, 6))
_SMUG = Pose((60, -10), (-10, 40), Paw.POINTING, lean=-10, tilt=-10, mood=Mood.SMUG, gaze=ASIDE)
_CHUCKLING = _SMUG._replace(nod=(0, 6), shift=(0, -6))
_LIFTING = Pose((40, -100), (40, -100), Paw.OPEN, Paw.OPEN, crouch=-6, mood=Mood.GLEE)
_PRESENTING = Pose((56, 14), (4, 44), Paw.OPEN, lean=-10, tilt=-10, mood=Mood.GLEE)
"""Calm, no jar is lifted, so it shows off the glass."""
_TIPPING = _LIFTING._replace(
    front=(40, -100),
    back=(30, -100),
    back_foot=LIFTED,
    lean=10,
    tilt=10,
    mood=Mood.KEEN,
    gaze=ASIDE,
)
_SHAKING_OUT = ((4, _TIPPING._replace(shift=(4, 6))), (4, _TIPPING._replace(shift=(0, -8)))) * 2
_PROUD = _LIFTING._replace(front_foot=LIFTED, shift=(-4, -12), lean=-10, tilt=-10)
_AIMING = WOUND._replace(front=(70, -20), back=(30, -120), front_paw=Paw.OPEN, front_foot=LIFTED)
_HURLED = LUNGING._replace(front=(50, 50), back=(-60, 44), shift=(22, 0), nod=(0, 8))
_HOPING = Pose(
    (-30, 20), (-30, 20), front_foot=WIDE, back_foot=WIDE, nod=(0, 6), crouch=10, mood=Mood.KEEN,
    gaze=(0, 1),
)  # fmt: skip
_ON_TIPTOE = _HOPING._replace(shift=(0, -12), nod=(0, 0), crouch=-6)
_WAVING = (0.16, _WAVE_IN), (0.16, _WAVE_OUT)

ROUTINES = {
    Act.TAKE: keys(
        _DUNKING, (2, _GATHERED), (4, _LEAPING_FOR), (6, _DUNKING), (4, _DUNKED), (8, _PUMPING)
    ),
    Act.SLAM: keys(_PRESSING, (5, _RAISED), (2, _SLAMMED), (6, _SLAMMED), *_JUDDERING),
    Act.POINT: keys(
        _POINTING, (4, WOUND), (4, _JABBING), (6, _POINTING), (4, _JABBING), (6, _POINTING),
        (32, _POINTING),
    ),
    Act.WAVE: Routine(_WAVE_IN, _WAVING * 3),
    Act.RUN: Routine(_RUNNING[0], tuple((0.045, pose) for pose in _RUNNING)),
    Act.STEP_UP: Routine(
        _WAVE_IN,
        ((0.08, CROUCHED), (0.18, LEAPING), (0.14, CROUCHED), *_WAVING * 2),
    ),
    Act.SLUMP: Routine(_SLUMPED, ((0.3, _SLUMPED), *_SOBBING * 2, *_WIPING)),
    Act.HIDE_EYES: Routine(HIDING, ((0.15, HIDING), *_QUAKING * 3)),
    Act.GLOAT: Routine(_SMUG, ((0.11, _SMUG), (0.11, _CHUCKLING)) * 4),
    Act.JOG: keys(_READY, *_JOGGING),
    Act.LOOK_BACK: keys(_READY, *_LOOKING_BACK),
    Act.SPRAWL: keys(_DAZED[0], (8, _FELLED), *((9, pose) for pose in _DAZED * 3)),
    Act.SWIG: keys(_SWIGGING, (4, _CATCHING), (20, _SWIGGING)),
    Act.HURDLE: Routine(_HURDLING, ((0.01, _HURDLING), (0.5, _HURDLING))),
    Act.SKID: Routine(_SKIDDING, ((0.03, _SKIDDING), (0.3, _SKIDDING))),
    Act.GET_SET: Routine(_ON_THE_MARK, ((0.1, _ON_THE_MARK), (0.1, _PAWING))),
    Act.REACH: Routine(_REACHING, ((0.08, _REACHING), (0.4, _REACHING))),
    Act.LIFT: keys(
        _PRESENTING, (4, CROUCHED), (4, _LIFTING), (4, _TIPPING), *_SHAKING_OUT, (4, _LIFTING),
        (6, _PROUD), (6, _PROUD),
    ),
    Act.HURL: keys(LUNGING, (4, _AIMING), (5, _AIMING), (4, _HURLED), (18, _HURLED)),
    Act.HOPE: keys(_HOPING, *((6, _HOPING), (6, _ON_TIPTOE)) * 3),
}  # fmt: skip


def suffering(seat: int) -> Routine:
    """It is flattened for a moment. Neighbours then reel opposite ways, and out of step."""
    first, second = (_REELING, STRUCK) if seat % 2 else (STRUCK, _REELING)
    return keys(
        _REELING, (2, _FLATTENED), (6 + seat, _FLATTENED), (4, first), (5, first), (7, second),
        (4, second), (7, first), (10, second), (14, _SLUMPED), (28, _SLUMPED),
    )  # fmt: skip
