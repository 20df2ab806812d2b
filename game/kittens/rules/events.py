"""What happens at the table. Every seat may see every event, so none names a hidden card."""

from game.core.match import Event
from game.core.setup import Colour
from game.kittens.rules.cards import Card, Kitten, Trick, Zone
from game.kittens.rules.table import Hop


class Played(Event, frozen=True, omit_defaults=True):
    """A card left a hand, face up. The events after it say what it did."""

    seat: int
    card: Card
    zone: Zone | None = None
    """Where a kitten was put."""
    colour: Colour | None = None
    """The colour that colour-to-blender named."""


class Moved(Event, frozen=True):
    """Kittens changed places, by a Step or by a card that moves them wholesale."""

    seat: int
    hops: tuple[Hop, ...]


class StepUndone(Event, frozen=True):
    seat: int
    hop: Hop
    """The way back."""


class TakenBack(Event, frozen=True):
    """A Move card returned to its hand."""

    seat: int
    card: Trick


class Revved(Event, frozen=True):
    """The Pulse window opened. Pulsed or Blended ends it, on this very tick if none can answer."""

    seat: int
    closes: int | None


class Answered(Event, frozen=True):
    """A rival let the Blend go."""

    seat: int


class Pulsed(Event, frozen=True):
    seat: int
    against: int


class Blended(Event, frozen=True):
    seat: int
    saved: tuple[Kitten, ...]
    blended: tuple[Kitten, ...]
    tipped: tuple[Kitten, ...]
    """From the Counter into the Blender, unharmed."""
    points: tuple[int, ...]
    """The change in each seat's score."""


class HandsPassed(Event, frozen=True):
    seat: int
    shift: int
    """Each hand went to the seat this many along: 1 is left and -1 is right."""


class Drew(Event, frozen=True):
    seat: int
    count: int


class Skipped(Event, frozen=True):
    """A seat with no cards missed its turn."""

    seat: int


class TurnBegan(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    scores: tuple[int, ...]
    places: tuple[int, ...]
