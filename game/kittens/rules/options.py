"""House rules for the table, helps for a seat, and the box's own setting."""

from game.core.game import Assist, Option
from game.core.switch import Switch
from game.core.text import tr

HANDS = Option(
    "hands",
    tr("Hands"),
    tr("Hold a button to peek at your cards, press it to turn them over, or play face up."),
    "peek",
    {
        "peek": tr("Peek", context="hands"),
        "toggle": tr("Toggle", context="hands"),
        "open": tr("Open", context="hands"),
    },
)
PULSE_WINDOW = Option(
    "pulse-window",
    tr("Time to Pulse"),
    tr("How long the blender revs before a Blend, or wait for everyone's answer."),
    "normal",
    {
        "normal": tr("Normal", context="time to Pulse"),
        "long": tr("Long", context="time to Pulse"),
        "wait": tr("Wait", context="time to Pulse"),
    },
    for_child="wait",
)
LENGTH = Option(
    "length",
    tr("Length"),
    tr("A short game has half of every kind of card, and about half the turns."),
    "full",
    {"full": tr("Full", context="length"), "short": tr("Short", context="length")},
)
HEAD_START = Assist(
    "head-start", tr("Head start"), tr("Begin with a few points in hand."), for_child=True
)
HUGE_HEAD_START = Assist(
    "huge-head-start", tr("Huge head start"), tr("For a beginner against an expert: many points.")
)
GENTLE = Switch(
    "gentle",
    tr("Gentle mode"),
    tr("Blended kittens just come out dizzy and damp. The scores are the same."),
    icon="icons/blend",
    off_picture="fx/puff",
    on_picture="kittens/dizzy",
)
