"""A phone as a plain pad, for every screen that has no page of its own."""

from game.core.text import Words, tr
from game.input.buttons import Button
from game.stage.draw.look import GOLD, LEAF, PINK, SAND, SKY, TEAL, light
from game.stage.page import Key, Layer, Layout, Page, alone, picture

_LAYOUT = Layout(
    upright=(
        "lb lb lb rb rb rb",
        "west west west north north north",
        ". . up up . .",
        "left left . . right right",
        ". . down down . .",
        *["east east south south south south"] * 2,
    ),
    sideways=(
        ". up . lb west north rb",
        "left . right east south south south",
        ". down . east south south south",
    ),
)
_ANGLES = {Button.RIGHT: 0, Button.DOWN: 90, Button.LEFT: 180, Button.UP: 270}
_KEYS = (
    *(
        Key(way.value, "", (Layer("icons/arrow", TEAL, angle=angle),), button=way)
        for way, angle in _ANGLES.items()
    ),
    Key("south", tr("Choose"), picture("icons/check"), light(LEAF), Button.SOUTH),
    Key("east", tr("Back"), picture("icons/cross"), light(PINK), Button.EAST),
    Key("west", fill=SKY, button=Button.WEST),
    Key("north", fill=light(GOLD), button=Button.NORTH),
    Key("lb", fill=SAND, button=Button.LB),
    Key("rb", fill=SAND, button=Button.RB),
)
_PANELS = tuple(map(alone, _KEYS))
_START = Key("start", tr("Start"), picture("icons/play"), button=Button.START)
_WATCH = tr("Watch the big screen.")


def paired_page(name: Words, avatar: str) -> Page:
    """For a phone that only shows a hand, while there is none to show."""
    cards = Key("main", tr("Your cards will show here."), picture("icons/cards"), SAND)
    line = tr("Play with your pad or keys.")
    return Page(heading=name, line=line, emblem=picture(avatar), panels=(alone(cards),))


def pad_page(name: Words, avatar: str) -> Page:
    return Page(
        heading=name,
        line=_WATCH,
        emblem=picture(avatar),
        corner=_START,
        panels=_PANELS,
        layout=_LAYOUT,
    )
