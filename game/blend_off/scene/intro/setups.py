"""The stacked cards and loaded dice on which each lesson is played."""

from collections.abc import Sequence

from game.blend_off.rules.cards import FINALS
from game.blend_off.rules.fruit import ANY, Mix
from game.core.game import Game
from game.core.setup import Colour, Seat, Setup
from game.core.text import tr

RECIPE: Mix = ("banana", "strawberry", "mango")
ORDER = str(tr("Becca's Usual", context="the name on a card"))
_LONGEST_LESSON_SECONDS = 3600
_FIRST_ROLLS = ("banana", "orange", "strawberry", ANY, "banana", "strawberry", "blueberry")
_LATER_ROLLS = ("mango", "banana", "orange", "strawberry", ANY, "blueberry")


def _with_helps(seats: Sequence[Seat], *helps: str) -> list[Seat]:
    return [Seat(s.kind, s.colour, s.name, helps, s.avatar, s.profile) for s in seats]


def _one_recipe(seats: int) -> dict[str, object]:
    """Every order is the same, so nobody's plan is spoilt by a neighbour who is quicker."""
    return {
        "cards": [{"name": ORDER, "fruit": list(RECIPE)}] * 60,
        "rolls": [*_FIRST_ROLLS, *_LATER_ROLLS * 45],
        "row": max(3, seats),
        "supply": 8,
    }


def standard(game: Game, seats: Sequence[Seat]) -> Setup:
    scenario = _one_recipe(len(seats))
    setup = game.set_up(_with_helps(seats), 0, options={"cheese": "off"}, scenario=scenario)
    # Nobody is hurried. The other house clocks stay on, or a caught pupil might sit out for ever.
    setup.content["timings"]["expiry"] = _LONGEST_LESSON_SECONDS
    return setup


def rush_hour(game: Game, seats: Sequence[Seat]) -> Setup:
    """Someone alone gets a partner to pass to."""
    team = _with_helps(seats)
    if len(team) == 1:
        team.append(Seat("easy", next(c for c in Colour if c is not team[0].colour)))
    return game.set_up(team, 0, scenario=_one_recipe(len(team)) | {"clocks": False})


def race(game: Game, seats: Sequence[Seat]) -> Setup:
    """The second roll suits the other slip, which shows why a slip is set aside."""
    course = (("banana", "strawberry"), ("orange", "mango"))
    scenario = {
        "cards": [{"name": ORDER, "fruit": list(fruit)} for fruit in course],
        "rolls": ["banana", "orange", "strawberry", "orange", "mango", *_LATER_ROLLS * 45],
        "clocks": False,
    }
    setup = game.set_up(_with_helps(seats), 0, scenario=scenario)
    finals = (RECIPE, ("orange", "blueberry"), (ANY, ANY))
    setup.content["deck"]["cards"] = [
        {"kind": "recipe", "name": ORDER, "fruit": list(fruit), "stars": 1, "place": place}
        for place, fruit in zip(range(1, FINALS + 1), finals, strict=True)
    ]
    return setup


def junior(game: Game, seats: Sequence[Seat]) -> Setup:
    """One turn is enough: a pair at once, and another from rolling two dice again."""
    scenario = {
        "cards": [{"name": ORDER, "fruit": ["banana", "mango"]}] * 60,
        "rolls": ["banana", "orange", "banana", "blueberry", *["mango", "mango", ANY, ANY] * 70],
        "row": 1,
        "clocks": False,
    }
    return game.set_up(_with_helps(seats, "hint"), 0, options={"cheese": "off"}, scenario=scenario)
