"""A seat's controller on a phone. Its keys never move, so that eyes can stay on the television."""

from collections.abc import Sequence

from game.blend_off.rules.actions import Throw
from game.blend_off.rules.view import Blender, Die, View
from game.blend_off.scene.dice.wheel import Wheel, WheelChoice
from game.blend_off.scene.orders.fruit_art import CHEESE, art
from game.core.setup import Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.stage.draw.look import CREAM, GOLD, LEAF, PAPER, PINK, SAND, SEAT_COLOURS, SKY, light
from game.stage.page import Key, Layer, Layout, Page, Panel, alone, picture, seat_page

_LAYOUT = Layout(
    upright=(
        "dump0 dump0 pour pour dump1 dump1",
        "call call call blend blend blend",
        "wheel wheel wheel wheel wheel wheel",
        *["take0 take0 take0 take1 take1 take1"] * 3,
        *["roll roll roll roll roll roll"] * 2,
    ),
    sideways=(
        "dump0 dump0 call call pour pour blend blend dump1 dump1",
        "take0 take0 take0 wheel wheel wheel wheel take1 take1 take1",
        *["take0 take0 take0 roll roll roll roll take1 take1 take1"] * 2,
    ),
)
_FRUIT_IN_A_ROW = 3

_ROLL = tr("Roll")
_TAKES = tr("Take left"), tr("Take right")
_DUMPS = [
    alone(Key(f"dump{side}", tr("Dump"), picture("icons/bin"), SAND, button))
    for side, button in enumerate((Button.LT, Button.RT))
]
_BLEND = Key("blend", tr("Blend!"), picture("icons/blend"), light(LEAF), Button.NORTH)
_SPILL = Key("spill", tr("Spill (hold)"), picture("bar/spill-card"), light(SKY), Button.BACK)


def controller(view: View, seat: int, seats: Sequence[Seat], wheel: Wheel | None) -> Page:
    """It presses a pad's buttons, so it has a pad's timings."""
    station, own = view.seats[seat], seats[seat]
    idle = bool(station.out or station.frozen or not station.playing)
    fill, jars = light(SEAT_COLOURS[own.colour]), station.blenders
    takes = [
        Key(f"take{side}", _TAKES[side], jar(jars[side % len(jars)]), fill, button, dim=idle)
        for side, button in enumerate((Button.LB, Button.RB))
    ]
    keys = [
        Key("roll", _ROLL, _face(station.die), GOLD, Button.SOUTH, dim=idle),
        *takes,
        _BLEND,
        _call_or_pass(view),
        Key("pour", tr("Pour"), picture("icons/pour"), SAND, Button.WEST, dim=len(jars) < 2),
    ]
    if wheel:
        extras = [_spoke(choice, wheel, seats) for choice in wheel.choices]
    else:
        extras = [_SPILL] if station.spill == "ready" else []
    panels = (*map(alone, keys), *_DUMPS, Panel("wheel", tuple(extras)))
    return seat_page(own, _advice(view, seat), panels, _LAYOUT, real_time=True)


def _call_or_pass(view: View) -> Key:
    if view.shift:
        lonely = len(view.seats) < 2
        return Key("call", tr("Pass"), picture("icons/pass"), light(SKY), Button.EAST, dim=lonely)
    shown = picture("icons/megaphone")
    return Key("call", tr("Call"), shown, light(PINK), Button.EAST, dim=not view.calls)


def _advice(view: View, seat: int) -> Words:
    station = view.seats[seat]
    if view.countdown:
        return tr("Get ready!")
    if station.out or station.frozen or not station.playing:
        return tr("You are sitting out for now.")
    return tr("{count} star", "{count} stars", count=(view.shift or station).stars)


def jar(blender: Blender) -> tuple[Layer, ...]:
    fruit = (
        Layer(art(each), size=0.23, x=0.13 * (column - 1), y=0.32 - 0.17 * row)
        for index, each in enumerate(blender.fruit)
        for row, column in [divmod(index, _FRUIT_IN_A_ROW)]
    )
    return (Layer("bar/jar-back"), *fruit, Layer("bar/jar-front"))


def victim(throw: Throw, seats: Sequence[Seat]) -> tuple[Layer, ...]:
    side = Layer("icons/arrow", PAPER, 0.5, 0.5 * throw.side - 0.25, 0.3, flip=not throw.side)
    return Layer(seats[throw.victim].avatar), side


def _face(die: Die | None) -> tuple[Layer, ...]:
    """The view knows the face from the throw, but nobody may until it lands."""
    if die is None or die.offer is None:
        return picture("icons/die")
    if die.offer == "blank":
        return Layer(art(die.face)), Layer("icons/cross", size=0.6)
    return picture(CHEESE if die.offer == "cheese" else art(die.face))


def _spoke(choice: WheelChoice, wheel: Wheel, seats: Sequence[Seat]) -> Key:
    offered = choice in wheel.open
    if isinstance(choice, Throw):
        name, shown = f"cheese {choice.victim} {choice.side}", victim(choice, seats)
    else:
        name, shown = f"wild {choice}", picture(art(choice))
    lit = offered and choice == wheel.chosen
    return Key(name, "", shown, CREAM, value=choice if offered else None, lit=lit, dim=not offered)
