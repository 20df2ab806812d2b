"""What a seat can do, and why it may be refused."""

from enum import StrEnum

from game.core.match import Action
from game.core.setup import Colour
from game.kittens.rules.cards import Kitten, Trick, Zone


class PlayKitten(Action, frozen=True):
    kitten: Kitten
    zone: Zone


class PlayTrick(Action, frozen=True, omit_defaults=True):
    """A Move card is followed by its Steps. Only colour-to-blender names a colour."""

    card: Trick
    colour: Colour | None = None


class Step(Action, frozen=True):
    """One move of a Move card, to a neighbouring zone."""

    kitten: Kitten
    zone: Zone


class Undo(Action, frozen=True):
    """Take back the last Step or, with none made, the Move card itself."""


class Pulse(Action, frozen=True):
    """Stop a rival's Blend."""


class LetGo(Action, frozen=True):
    """Answer a rival's Blend by not stopping it. Open to every rival, with a Pulse or without."""


KittensAction = PlayKitten | PlayTrick | Step | Undo | Pulse | LetGo


class Reason(StrEnum):
    NOT_YOUR_TURN = "not-your-turn"
    NOT_IN_HAND = "not-in-hand"
    WRONG_COLOUR = "wrong-colour"
    FINISH_THE_MOVE = "finish-the-move"
    NO_MOVE_CARD = "no-move-card"
    NOT_ON_TABLE = "not-on-table"
    NOT_ONE_STEP = "not-one-step"
    BLENDER_RUNNING = "blender-running"
    NO_BLEND = "no-blend"
    OWN_BLEND = "own-blend"
    ALREADY_ANSWERED = "already-answered"
    NO_PULSE = "no-pulse"
    """It tells what a hand lacks, so it must never be shown or sounded."""
