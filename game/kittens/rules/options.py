"""House rules for the table, and helps for a seat."""

from game.core.game import Assist, Option

HANDS = Option(
    "hands",
    "Hands",
    "Hold a button to peek at your cards, press it to turn them over, or play face up.",
    "peek",
    ("peek", "toggle", "open"),
)
PULSE_WINDOW = Option(
    "pulse-window",
    "Time to Pulse",
    "How long the blender revs before a Blend, or wait for everyone's answer.",
    "normal",
    ("normal", "long", "wait"),
)
HEAD_START = Assist("head-start", "Head start", "Begin with a few points in hand.")
