"""The puzzle of the day: positions are drawn from the date until the solver likes one.

Changing anything here changes every day's puzzle, and parts friends on different releases.
"""

from datetime import date

from game.core.challenge import Challenge
from game.core.daily import Draws, special_key
from game.core.setup import Colour
from game.core.steps import Steps
from game.core.text import tr
from game.kittens.bots.solver import Solver
from game.kittens.bots.tableau import CODES, COLOURS, ONE
from game.kittens.rules.cards import CARDS_A_TURN, HAND_SIZE, ZONES, Trick
from game.kittens.rules.table import WORTH, Goal

_TITLE = tr("Today's Puzzle")
_ABOUT = tr("Two turns. Saved: +2 if yours, -2 if not. Blended: -1 if yours, +1 if not.")
_TURNS = 2
_CARDS = _TURNS * CARDS_A_TURN
_KITTENS = range(8, 12)
_PLAYER, *_OTHERS = Colour
_BESIDES_BLENDS = (
    Trick.MOVE_1,
    Trick.MOVE_2,
    Trick.MOVE_3,
    Trick.ALL_TO_BLENDER,
    Trick.COLOUR_TO_BLENDER,
    Trick.ALL_TO_COUNTER,
    Trick.ALL_TO_BOX,
)
_LEAST_OBVIOUS = 4
"""Points for obvious play, so that there is room for a first star below them."""
_CLEAR_MARGIN = 2
"""Points by which the best line must beat obvious play."""
_USUAL_TRIES = 8


def _stars(
    kittens: list[tuple[int, int]], tricks: list[Trick], progress: float
) -> Steps[tuple[int, int, int] | None]:
    """None for a dull position. Each kitten is a zone, and 0 for the player's or 1."""
    yield progress
    table = sum(ONE[zone * COLOURS + colour] for zone, colour in kittens)
    hand = tuple(CODES[trick] for trick in tricks)
    solver = Solver(WORTH[Goal.LEAD], colours=2)
    obvious = solver.obvious(table, hand, _CARDS)
    first = max(obvious // 2, solver.only_blending(table, hand, _CARDS)) + 1
    if obvious < _LEAST_OBVIOUS or first >= obvious:
        return None
    best = obvious
    for play in solver.plays(table, hand):
        yield progress
        best = max(best, solver.best_after(play, hand, _CARDS))
    return (first, obvious, best) if best >= obvious + _CLEAR_MARGIN else None


def special(day: date) -> Steps[Challenge]:
    key = special_key(day, "kittens")
    draws = Draws(key)
    colours = _PLAYER, draws.choice(_OTHERS)
    tries = 0
    while True:
        tries += 1
        size = draws.choice(_KITTENS)
        kittens = [(draws.below(len(ZONES)), number % 2) for number in range(size)]
        blends = [Trick.BLEND] * draws.choice((1, 2, 2))
        tricks = draws.sample(
            [*blends, *draws.sample(_BESIDES_BLENDS, HAND_SIZE - len(blends))], HAND_SIZE
        )
        if stars := (yield from _stars(kittens, tricks, tries / (tries + _USUAL_TRIES))):
            return _challenge(key, stars, [(zone, colours[c]) for zone, c in kittens], tricks)


def _challenge(
    key: str, stars: tuple[int, int, int], kittens: list[tuple[int, Colour]], tricks: list[Trick]
) -> Challenge:
    zones = {
        zone.value: [colour.value for at, colour in kittens if at == index]
        for index, zone in enumerate(ZONES)
    }
    return Challenge(
        key=key,
        title=str(_TITLE),
        about=str(_ABOUT),
        picture="cast/kitten",
        game="kittens",
        stars=stars,
        unit="points ahead",
        scenario={
            "goal": Goal.LEAD.value,
            "turns": _TURNS,
            "hands": [[trick.value for trick in tricks]],
            **zones,
        },
    )
