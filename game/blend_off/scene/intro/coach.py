"""The lesson's script. The coach looks at a seat's blenders, so no slip can derail it."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Dump, Move, Roll, Take
from game.blend_off.rules.advice import hints
from game.blend_off.rules.fruit import ANY, FRUITS, Fruit, Mix
from game.blend_off.rules.view import Station, View
from game.core.game import Game
from game.core.match import Event
from game.core.setup import Seat, Setup

RECIPE: Mix = ("banana", "strawberry", "mango")
ORDER = "Becca's Usual"
_LONGEST_LESSON_SECONDS = 3600
_FIRST_ROLLS = ("banana", "orange", "strawberry", ANY, "banana", "strawberry", "blueberry")
_LATER_ROLLS = ("mango", "banana", "orange", "strawberry", ANY, "blueberry")


class Goal(IntEnum):
    BLEND = 0
    POUR = 1
    DUMP = 2
    CALL = 3
    DONE = 4


class Tip(NamedTuple):
    words: str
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


def reaches(goal: Goal, seat: int, event: Event, view: View) -> bool:
    """Whether an event completes this goal. The view is the one before it."""
    match event:
        case ev.Blended():
            return goal is Goal.BLEND and event.seat == seat
        case ev.Poured():
            return goal is Goal.POUR and event.seat == seat
        case ev.Emptied() if goal is Goal.DUMP and event.seat == seat:
            return _is_spoilt(view.seats[seat], event.side)
        case ev.Caught(caller) | ev.FalseCall(caller):
            return goal is Goal.CALL and caller == seat
    return False


def _is_spoilt(station: Station, side: int) -> bool:
    return bool(station.blenders[side].blunder or station.blenders[side].stale)


def tip(goal: Goal, view: View, seat: int) -> Tip:
    station = view.seats[seat]
    if goal is Goal.DONE:
        return Tip("Call only on smoke. Most stars wins!")
    if goal is Goal.CALL:
        if any(blunder.seat != seat for blunder in view.blunders):
            return Tip("A rival has blundered. Call it!", Call())
        return Tip("No smoke, so a call will freeze you. Try it!", Call())
    if station.out or station.frozen:
        return Tip("Oops! Wait a moment.")
    if station.blending:
        return Tip("That wins its stars!")
    for side in range(len(station.blenders)):
        if _is_spoilt(station, side):
            return Tip("A blunder! Dump it before a rival calls.", Dump(side))
    if goal is Goal.BLEND and any(blender.match is not None for blender in station.blenders):
        return Tip("It matches an order. Blend!", Blend())
    if goal is not Goal.DUMP and all(blender.fruit for blender in station.blenders):
        return Tip("Pour one blender into the other.", hints.pour_choice(view, seat))
    return _die_tip(goal, view, seat)


def _die_tip(goal: Goal, view: View, seat: int) -> Tip:
    station = view.seats[seat]
    die, held = station.die, [f for blender in station.blenders for f in blender.fruit]
    sizes = [len(blender.fruit) for blender in station.blenders]
    side = sizes.index(max(sizes) if goal is not Goal.POUR or not held else 0)
    if die is None or die.offer is None:
        openings = {
            Goal.BLEND: "Roll for the next fruit." if held else "Roll your die.",
            Goal.POUR: "Roll for your other blender." if held else "Well done! Roll again.",
            Goal.DUMP: "Now for a mistake. Roll!",
        }
        return Tip(openings[goal], Roll())
    wanted: list[Fruit] = [fruit for fruit in RECIPE if fruit not in held] or list(RECIPE)
    if goal is Goal.DUMP:
        wanted = [fruit for fruit in FRUITS if fruit not in RECIPE]
    wanted = [fruit for fruit in wanted if station.supply[fruit]]
    if die.offer == "wild" and wanted:
        return Tip(f"A wild! Choose the {wanted[0]} and take it.", Take(side, wanted[0]))
    if die.face not in wanted:
        return Tip("You don't need that. Roll again.", Roll())
    if goal is Goal.DUMP:
        return Tip("No order wants this. Take it anyway!", Take(side))
    if goal is Goal.POUR and held:
        return Tip("Take this into your other blender.", Take(side))
    return Tip(f"The order needs a {die.face}. Take it!", Take(side))
