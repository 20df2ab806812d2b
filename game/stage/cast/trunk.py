"""An animal's apron-clad trunk and its tail, about the trunk's middle and turned a little right."""

from functools import cache

from game.core.setup import Colour
from game.stage.cast.ink import badge, line, oval, placed, shape, tube
from game.stage.cast.species import Build, Species, species
from game.stage.draw.look import CREAM, GOLD, SEAT_COLOURS, SKY, WHITE, light, shade

_BRUSH = "M-34 46Q-92 52-94 0Q-94-26-78-46Q-72-28-58-18Q-44-6-34 14Z"
_BRUSH_TIP = "M-94 0Q-94-26-78-46Q-72-28-58-18L-68-14-70-2-81-10Z"
_KEY = "M-62 22Q-66 0-78 2T-78 22Q-90 40-78 42T-62 22Z"
_PATTERNS = {
    "striped": "M-29 14V38M-19 36v8M-8-20v5M5-20v3M18-20v5M29 36v8M39 14V38",
    "spotted": "M-27 15h.1M-30 32h.1M-15 41h.1M-9-16h.1M19-16h.1M25 41h.1M37 15h.1M40 32h.1",
}
_APRON = "M-20-29Q5-25 30-29Q31-4 46 1Q55 22 51 43Q5 62-43 43Q-47 22-38 1Q-21-4-20-29Z"
_HEM = "M46 1Q55 22 51 43Q5 62-43 43L-44 36Q8 52 43 36Q45 18 39-2Z"


@cache
def tail(avatar: str) -> str:
    """Empty if it has none that swings."""
    kind = species(avatar)
    fur = kind.fur
    match avatar.removeprefix("avatars/"):
        case "fox":
            return shape(_BRUSH, fur) + shape(_BRUSH_TIP, CREAM) + line(_BRUSH, 5.5)
        case "monkey":
            return tube("M-34 40Q-78 56-88 26T-68 4Q-60 16-70 20", 9, fur)
        case "pig":
            return tube("M-50 36Q-80 44-80 28T-66 32Q-70 50-88 46", 6, fur, 4)
        case "parrot" | "toucan":
            plume = "M0-9Q40-16 62 0Q40 14 0 9Z"
            colours = (*kind.plumes, fur)
            return "".join(
                placed(-30, 32, shape(plume, colour, 5), angle=angle)
                for colour, angle in zip(colours, (178, 134, 156), strict=True)
            )
    return ""


def _stub(avatar: str, kind: Species) -> str:
    fur = kind.fur
    match avatar.removeprefix("avatars/"):
        case "bear" | "panda" | "sloth":
            return oval(-56 * kind.girth, 38, 13, 13, fur, 5)
        case "octopus":
            curl = tube("M30 40Q50 68 68 58T68 42", 11, shade(fur))
            return curl + placed(0, -4, curl, flip=True)
    key = tube("M-44 22H-62", 6, GOLD, 4) + shape(_KEY, GOLD, 4.5)
    return key if kind.build is Build.ROBOT else ""


def _hide(kind: Species) -> str:
    if kind.build is Build.ROBOT:
        casing = "M-32-46H32Q46-46 47-32L52 38Q52 52 38 52H-38Q-52 52-52 38L-47-32Q-46-46-32-46Z"
        neck = shape("M-16-60H16V-44H-16Z", shade(kind.fur), 5)
        panel = shape("M-47-32Q-46-46-32-46L-36 52Q-52 52-52 38Z", shade(kind.fur))
        lamps = oval(-1, -35, 4, 4, SKY, 2.5) + oval(11, -35, 4, 4, WHITE, 2.5)
        return neck + shape(casing, kind.fur) + panel + line(casing, 5.5) + lamps
    wide = round(56 * kind.girth)
    pear = (
        f"M0-56Q40-54 48-28Q{wide + 2} 0 {wide} 22Q{wide - 2} 56 0 56"
        f"Q{2 - wide} 56 {-wide} 22Q{-wide - 2} 0-48-28Q-40-54 0-56Z"
    )
    belly = (
        f"M5-54Q27-52 29-24Q26 8 {wide - 1} 10Q{wide - 4} 55 3 55"
        f"Q{12 - wide} 52 {9 - wide} 10Q-18 8-20-24Q-21-52 5-54Z"
    )
    return shape(pear, kind.fur) + shape(belly, kind.belly) + line(pear, 5.5)


def trunk(avatar: str, colour: Colour) -> str:
    kind, cloth = species(avatar), SEAT_COLOURS[colour]
    wide = round(53 * kind.girth)
    pattern = line("M-28 16q-3 8-2 16", 4, light(cloth))
    if kind.apron:
        pattern = line(_PATTERNS[kind.apron], 6, CREAM)
    return "".join((
        _stub(avatar, kind),
        _hide(kind),
        tube(f"M-16-28L-19-48M26-28L27-48M{-wide} 3Q0 14 {wide} 3", 6, cloth, 3.5),
        shape(_APRON, cloth),
        shape(_HEM, shade(cloth)),
        pattern,
        line(_APRON, 5),
        badge(colour, 5, 14, 22),
    ))  # fmt: skip
