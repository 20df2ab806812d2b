"""The lessons' scripts. The coach looks at a seat's blenders, so no slip can derail it."""

from enum import Enum, auto
from typing import NamedTuple

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Dump, Move, Roll, Take
from game.blend_off.rules.advice import hints
from game.blend_off.rules.advice.plan import Plan
from game.blend_off.rules.advice.team_plan import pass_choice
from game.blend_off.rules.fruit import FRUITS, Face, Fruit
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.view import Mode, Station, View
from game.blend_off.scene.intro.setups import RECIPE
from game.core.match import Event, Refusal
from game.core.text import Words, tr

_CHOOSE: dict[Face, Words] = {
    "banana": tr("A wild! Choose the banana and take it."),
    "orange": tr("A wild! Choose the orange and take it."),
    "strawberry": tr("A wild! Choose the strawberry and take it."),
    "mango": tr("A wild! Choose the mango and take it."),
    "blueberry": tr("A wild! Choose the blueberry and take it."),
}
_STALE = tr("That fits no order. Dump it.")
_NEEDED: dict[Face, Words] = {
    "banana": tr("The order needs a banana. Take it!"),
    "strawberry": tr("The order needs a strawberry. Take it!"),
    "mango": tr("The order needs a mango. Take it!"),
}


class LessonGoal(Enum):
    BLEND = auto()
    POUR = auto()
    DUMP = auto()
    CALL = auto()
    PASS = auto()
    QUALIFY = auto()
    FINAL = auto()
    DONE = auto()


class Tip(NamedTuple):
    words: Words
    move: Move | None = None


WAIT = Tip(tr("The finals are open! Wait for the others."))
_COURSES: dict[Mode, tuple[LessonGoal, ...]] = {
    "standard": (LessonGoal.BLEND, LessonGoal.POUR, LessonGoal.DUMP, LessonGoal.CALL),
    "race": (LessonGoal.QUALIFY, LessonGoal.FINAL),
    "junior": (LessonGoal.BLEND,),
    "rush-hour": (LessonGoal.BLEND, LessonGoal.PASS),
}
_LAST_WORDS: dict[Mode, Words] = {
    "standard": tr("Call only on smoke. Most stars wins!"),
    "race": tr("Your final is your place!"),
    "rush-hour": tr("Work together. Three walk-outs end the shift!"),
}


def course(view: View) -> tuple[LessonGoal, ...]:
    return _COURSES[view.mode]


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
        case Refusal(caller, Reason.SETTLED):
            # A call that is let off has still been learnt.
            return goal is LessonGoal.CALL and caller == seat
        case ev.Passed():
            return goal is LessonGoal.PASS and event.seat == seat
        case ev.LastOrder():
            return goal is LessonGoal.QUALIFY and event.seat == seat
        case ev.Placed():
            return goal is LessonGoal.FINAL and event.seat == seat
    return False


def _is_spoilt(station: Station, side: int) -> bool:
    return bool(station.blenders[side].blunder or station.blenders[side].stale)


def tip(goal: LessonGoal, view: View, seat: int) -> Tip:
    station = view.seats[seat]
    if goal is LessonGoal.DONE:
        return Tip(_LAST_WORDS[view.mode])
    if view.mode == "race":
        return _race_tip(goal, station)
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
            blunder = tr("A blunder! Dump it before a rival calls.")
            return Tip(blunder if view.calls else _STALE, Dump(side))
    if goal is LessonGoal.PASS and (way := pass_choice(view, seat)):
        return Tip(tr("Pass that fruit to your neighbour!"), way)
    blends = goal in (LessonGoal.BLEND, LessonGoal.PASS)
    if blends and any(blender.match is not None for blender in station.blenders):
        return Tip(tr("It matches an order. Blend!"), Blend())
    if goal is not LessonGoal.DUMP and all(blender.fruit for blender in station.blenders):
        return Tip(tr("Pour one blender into the other."), hints.pour_choice(view, seat))
    return _die_tip(goal, view, seat)


def _race_tip(goal: LessonGoal, station: Station) -> Tip:
    blender, die = station.blenders[0], station.die
    if station.blending:
        return Tip(tr("Watch yourself run!"))
    if blender.stale:
        return Tip(_STALE, Dump(0))
    if blender.match is not None:
        return Tip(tr("It matches an order. Blend!"), Blend())
    if die is None or die.offer is None:
        if blender.fruit:
            return Tip(tr("Roll for the next fruit."), Roll())
        final = goal is LessonGoal.FINAL
        return Tip(
            tr("Now race for a final. Roll!") if final else tr("Each order clears a hurdle. Roll!"),
            Roll(),
        )
    offered = FRUITS if die.offer == "wild" else [fruit for fruit in FRUITS if fruit == die.face]
    if not (take := Plan(station).best_take(offered)):
        return Tip(tr("No bright order needs that. Roll again."), Roll())
    if die.offer == "wild" and take.fruit:
        return Tip(_CHOOSE[take.fruit], take)
    return Tip(tr("A bright order needs that. Take it!"), take)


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
            LessonGoal.PASS: tr("Now help a friend. Roll!"),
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
