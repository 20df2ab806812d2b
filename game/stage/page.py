"""What a device with a private screen shows: a heading over panels of keys.

A page is a value. Build it from what its reader may see, since all of it is sent to them but the
keys' `value`.
"""

from typing import Literal

from msgspec import Struct

from game.core.setup import Seat
from game.core.text import Words, tr
from game.input.buttons import Button
from game.stage.draw.look import PAPER, PLUM, SEAT_COLOURS, seat_shape
from game.stage.draw.pictures import Art


class Layer(Struct, frozen=True):
    """A piece of a square picture. Lengths are shares of its side, measured from its centre."""

    art: Art
    tint: str | None = None
    size: float = 1
    x: float = 0
    y: float = 0
    angle: float = 0
    flip: bool = False


class Key(Struct, frozen=True):
    """With neither a `button` nor a `value`, it is only to be looked at."""

    name: str
    """Unique on its page. Let it say what the key means, so that a late touch cannot do harm."""
    label: Words = ""
    picture: tuple[Layer, ...] = ()
    fill: str = PAPER
    button: Button | None = None
    """Held for as long as the key is."""
    value: object = None
    """Given back in `Device.taps`."""
    figure: Words = ""
    """A large number or two, over the picture or at the end of a row."""
    lit: bool = False
    dim: bool = False


class Panel(Struct, frozen=True):
    """Its keys share its room evenly. Cards keep their shape, and can be flicked."""

    area: str
    keys: tuple[Key, ...]
    shape: Literal["tiles", "cards", "rows"] = "tiles"


class Field(Struct, frozen=True):
    """A line to type on, above the panels."""

    name: str
    label: Words
    longest: int
    enter: str
    """The name of the key that Enter presses."""
    capitals: bool = False


class Layout(Struct, frozen=True):
    """Rows of equal cells. Each word is a panel's area, or a dot for an empty cell."""

    upright: tuple[str, ...]
    sideways: tuple[str, ...]


class Page(Struct, frozen=True, kw_only=True):
    heading: Words
    line: Words = ""
    colour: str = PLUM
    emblem: tuple[Layer, ...] = ()
    corner: Key | None = None
    field: Field | None = None
    panels: tuple[Panel, ...] = ()
    layout: Layout = Layout(("main",), ("main",))
    real_time: bool = False
    """Whether every moment counts, so that the device should keep its radio awake."""
    for_paired: bool = False
    """Whether it also serves someone who plays on another device."""

    @property
    def keys(self) -> dict[str, Key]:
        found = {key.name: key for panel in self.panels for key in panel.keys}
        return found | ({self.corner.name: self.corner} if self.corner else {})


def picture(art: Art, tint: str | None = None) -> tuple[Layer, ...]:
    return (Layer(art, tint),)


def alone(key: Key) -> Panel:
    """A panel of one key, in the area that has the key's name."""
    return Panel(key.name, (key,))


PAUSE = Key("pause", tr("Pause"), picture("icons/pause"), button=Button.START)


def seat_page(
    seat: Seat, line: Words, panels: tuple[Panel, ...], layout: Layout, *, real_time: bool = False
) -> Page:
    """A page for someone at a table, under their name and colour."""
    return Page(
        heading=seat.name,
        line=line,
        colour=SEAT_COLOURS[seat.colour],
        emblem=(Layer(seat.avatar), Layer(seat_shape(seat.colour), size=0.45, x=0.3, y=0.3)),
        corner=PAUSE,
        panels=panels,
        layout=layout,
        real_time=real_time,
    )
