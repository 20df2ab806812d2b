"""How each animal throws and takes fright. Bots of one level are alike, so theirs go by seat."""

from game.stage.cast.acts import (
    ASIDE,
    CROUCHED,
    HIDING,
    LIFTED,
    LUNGING,
    STRUCK,
    WIDE,
    WOUND,
    Routine,
    keys,
)
from game.stage.cast.body import Pose
from game.stage.cast.head import Mood
from game.stage.cast.limbs import Paw


def _throw(wound: Pose, loosed: Pose, followed: Pose) -> Routine:
    """The dice have left, so the wind-up is short and the follow-through tells the throw."""
    return keys(loosed, (2, wound), (6, loosed), (8, followed), (4, followed))


_OVERARM = _throw(
    WOUND._replace(front=(10, -90), front_foot=LIFTED),
    LUNGING._replace(front=(90, -60), back=(70, 30), shift=(16, -8)),
    LUNGING._replace(front=(50, 50), back=(50, -60), nod=(0, 8)),
)
_UNDERARM = _throw(
    WOUND,
    LUNGING,
    LUNGING._replace(front=(60, -90), back=(70, 30), shift=(6, -14), lean=-10, crouch=-6, tilt=-10),
)
_TWO_PAWED = _throw(
    WOUND._replace(back=(-30, 20)),
    LUNGING._replace(back=(-80, 0), shift=(18, 0)),
    LUNGING._replace(front=(60, -90), back=(50, -60), shift=(4, -10), lean=0, crouch=-6, tilt=-10),
)
_SPRINGING = _throw(
    WOUND,
    LUNGING._replace(front=(60, -90), front_foot=LIFTED, shift=(10, -36), lean=10, crouch=-6),
    LUNGING._replace(back=(50, -60), back_foot=WIDE, nod=(0, 8)),
)
_THROWS = (
    (_OVERARM, ("fox", "toucan")),
    (_UNDERARM, ("octopus", "sloth", "pig")),
    (_SPRINGING, ("frog", "monkey", "parrot")),
    (_TWO_PAWED, ("bear", "panda")),
)

_ON_THE_DIE = LUNGING._replace(
    front=(50, -80), back=(40, 40), shift=(0, 0), lean=0, crouch=-6, tilt=-10, touch=(0, 0),
)  # fmt: skip
_SWEEPING = _ON_THE_DIE._replace(back=(60, 10), lean=-10)
_WATCHING = _ON_THE_DIE._replace(touch=None, front_foot=LIFTED, back_foot=WIDE, gaze=(-1, 0))
_SWATS = (
    (_WATCHING._replace(front=(30, -110), back=(70, -10), lean=-20, shift=(-14, 0)), (60, 20)),
    (_WATCHING._replace(front=(70, -70), back=(60, 40), lean=-10, shift=(-18, 0)), (40, 40)),
    (_WATCHING._replace(front=(40, -100), back=(60, -50), lean=-10, shift=(-10, -20)), (60, 0)),
    (_WATCHING._replace(front=(40, -100), back=(40, -90), lean=-10, shift=(-12, -6)), (-20, 20)),
)
"""For each way of throwing, its follow-through and where its paws come down."""

_DUCKED = CROUCHED._replace(
    front=(20, -90), back=(20, -90), front_paw=Paw.OPEN, back_paw=Paw.OPEN, shift=(0, 6),
    nod=(0, 20), mood=Mood.WINCE,
)  # fmt: skip
_PEEPING = _DUCKED._replace(shift=(0, 0), nod=(6, 6), crouch=10, mood=Mood.SHOCK, gaze=ASIDE)
_ALOFT = STRUCK._replace(
    front=(50, -60), back_foot=LIFTED, shift=(0, -24), tilt=0, lean=0, crouch=-6
)
_LANDED = _PEEPING._replace(front=(70, 30), back=(70, 30))
_RECOILING = STRUCK._replace(front=(60, -50), back=(-40, -20), shift=(-26, 0), gaze=ASIDE)
_SHIELDING = _RECOILING._replace(front_foot=WIDE, shift=(-16, 0), lean=-10, crouch=10)
_COVERED = HIDING._replace(crouch=10)
_SHIVER = (4, _COVERED._replace(shift=(-5, 0))), (4, _COVERED._replace(shift=(5, 0)))
_ONE_EYE = _COVERED._replace(front=(30, -20), mood=Mood.SHOCK, gaze=ASIDE)
_FRIGHTS = (
    (
        keys(_RECOILING, (4, _RECOILING), (14, _RECOILING), (6, _SHIELDING), (12, _SHIELDING)),
        ("fox", "toucan"),
    ),
    (
        keys(_DUCKED, (4, _DUCKED), (16, _DUCKED), (6, _PEEPING), (12, _PEEPING)),
        ("octopus", "bear", "pig"),
    ),
    (
        keys(_ALOFT, (3, _LANDED), (7, _ALOFT), (6, _ALOFT), (6, _LANDED), (10, _LANDED)),
        ("frog", "monkey", "parrot"),
    ),
    (
        keys(_COVERED, (4, _COVERED), *_SHIVER * 2, (4, _ONE_EYE), (14, _ONE_EYE)),
        ("panda", "sloth"),
    ),
)  # fmt: skip
_SLOWER_BY_SEAT = 0, 5, 2, 8
_SLOWER = {"sloth": 14, "bear": 4, "panda": 4}
"""The ticks before it has noticed."""


def _its_own(kinds: tuple[tuple[Routine, tuple[str, ...]], ...], name: str, seat: int) -> Routine:
    return next((kind for kind, animals in kinds if name in animals), kinds[seat][0])


def throw(name: str, seat: int) -> Routine:
    return _its_own(_THROWS, name, seat)


def swat(name: str, seat: int) -> Routine:
    """It springs at the die, and sweeps it away."""
    followed, paws = _SWATS[[kind for kind, _ in _THROWS].index(throw(name, seat))]
    landed = followed._replace(
        front=paws, back=paws, front_foot=WIDE, shift=(-4, 0), lean=0, crouch=10, front_paw=Paw.FIST
    )
    return keys(followed, (4, _ON_THE_DIE), (2, _SWEEPING), (6, followed), (6, landed))


def flinch(name: str, seat: int, stance: Pose) -> Routine:
    fright, delay = _its_own(_FRIGHTS, name, seat), _SLOWER_BY_SEAT[seat] + _SLOWER.get(name, 0)
    unaware = keys(stance, (delay, stance._replace(mood=Mood.IDLE)))
    return fright._replace(steps=unaware.steps + fright.steps)
