"""The lesson's script. The coach looks at a seat's blenders, so no slip can derail it."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Dump, Move, Roll, Take
from game.blend_off.rules.advice import hints
from game.blend_off.rules.fruit import ANY, FRUITS, Face, Fruit, Mix
from game.blend_off.rules.view import Station, View
from game.core.game import Game
from game.core.match import Event
from game.core.setup import Seat, Setup
from game.core.text import Words, tr

RECIPE: Mix = ("banana", "strawberry", "mango")
ORDER = "Becca's Usual"
_LONGEST_LESSON_SECONDS = 3600
_FIRST_ROLLS = ("banana", "orange", "strawberry", ANY, "banana", "strawberry", "blueberry")
_LATER_ROLLS = ("mango", "banana", "orange", "strawberry", ANY, "blueberry")
_CHOOSE: dict[Face, Words] = {
    "banana": tr("A wild! Choose the banana and take it."),
    "orange": tr("A wild! Choose the orange and take it."),
    "strawberry": tr("A wild! Choose the strawberry and take it."),
    "mango": tr("A wild! Choose the mango and take it."),
    "blueberry": tr("A wild! Choose the blueberry and take it."),
}
_NEEDED: dict[Face, Words] = {
    "banana": tr("The order needs a banana. Take it!"),
    "strawberry": tr("The order needs a strawberry. Take it!"),
    "mango": tr("The order needs a mango. Take it!"),
}


class LessonGoal(IntEnum):
    BLEND = 0
    POUR = 1
    DUMP = 2
    CALL = 3
    DONE = 4


class Tip(NamedTuple):
    words: Words
    move: Move | None = None


def set_up(game: Game, seats: Sequence[Seat]) -> Setup:
    """Every order is the same, so nobody's plan is spoilt by a neighbour who is quicker."""
    scenario = {
        "cards": [{"name": ORDER, "fruit": list(RECIPE)}] * 60,
        "rolls": [*_FIRST_ROLLS, *_LATER_ROLLS * 45],
        "row": max(3, len(seats)),
        "supply": 8,
    }
    plain = [Seat(s.kind, s.colour, s.name, (), s.avatar, s.profile) for s in seats]
    setup = game.set_up(plain, 0, options={"cheese": "off"}, scenario=scenario)
    # Nobody is hurried. The other house clocks stay on, or a caught pupil might sit out for ever.
    setup.content["timings"]["expiry"] = _LONGEST_LESSON_SECONDS
    return setup


def reaches(goal: LessonGoal, seat: int, event: Event, view: View) -> bool:
    """Whether an event completes this goal. The view is the one before it."""
    match event:
        case ev.Blended():
            return goal is LessonGoal.BLEND and event.seat == seat
        case ev.Poured():
            return goal is LessonGoal.POUR and event.seat == seat
        case ev.Emptied() if goal is LessonGoal.DUMP and event.seat == seat:
            return _is_spoilt(view.seats[seat], event.side)
        case ev.Caught(caller) | ev.FalseCall(caller):
            return goal is LessonGoal.CALL and caller == seat
    return False


def _is_spoilt(station: Station, side: int) -> bool:
    return bool(station.blenders[side].blunder or station.blenders[side].stale)


def tip(goal: LessonGoal, view: View, seat: int) -> Tip:
    station = view.seats[seat]
    if goal is LessonGoal.DONE:
        return Tip(tr("Call only on smoke. Most stars wins!"))
    if goal is LessonGoal.CALL:
        if any(blunder.seat != seat for blunder in view.blunders):
            return Tip(tr("A rival has blundered. Call it!"), Call())
        return Tip(tr("No smoke, so a call will freeze you. Try it!"), Call())
    if station.out or station.frozen:
        return Tip(tr("Oops! Wait a moment."))
    if station.blending:
        return Tip(tr("That wins its stars!"))
    for side in range(len(station.blenders)):
        if _is_spoilt(station, side):
            return Tip(tr("A blunder! Dump it before a rival calls."), Dump(side))
    if goal is LessonGoal.BLEND and any(blender.match is not None for blender in station.blenders):
        return Tip(tr("It matches an order. Blend!"), Blend())
    if goal is not LessonGoal.DUMP and all(blender.fruit for blender in station.blenders):
        return Tip(tr("Pour one blender into the other."), hints.pour_choice(view, seat))
    return _die_tip(goal, view, seat)


def _die_tip(goal: LessonGoal, view: View, seat: int) -> Tip:
    station = view.seats[seat]
    die, held = station.die, [f for blender in station.blenders for f in blender.fruit]
    sizes = [len(blender.fruit) for blender in station.blenders]
    side = sizes.index(max(sizes) if goal is not LessonGoal.POUR or not held else 0)
    if die is None or die.offer is None:
        openings = {
            LessonGoal.BLEND: tr("Roll for the next fruit.") if held else tr("Roll your die."),
            LessonGoal.POUR: tr("Roll for your other blender.")
            if held
            else tr("Well done! Roll again."),
            LessonGoal.DUMP: tr("Now for a mistake. Roll!"),
        }
        return Tip(openings[goal], Roll())
    wanted: list[Fruit] = [fruit for fruit in RECIPE if fruit not in held] or list(RECIPE)
    if goal is LessonGoal.DUMP:
        wanted = [fruit for fruit in FRUITS if fruit not in RECIPE]
    wanted = [fruit for fruit in wanted if station.supply[fruit]]
    if die.offer == "wild" and wanted:
        return Tip(_CHOOSE[wanted[0]], Take(side, wanted[0]))
    if die.face not in wanted:
        return Tip(tr("You don't need that. Roll again."), Roll())
    if goal is LessonGoal.DUMP:
        return Tip(tr("No order wants this. Take it anyway!"), Take(side))
    if goal is LessonGoal.POUR and held:
        return Tip(tr("Take this into your other blender."), Take(side))
    return Tip(_NEEDED[die.face], Take(side))
