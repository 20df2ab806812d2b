"""How each way to play is introduced: its pictures, its rules in brief and its buttons."""

from dataclasses import replace
from functools import partial

from game.blend_off.scene.controls.schemes import scheme
from game.blend_off.scene.editor.shelf import ShelfScene
from game.blend_off.scene.intro import posters, setups
from game.blend_off.scene.intro.first_meetings import with_first_meetings
from game.blend_off.scene.intro.lesson import (
    JuniorLesson,
    RaceLesson,
    RushHourLesson,
    StandardLesson,
)
from game.blend_off.scene.junior.table import JuniorTable
from game.blend_off.scene.race import how_to
from game.blend_off.scene.race.table import RaceTable
from game.blend_off.scene.rush_hour.table import RushHourTable
from game.blend_off.scene.tables.standard import StandardTable
from game.core.setup import Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.stage.table import Control, HowTo, Lesson, Presentation

_MOST_CONTROLS = 8
_CALL = tr("Call")


def _real_time_controls(
    device: Device, seat: Seat, *, third: Words | None = _CALL
) -> list[Control]:
    """`third` names the button that calls. A race has none, and one blender."""
    keys = scheme(device)
    left, right = keys.dump
    dumps = [Control(tr("Dump"), left + right, brief=(tr("Dump left"), tr("Dump right")))]
    if len(left) > 1:
        brief = (tr("Dump"),) * len(left)
        dumps = [
            Control(tr("Dump left"), left, True, brief),
            Control(tr("Dump right"), right, True, brief),
        ]
        dumps = [Control(tr("Dump"), left, in_turn=True)] if third is None else dumps
    choose = Control(tr("Choose wild"), keys.wheel, brief=(tr("Choose"),) * 2)
    controls = [
        Control(tr("Roll"), keys.roll),
        Control(
            tr("Take fruit"), keys.take[0] + keys.take[1], brief=(tr("Take left"), tr("Take right"))
        ),
        *(() if device.has_screen else (choose,)),
        Control(tr("Blend!"), keys.blend),
        *dumps,
    ]
    if third:
        controls += [
            Control(tr("Pour"), keys.pour, in_turn=True),
            Control(third, keys.call, in_turn=True),
        ]
    if "spill" in seat.assists:
        controls.append(
            Control(
                tr("Hold: Spill!") if keys.holds_spill else tr("Spill!"),
                keys.spill,
                True,
                (tr("Spill!"),) * len(keys.spill),
            )
        )
    if len(controls) > _MOST_CONTROLS:
        controls.remove(choose)  # The table shows these keys whenever a wild lands.
    return controls


def _junior_controls(device: Device, seat: Seat) -> list[Control]:
    return [
        Control(tr("Point"), (Button.LEFT, Button.RIGHT)),
        Control(tr("Choose"), (Button.SOUTH,)),
        Control(tr("Back"), (Button.EAST,)),
    ]


_ROLLING = tr(
    "There are no turns. Roll as often as you like, and take the fruit you roll if you want it. "
    "A wild is any fruit."
)
_STANDARD = Presentation(
    table=with_first_meetings(StandardTable),
    cover=posters.standard_cover,
    steps=(
        HowTo(posters.roll_and_take, tr("Roll, and take the fruit that an order needs.")),
        HowTo(posters.match_and_blend, tr("Match a ticket, then Blend to win its stars.")),
        HowTo(posters.blunder, tr("A mix that fits no order is a blunder. Call it!")),
    ),
    rules=(
        _ROLLING,
        tr(
            "When a blender holds exactly an order's fruit, Blend to win its stars. The most stars "
            "win when the orders run out."
        ),
        tr("Dump a blender or pour it into the other at any time, for free."),
        tr(
            "Taking fruit so that a mix fits no order is a blunder, and so is a wrong blend. If a "
            "rival calls it, you lose that fruit and sit out. A false call freezes "
            "the caller."
        ),
        tr("Roll a sold-out fruit and you may throw the Cheese fruit to empty a rival's blender."),
        tr("Add and Hold cards change an order. Its ticket always shows what you need."),
    ),
    controls=_real_time_controls,
    music="blend-off",
    lesson=Lesson(setups.standard, StandardLesson, "blend-off"),
    deck_sample=posters.deck_sample,
    deck_editor=ShelfScene,
)

_RACE = Presentation(
    table=RaceTable,
    cover=how_to.cover,
    steps=(
        HowTo(posters.roll_and_take, tr("Roll, and take the fruit on one of your orders.")),
        HowTo(how_to.own_orders, tr("Blend all your own orders, in any order.")),
        HowTo(how_to.final_order, tr("Then blend a final order to take its place.")),
    ),
    rules=(
        _ROLLING,
        tr(
            "You have one blender, your own orders and two of each fruit. When the blender holds "
            "exactly an order's fruit, Blend."
        ),
        tr(
            "Nobody can call a blunder. A wrong blend only empties your blender, and you may dump "
            "it at any time."
        ),
        tr(
            "With your own orders filled, the finals open. The one that you blend is your place: "
            "gamble on first, or settle for an easier one."
        ),
    ),
    controls=partial(_real_time_controls, third=None),
    music="boardwalk",
    lesson=Lesson(setups.race, RaceLesson, "race"),
    deck_sample=posters.deck_sample,
    deck_editor=ShelfScene,
)
_JUNIOR = Presentation(
    table=with_first_meetings(JuniorTable),
    cover=posters.junior_cover,
    steps=(
        HowTo(posters.four_dice, tr("Roll four dice. You may roll any of them once more.")),
        HowTo(posters.pair_up, tr("Two alike give you that fruit.")),
        HowTo(posters.match_and_blend, tr("Match a ticket, then Blend to win its stars.")),
    ),
    rules=(
        tr("Take turns. Roll four dice, then roll any of them once more if you like."),
        tr("Each pair gives one fruit, for either blender. A wild pairs with anything."),
        tr(
            "When a blender holds exactly an order's fruit, Blend to win its stars. The most stars "
            "win when the orders run out."
        ),
        tr("On your turn you may dump a blender or pour it into the other. There are no blunders."),
        tr(
            "A pair of a sold-out fruit lets you throw the Cheese fruit to empty a rival's blender."
        ),
        tr("The hand starts on a sensible picture, so one button is enough. The mouse works too."),
    ),
    controls=_junior_controls,
    music="picnic",
    lesson=Lesson(setups.junior, JuniorLesson),
    deck_sample=posters.deck_sample,
    deck_editor=ShelfScene,
    takes_turns=True,
)

_RUSH_HOUR = Presentation(
    table=RushHourTable,
    cover=posters.rush_hour_cover,
    steps=(
        HowTo(posters.roll_and_take, tr("Roll, and take the fruit that a customer wants.")),
        HowTo(posters.pass_along, tr("Pass your fruit when the arrow shows. You are one team!")),
        HowTo(posters.walk_out, tr("Blend in time. Three walk-outs end the shift.")),
    ),
    rules=(
        _ROLLING,
        tr(
            "When a blender holds exactly what a customer wants, Blend. The stars go to the whole "
            "team."
        ),
        tr(
            "Pass hands a blender's fruit to the neighbour who can use it best. An arrow shows "
            "when that would help."
        ),
        tr("Dump a blender or pour it into the other at any time. There are no blunders."),
        tr(
            "A customer walks out when their bar is empty, and each wave is less patient. The "
            "third walk-out ends the shift."
        ),
    ),
    controls=partial(_real_time_controls, third=tr("Pass")),
    music="diner",
    lesson=Lesson(setups.rush_hour, RushHourLesson),
    deck_sample=posters.deck_sample,
    deck_editor=ShelfScene,
)

PRESENTATIONS = {
    "blend-off": _STANDARD,
    "showdown": replace(
        _STANDARD,
        table=with_first_meetings(partial(StandardTable, neon=True)),
        lesson=Lesson(setups.standard, partial(StandardLesson, neon=True), "blend-off"),
        cover=posters.showdown_cover,
        music="neon",
    ),
    "race": _RACE,
    "showdown-race": replace(_RACE, cover=how_to.showdown_cover),
    "junior": _JUNIOR,
    "rush-hour": _RUSH_HOUR,
}
