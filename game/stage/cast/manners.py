"""How each animal stands and fidgets while it waits, and how it shows off and wins."""

from functools import cache
from typing import NamedTuple

from game.stage.cast.acts import ASIDE, CROUCHED, HOORAY, LEAPING, ROUTINES, Act, Routine, suffering
from game.stage.cast.body import Pose
from game.stage.cast.head import Mood
from game.stage.cast.limbs import Paw
from game.stage.cast.reflexes import flinch, throw
from game.stage.draw.look import Point


class Manner(NamedTuple):
    beat: int
    """Ticks for each of `fidgets`."""
    fidgets: tuple[Pose, ...]
    """The first is its stance. The rest move only the head, so that it stays two pictures."""
    show: Routine


def _heads(*places: tuple[int, int, int]) -> tuple[Pose, ...]:
    return tuple(Pose(nod=(x, y), tilt=tilt) for x, y, tilt in places)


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
_UP, _DOWN = (0, 0, 0), (0, 3, 0)

_MANNERS = {
    "bear": Manner(
        32, _heads(_UP, (0, 5, 0)), _to_and_fro(0.3, _FLEX, _FLEX._replace(crouch=10), 2)
    ),
    "fox": Manner(
        40, _heads(_UP, _DOWN, _UP, _DOWN, (-3, 0, -10), (-3, 0, -10)),
        _to_and_fro(0.3, _SALUTE, _SALUTE._replace(front=(60, -50)), 2),
    ),
    "frog": Manner(
        14, _heads(*[_UP] * 7, (0, 7, 0), (0, -5, 0)),
        Routine(HOORAY, ((0.25, CROUCHED), (0.16, LEAPING)) * 3),
    ),
    "monkey": Manner(
        30, _heads((-3, 0, -5), _DOWN, (3, 0, 5), _DOWN),
        _to_and_fro(0.12, _SCRATCH, _SCRATCH._replace(front=(40, -60), back=(0, 10)), 5),
    ),
    "octopus": Manner(
        26, _heads((-4, 0, 0), (0, -4, 0), (4, 0, 0), _DOWN),
        _to_and_fro(0.25, _RIPPLE, _RIPPLE._replace(front=(70, 30), back=(70, -40), lean=10)),
    ),
    "panda": Manner(
        60, _heads((-2, 2, -5), _UP, (2, 2, 5), _UP),
        _to_and_fro(0.2, _PAT, _PAT._replace(front=(20, 20), back=(-20, 40))),
    ),
    "parrot": Manner(
        12, _heads(*[_UP] * 8, (0, 7, 0), _UP, (0, 7, 0)),
        _to_and_fro(0.12, _FLAP, _OPEN._replace(front=(50, 40), back=(50, 40)), 5),
    ),
    "pig": Manner(
        12, _heads(*[_UP] * 5, *[_DOWN] * 5, (-3, 0, 0), (3, 0, 0), (-3, 0, 0)),
        _to_and_fro(0.16, _WIGGLE, _WIGGLE._replace(lean=-10), 4),
    ),
    "sloth": Manner(
        70, _heads(_UP, _DOWN, (2, 6, 5), (3, 10, 10)),
        Routine(_YAWN, ((0.7, _YAWN), (0.8, _YAWN))),
    ),
    "toucan": Manner(
        22, _heads(*[_UP] * 4, (6, 3, 10), _UP, (-3, 0, -10)),
        _to_and_fro(0.18, _PECK, _OPEN._replace(lean=-5, tilt=-10)),
    ),
}  # fmt: skip
_BOT = Manner(
    45,
    _heads(_UP, (4, 0, 0), _UP, (-4, 0, 0)),
    _to_and_fro(0.25, _ROBOT, _ROBOT._replace(front=(60, 50), back=(60, -50), nod=(-8, 0))),
)


def _win(*steps: tuple[float, Pose]) -> Routine:
    """It is told by its last pose."""
    joyful = [(seconds, pose._replace(mood=pose.mood or Mood.GLEE)) for seconds, pose in steps]
    return Routine(joyful[-1][1]._replace(shift=(0, 0)), tuple(joyful))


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
        (0.14, _MUSCLES), (0.5, _MUSCLES),
    ),
    "fox": _win(
        (0.16, _DISCO._replace(front=(-30, 40), lean=10, crouch=10, mood=Mood.SMUG)),
        (0.14, _DISCO), (0.35, _DISCO),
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
        (0.2, _CRANE), (0.4, _CRANE),
    ),
    "parrot": _win(
        (0.14, _SOARING._replace(front=(70, 40), back=(70, 40), shift=(0, -24))), (0.14, _SOARING)
    ),
    "pig": _win(
        (0.22, Pose((30, 10), (70, -30), front_foot=_TUCK, lean=-10, tilt=10, shift=(-6, 0))),
        (0.22, _TWIST),
    ),
    "sloth": _win((0.6, _PUNCH._replace(front=(60, -10), lean=0)), (0.7, _PUNCH), (0.8, _PUNCH)),
    "toucan": _win(
        (0.3, _TA_DA._replace(front=(-30, 30), back=(80, 0), crouch=10, tilt=10, mood=Mood.BLINK)),
        (0.2, _TA_DA), (0.6, _TA_DA),
    ),
}  # fmt: skip
_BOT_WIN = _win(
    (0.12, _PUNCH._replace(front=(30, 30), back=(50, -60), lean=10, tilt=10)),
    (0.2, _PUNCH._replace(front=(30, 30), back=(50, -60), lean=10, tilt=10)),
    (0.12, _PUNCH),
    (0.2, _PUNCH),
)


_AKIMBO = 4, 44
_STANCES = {
    "bear": Pose((-12, 8), (18, 56), front_foot=(12, 30), back_foot=(4, 30), lean=-4, tilt=-5),
    "fox": Pose(
        (34, 12), _AKIMBO, Paw.OPEN, front_foot=(12, 30), back_foot=(-6, 30), lean=-5, tilt=5,
        gaze=ASIDE,
    ),
    "frog": Pose(_AKIMBO, (22, 54), back_paw=Paw.OPEN, back_foot=(8, 30), lean=4, tilt=-5),
    "monkey": Pose((12, 64), (22, -44), back_foot=(10, 24), lean=4, tilt=5, gaze=ASIDE),
    "octopus": Pose((42, 26), (8, 52), front_foot=(6, 30), lean=-4, tilt=-10),
    "panda": Pose((6, 54), (-12, 4), front_foot=(14, 25), lean=-3, tilt=10),
    "parrot": Pose((34, 10), (16, 58), Paw.OPEN, front_foot=(16, 22), lean=-4, tilt=10),
    "pig": Pose((8, 40), (8, 48), front_foot=(16, 26), back_foot=(-4, 30), lean=5, tilt=-10),
    "sloth": Pose((6, 68), (12, 72), back_foot=(-8, 28), lean=6, nod=(0, 4), tilt=5),
    "toucan": Pose((44, 16), (10, 60), Paw.OPEN, front_foot=(12, 30), lean=-5, tilt=-5),
    "bot-easy": Pose((20, 50), (26, -8), back_paw=Paw.OPEN, front_foot=(-4, 30), lean=3, tilt=10),
    "bot-normal": Pose((32, 14), (14, 56), front_foot=(10, 30), lean=-3, tilt=5, gaze=ASIDE),
    "bot-hard": Pose((6, 40), (6, 46), front_foot=(14, 30), back_foot=(8, 30), lean=3, tilt=-5),
    "bot-expert": Pose((26, -2), _AKIMBO, Paw.OPEN, back_foot=(8, 30), lean=-3, tilt=-5),
    "bot-champion": Pose((-8, 12), _AKIMBO, front_foot=(14, 28), lean=-5, tilt=-5, gaze=ASIDE),
}  # fmt: skip


@cache
def manner(avatar: str) -> Manner:
    name = avatar.removeprefix("avatars/")
    own, stance = _MANNERS.get(name, _BOT), _STANCES[name]._replace(resting=True)
    fidgets = (nodding(stance, head.nod, stance.tilt + head.tilt) for head in own.fidgets)
    return own._replace(fidgets=tuple(fidgets))


def nodding(stance: Pose, by: Point, tilt: float) -> Pose:
    return stance._replace(nod=(stance.nod[0] + by[0], stance.nod[1] + by[1]), tilt=tilt)


@cache
def routine(avatar: str, act: Act, seat: int = 0) -> Routine:
    name = avatar.removeprefix("avatars/")
    win = _WINS.get(name, _BOT_WIN)
    match act:
        case Act.FLING:
            return throw(name, seat)
        case Act.FLINCH:
            return flinch(name, seat, manner(avatar).fidgets[0])
        case Act.SUFFER:
            return suffering(seat)
        case Act.WIN:
            return win
        case Act.CHEER:
            leaping = win.calm._replace(shift=LEAPING.shift, crouch=LEAPING.crouch)
            return Routine(
                win.calm, ((0.11, CROUCHED), (0.11, leaping), (0.08, leaping), (0.16, win.calm)) * 2
            )
        case Act.SHOW_OFF:
            return manner(avatar).show
        case _:
            return ROUTINES[act]
