"""Junior on a phone: the table's own dice and row of pictures, to be tapped."""

from collections.abc import Sequence

from game.blend_off.rules.actions import Throw
from game.blend_off.rules.view import Turn, View
from game.blend_off.scene.controls.phone_page import jar, victim
from game.blend_off.scene.junior.controls import (
    AGAIN,
    WILD,
    JuniorChoice,
    JuniorControls,
    picture_of,
)
from game.blend_off.scene.orders.fruit_art import art
from game.core.setup import Seat
from game.core.text import tr
from game.stage.draw.look import CREAM, GOLD, LEAF, PAPER, SEAT_COLOURS, light
from game.stage.page import Key, Layer, Layout, Page, Panel, picture, seat_page

_LAYOUT = Layout(
    upright=("dice", *["row"] * 3, *["jars"] * 2),
    sideways=("dice dice dice jars jars", *["row row row jars jars"] * 2),
)


def junior_page(view: View, seat: int, seats: Sequence[Seat], controls: JuniorControls) -> Page:
    """Each key's value is a `JuniorChoice` for `controls` to pick. Roll can be swiped."""
    turn, own = view.turn, seats[seat]
    if turn is None or turn.seat != seat or view.phase != "play":
        playing = seats[turn.seat if turn else seat]
        line = tr("{name}'s turn", name=playing.name)
        face = (Key("playing", line, picture(playing.avatar), CREAM),)
        jars = Panel("jars", _jars(view, seat, seats, [], None))
        return seat_page(own, line, (Panel("row", face), jars), _LAYOUT)
    aims = [each for each in controls.open if each.kind == "jar"]
    row = controls.row if aims else controls.open
    if controls.asking == WILD:
        row = [*row, *(each for each in controls.row if each not in (*row, WILD))]
    keys = tuple(_key(each, controls) for each in row if each.kind != "die")
    panels = (
        Panel("dice", tuple(_die(turn, die, controls) for die in range(len(turn.dice)))),
        Panel("row", keys, "tiles" if turn.dice else "cards"),
        Panel("jars", _jars(view, seat, seats, aims, controls.cursor)),
    )
    return seat_page(own, tr("Which blender?") if aims else tr("Your turn!"), panels, _LAYOUT)


def _die(turn: Turn, die: int, controls: JuniorControls) -> Key:
    shown = picture("icons/die" if die in turn.tumbling else art(turn.dice[die]))
    if die in controls.marks:
        shown += (Layer("icons/again", None, 0.5, 0.3, -0.3),)
    choice = JuniorChoice("die", die=die)
    value = choice if AGAIN in controls.row else None
    return Key(f"die {die}", "", shown, value=value, dim=die in turn.used)


def _key(choice: JuniorChoice, controls: JuniorControls) -> Key:
    shown, label = picture_of(choice)
    fill = GOLD if choice == controls.held else PAPER
    name = choice.fruit or choice.kind
    return Key(name, label, picture(shown, LEAF), fill, value=choice, lit=choice == controls.cursor)


def _jars(
    view: View,
    seat: int,
    seats: Sequence[Seat],
    aims: Sequence[JuniorChoice],
    cursor: JuniorChoice | None,
) -> tuple[Key, ...]:
    """Those that can be aimed at just now, or else the seat's own."""
    own = [JuniorChoice("jar", jar=(seat, side)) for side in range(len(view.seats[seat].blenders))]
    keys = []
    for choice in own if set(aims) <= set(own) else aims:
        owner, side = choice.jar
        blender, aimed = view.seats[owner].blenders[side], choice in aims
        shown = jar(blender) if owner == seat else victim(Throw(owner, side), seats)
        fill, value = light(SEAT_COLOURS[seats[owner].colour]), choice if aimed else None
        keys.append(Key(f"jar {owner} {side}", "", shown, fill, value=value, lit=choice == cursor))
    return tuple(keys)
