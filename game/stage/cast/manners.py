"""How each animal stands and fidgets while it waits, and how it shows off and wins."""

import math
from functools import cache
from typing import NamedTuple

from game.stage.cast.acts import ASIDE, CROUCHED, HOORAY, LEAPING, ROUTINES, Act, Routine, suffering
from game.stage.cast.body import Pose
from game.stage.cast.head import Mood
from game.stage.cast.limbs import Paw
from game.stage.cast.reflexes import flinch, swat, throw
from game.stage.draw.look import Point
from game.stage.motion.easing import between, wave

FIDGET_TICKS = 6


class Manner(NamedTuple):
    fidgets: tuple[Pose, ...]
    """A loop that begins with its stance."""
    eager: tuple[Pose, ...]
    """The same, wound up to throw."""
    show: Routine


class _Groove(NamedTuple):
    """It bobs on each beat, and shifts its weight over two."""

    beat: int
    """In fidgets."""
    sway: Point
    """Degrees to either side, and how far it sinks."""
    nod: Point
    paw: Point
    """How far its front paw goes from its stance. The back one goes half as far."""
    strokes: float
    """Of that paw, to a beat."""
    show: Routine


def _to_and_fro(seconds: float, first: Pose, second: Pose, times: int = 3) -> Routine:
    return Routine(first._replace(shift=(0, 0)), ((seconds, first), (seconds, second)) * times)


_OPEN = Pose(front_paw=Paw.OPEN, back_paw=Paw.OPEN)
_FLEX = Pose((50, -50), (50, -50), front_foot=(10, 30), back_foot=(10, 30), mood=Mood.SMUG)
_SALUTE = Pose((20, -80), (-10, 40), Paw.OPEN, tilt=-10, lean=-5, mood=Mood.SMUG)
_SCRATCH = Pose((30, -80), (-10, 30), tilt=10, lean=5, mood=Mood.GLEE)
_RIPPLE = _OPEN._replace(front=(70, -40), back=(70, 30), lean=-10, tilt=-10)
_PAT = _OPEN._replace(front=(-20, 40), back=(20, 20), lean=-5, mood=Mood.GLEE)
_FLAP = _OPEN._replace(front=(70, -30), back=(70, -30), shift=(0, -20), front_foot=(10, 20))
_WIGGLE = Pose((30, -10), (30, -10), crouch=10, lean=10, tilt=-10, mood=Mood.GLEE)
_YAWN = Pose((40, -70), (40, -70), crouch=-6, tilt=-10, mood=Mood.BLINK)
_PECK = _OPEN._replace(front=(10, 50), back=(70, 0), lean=15, tilt=10, crouch=10)
_ROBOT = _OPEN._replace(front=(60, -50), back=(60, 50), nod=(8, 0), mood=Mood.KEEN)

_GROOVES = {
    "bear": _Groove(
        7, (7, 7), (2, 3), (34, -8), 1, _to_and_fro(0.3, _FLEX, _FLEX._replace(crouch=10), 2)
    ),
    "fox": _Groove(
        5, (8, 6), (5, 3), (14, -46), 1,
        _to_and_fro(0.3, _SALUTE, _SALUTE._replace(front=(60, -50)), 2),
    ),
    "frog": _Groove(
        6, (2, 12), (0, 6), (44, -30), 0.5, Routine(HOORAY, ((0.25, CROUCHED), (0.16, LEAPING)) * 3)
    ),
    "monkey": _Groove(
        4, (9, 7), (6, 2), (44, -30), 0.5,
        _to_and_fro(0.12, _SCRATCH, _SCRATCH._replace(front=(40, -60), back=(0, 10)), 5),
    ),
    "octopus": _Groove(
        6, (10, 4), (9, 6), (16, -62), 0.5,
        _to_and_fro(0.25, _RIPPLE, _RIPPLE._replace(front=(70, 30), back=(70, -40), lean=10)),
    ),
    "panda": _Groove(
        8, (11, 4), (6, 2), (-22, -22), 2,
        _to_and_fro(0.2, _PAT, _PAT._replace(front=(20, 20), back=(-20, 40))),
    ),
    "parrot": _Groove(
        4, (3, 6), (2, 10), (22, -34), 1,
        _to_and_fro(0.12, _FLAP, _OPEN._replace(front=(50, 40), back=(50, 40)), 5),
    ),
    "pig": _Groove(
        4, (8, 4), (-4, 2), (24, -34), 1,
        _to_and_fro(0.16, _WIGGLE, _WIGGLE._replace(lean=-10), 4),
    ),
    "sloth": _Groove(
        12, (9, 8), (7, 7), (36, -10), 0.5, Routine(_YAWN, ((0.7, _YAWN), (0.8, _YAWN)))
    ),
    "toucan": _Groove(
        6, (5, 7), (11, 5), (14, -44), 0.5,
        _to_and_fro(0.18, _PECK, _OPEN._replace(lean=-5, tilt=-10)),
    ),
}  # fmt: skip
_BOT = _Groove(
    6, (5, 8), (-9, 0), (20, -36), 1,
    _to_and_fro(0.25, _ROBOT, _ROBOT._replace(front=(60, 50), back=(60, -50), nod=(-8, 0))),
)  # fmt: skip
_WINDING = Pose((34, -60), (10, 50)), Pose((34, 10), (24, 30))
_SWINGING = Pose((26, 46), (0, 44), Paw.OPEN), Pose((-30, 26), (24, 54))
_SPARRING = Pose((30, -22), (14, 34)), Pose((14, 34), (30, -22))
_RUBBING = Pose((-34, 2), (-24, 24)), Pose((-24, 24), (-34, 2))
_WIND_UPS = (
    (_WINDING, ("fox", "parrot", "bot-hard", "bot-easy")),
    (_SWINGING, ("toucan", "octopus", "sloth", "bot-normal")),
    (_SPARRING, ("frog", "pig", "bot-champion")),
    (_RUBBING, ("monkey", "bear", "panda", "bot-expert")),
)
"""Each is the two places between which the arms go."""
_ELBOW_ROOM = 28
"""A paw at rest goes no further out than this, or it would hide the fruit in a jar."""
_TAPPING = 20, 20
_HEAD_LAG = 0.2
"""Of a beat."""


def _mirrored(pose: Pose) -> Pose:
    """From the neck down, since each turn of a head is a large picture."""
    return pose._replace(
        front=pose.back, back=pose.front, front_paw=pose.back_paw, back_paw=pose.front_paw,
        front_foot=pose.back_foot, back_foot=pose.front_foot, lean=-pose.lean,
        shift=(-pose.shift[0], pose.shift[1]),
    )  # fmt: skip


def _win(*steps: tuple[float, Pose]) -> Routine:
    """Its own steps to one side and then the other, with a leap between. Its last pose tells it."""
    joyful = [(seconds, pose._replace(mood=pose.mood or Mood.GLEE)) for seconds, pose in steps]
    dance: list[tuple[float, Pose]] = []
    for side in -1, 1:
        for seconds, own in joyful:
            pose = own if side > 0 else _mirrored(own)
            dance.append((seconds, pose._replace(shift=(side * _SIDESTEP, pose.shift[1]))))
        dance += (0.13, CROUCHED._replace(shift=(side * _SIDESTEP, 0))), (0.2, _LEAP)
    return Routine(joyful[-1][1]._replace(shift=(0, 0)), tuple(dance))


_SIDESTEP, _LEAP = 22, LEAPING._replace(front=(50, -80), back=(50, -80), shift=(0, -44))
_HIP = 0, 40
_KICK, _TUCK, _ASTRIDE = (40, 10), (30, 20), (20, 30)
_MUSCLES = Pose((50, -50), (50, -30), front_foot=_ASTRIDE, back_foot=_ASTRIDE, crouch=-6)
_DISCO = Pose((60, -50), _HIP, Paw.OPEN, back_foot=_ASTRIDE, lean=-10, tilt=-10)
_STAR = LEAPING._replace(front=(60, -50), back=(60, -50), front_foot=_KICK, back_foot=_KICK)
_JIG = Pose((60, -50), (40, 40), front_foot=_KICK, lean=-10, tilt=-10, shift=(-6, -10))
_SWAY = HOORAY._replace(front=(70, -10), back=(50, -60), back_foot=_KICK, lean=10, tilt=10)
_CRANE = _OPEN._replace(front=(70, -20), back=(60, -50), front_foot=_TUCK, shift=(0, -14))
_SOARING = _CRANE._replace(
    front=(60, -50), back=(70, -40), tilt=-10, back_foot=_TUCK, shift=(0, -40)
)
_TWIST = Pose((70, -30), (30, 10), back_foot=_TUCK, lean=10, tilt=-10, shift=(6, 0))
_PUNCH = Pose((50, -60), (30, 30), back_foot=_TUCK, lean=-10, tilt=-10)
_TA_DA = _OPEN._replace(front=(70, 10), back=(50, -60), front_foot=_ASTRIDE, lean=10, tilt=-10)
_WINS = {
    "bear": _win(
        (0.2, _MUSCLES._replace(front=(-10, 40), back=(-10, 40), crouch=10, mood=Mood.SMUG)),
        (0.2, _MUSCLES),
    ),
    "fox": _win(
        (0.16, _DISCO._replace(front=(-30, 40), lean=10, crouch=10, mood=Mood.SMUG)),
        (0.2, _DISCO),
    ),
    "frog": _win((0.25, CROUCHED), (0.16, _STAR), (0.2, _STAR._replace(shift=(0, -44)))),
    "monkey": _win(
        (0.12, CROUCHED),
        (0.2, Pose((40, 40), (60, -50), back_foot=_KICK, lean=10, tilt=10, shift=(6, -10))),
        (0.12, CROUCHED), (0.2, _JIG),
    ),
    "octopus": _win(
        (0.35, _SWAY._replace(front=(50, -60), back=(70, -10), lean=-10, tilt=-10)),
        (0.35, _SWAY),
    ),
    "panda": _win(
        (0.3, CROUCHED), (0.12, _CRANE._replace(front_foot=(50, -10), lean=-10)),
        (0.25, _CRANE),
    ),
    "parrot": _win(
        (0.14, _SOARING._replace(front=(70, 40), back=(70, 40), shift=(0, -24))), (0.14, _SOARING)
    ),
    "pig": _win(
        (0.22, Pose((30, 10), (70, -30), front_foot=_TUCK, lean=-10, tilt=10, shift=(-6, 0))),
        (0.22, _TWIST),
    ),
    "sloth": _win((0.5, _PUNCH._replace(front=(60, 20), lean=10)), (0.6, _PUNCH)),
    "toucan": _win(
        (0.3, _TA_DA._replace(front=(-30, 30), back=(80, 0), crouch=10, tilt=10, mood=Mood.BLINK)),
        (0.25, _TA_DA),
    ),
}  # fmt: skip
_BOT_WIN = _win(
    (0.2, _PUNCH._replace(front=(30, 30), back=(50, -60), lean=10, tilt=10)), (0.2, _PUNCH)
)


_AKIMBO = 4, 44
_STANCES = {
    "bear": Pose((-12, 8), (18, 56), front_foot=(12, 30), back_foot=(4, 30), lean=-4, tilt=-5),
    "fox": Pose(
        (28, 12), _AKIMBO, Paw.OPEN, front_foot=(12, 30), back_foot=(-6, 30), lean=-5, tilt=5,
        gaze=ASIDE,
    ),
    "frog": Pose(_AKIMBO, (22, 54), back_paw=Paw.OPEN, back_foot=(8, 30), lean=4, tilt=-5),
    "monkey": Pose((12, 64), (22, -44), back_foot=(10, 24), lean=4, tilt=5, gaze=ASIDE),
    "octopus": Pose((28, 36), (8, 52), front_foot=(6, 30), lean=-4, tilt=-10),
    "panda": Pose((6, 54), (-12, 4), front_foot=(14, 25), lean=-3, tilt=10),
    "parrot": Pose((28, 14), (16, 58), Paw.OPEN, front_foot=(16, 22), lean=-4, tilt=10),
    "pig": Pose((8, 40), (8, 48), front_foot=(16, 26), back_foot=(-4, 30), lean=5, tilt=-10),
    "sloth": Pose((6, 68), (12, 72), back_foot=(-8, 28), lean=6, nod=(0, 4), tilt=5),
    "toucan": Pose((28, 30), (10, 60), Paw.OPEN, front_foot=(12, 30), lean=-5, tilt=-5),
    "bot-easy": Pose((20, 50), (26, -8), back_paw=Paw.OPEN, front_foot=(-4, 30), lean=3, tilt=10),
    "bot-normal": Pose((28, 14), (14, 56), front_foot=(10, 30), lean=-3, tilt=5, gaze=ASIDE),
    "bot-hard": Pose((6, 40), (6, 46), front_foot=(14, 30), back_foot=(8, 30), lean=3, tilt=-5),
    "bot-expert": Pose((26, -2), _AKIMBO, Paw.OPEN, back_foot=(8, 30), lean=-3, tilt=-5),
    "bot-champion": Pose((-8, 12), _AKIMBO, front_foot=(14, 28), lean=-5, tilt=-5, gaze=ASIDE),
}  # fmt: skip


@cache
def manner(avatar: str) -> Manner:
    name = avatar.removeprefix("avatars/")
    groove, stance = _GROOVES.get(name, _BOT), _STANCES[name]._replace(resting=True)
    right, down = groove.paw
    front, back = (
        (min(_ELBOW_ROOM, x + right * share), y + down * share)
        for (x, y), share in ((stance.front, 1), (stance.back, 0.5))
    )
    swung = Pose(front, back)
    start, end = next(arms for arms, names in _WIND_UPS if name in names)
    wound = stance._replace(
        front=start.front, back=start.back, front_paw=start.front_paw, back_paw=start.back_paw
    )
    eager = _loop(groove._replace(strokes=min(1, groove.strokes)), wound, end)
    return Manner(_loop(groove, stance, swung), eager, groove.show)


def _loop(groove: _Groove, stance: Pose, arms: Pose) -> tuple[Pose, ...]:
    def fidget(beats: float) -> Pose:
        (rock, sink), late, stroke = groove.sway, beats - _HEAD_LAG, _dip(beats * groove.strokes)
        side = wave(beats, 2)
        pose = stance._replace(
            front=between(stance.front, arms.front, stroke),
            back=between(stance.back, arms.back, stroke),
            front_foot=_TAPPING if side < -0.6 else stance.front_foot,
            lean=stance.lean * (1 - abs(side)) + rock * side,
            sway=(0, sink * _dip(beats)),
            wag=15 * wave(late, 2),
        )
        nod = groove.nod[0] * wave(late, 2, -0.25), groove.nod[1] * _dip(late)
        return nodding(pose, nod, stance.tilt)

    return tuple(fidget(step / groove.beat) for step in range(2 * groove.beat))


def _dip(beats: float) -> float:
    return (1 - math.cos(math.tau * beats)) / 2


def nodding(stance: Pose, by: Point, tilt: float) -> Pose:
    return stance._replace(nod=(stance.nod[0] + by[0], stance.nod[1] + by[1]), tilt=tilt)


@cache
def routine(avatar: str, act: Act, seat: int = 0) -> Routine:
    name = avatar.removeprefix("avatars/")
    win = _WINS.get(name, _BOT_WIN)
    match act:
        case Act.FLING:
            return throw(name, seat)
        case Act.SWAT:
            return swat(name, seat)
        case Act.FLINCH:
            return flinch(name, seat, manner(avatar).fidgets[0])
        case Act.SUFFER:
            return suffering(seat)
        case Act.WIN:
            return win
        case Act.CHEER:
            leaping = win.calm._replace(shift=LEAPING.shift, crouch=LEAPING.crouch)
            leaps = (leaping, win.calm), (_mirrored(leaping), _mirrored(win.calm))
            steps = (((0.11, CROUCHED), (0.19, up), (0.16, down)) for up, down in leaps)
            return Routine(win.calm, tuple(step for leap in steps for step in leap))
        case Act.SHOW_OFF:
            return manner(avatar).show
        case _:
            return ROUTINES[act]
