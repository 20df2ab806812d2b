"""What happens at the table. Fruit leaves a blender only by `Poured`, `Passed` or `Emptied`."""

from typing import Literal

from game.blend_off.rules.cards import Order, Special
from game.blend_off.rules.fruit import Face, Fruit, Mix, Recipe
from game.blend_off.rules.view import Blunder, Occasion, Outcome
from game.core.match import Event

Loss = Literal["dump", "blend", "faulty-blend", "caught", "cheese", "spill", "rinse", "tiebreak"]
Ending = Literal["last-order", "time-up", "tiebreak", "race-won", "idle", "walk-outs"]


class CountdownBegan(Event, frozen=True):
    """For a restart or a tiebreak. The first countdown is already running on tick 0."""

    occasion: Occasion
    until: int


class Go(Event, frozen=True):
    occasion: Occasion


class Rolled(Event, frozen=True):
    seat: int
    face: Face
    lands: int


class Landed(Event, frozen=True):
    seat: int
    face: Face
    outcome: Outcome


class Took(Event, frozen=True):
    seat: int
    side: int
    fruit: Fruit
    dice: tuple[int, ...] = ()
    """The pair that paid for it, in Junior."""


class Poured(Event, frozen=True):
    seat: int
    into: int
    fruit: Mix


class Passed(Event, frozen=True):
    seat: int
    side: int
    to: int
    into: int
    fruit: Mix


class Emptied(Event, frozen=True):
    """Fruit went back to the supply. It follows the event that caused it, if there is one."""

    seat: int
    side: int
    fruit: Mix
    cause: Loss


class BlendBegan(Event, frozen=True):
    seat: int
    side: int
    order: int
    fruit: Mix
    until: int


class Blended(Event, frozen=True):
    """The order has left the table, and its stars are won."""

    seat: int
    side: int
    order: Order
    fruit: Mix


class BlendCancelled(Event, frozen=True):
    seat: int
    side: int
    order: int


class BlendFailed(Event, frozen=True):
    seat: int
    side: int
    fruit: Mix
    nearest: Order | None
    """The order that the mix was one fruit away from."""


class OrderDealt(Event, frozen=True):
    order: Order


class OrderChanged(Event, frozen=True):
    """One of the deck's last cards, a special, went under an order on the table."""

    order: Order
    special: Special


class OrderReturned(Event, frozen=True):
    """Back on top of the deck, after a faulty blend."""

    order: Order


class SpecialSetAside(Event, frozen=True):
    special: Special


class ExpiryWarned(Event, frozen=True):
    order: int
    expires: int


class OrderExpired(Event, frozen=True):
    """In Rush Hour, its customer has walked out."""

    order: Order


class Quickened(Event, frozen=True):
    """Rush Hour's next wave: those who step up from now on are less patient."""

    wave: int


class Blundered(Event, frozen=True):
    blunder: Blunder


class Smoked(Event, frozen=True):
    seat: int
    side: int


class BlunderCleared(Event, frozen=True):
    """A new order fits the mix, or the time to call a faulty blend is over."""

    seat: int
    side: int


class Caught(Event, frozen=True):
    """A right call. Each blunder's seat now sits out."""

    caller: int | None
    """None when Becca made the call."""
    blunders: tuple[Blunder, ...]


class FalseCall(Event, frozen=True):
    """No rival had an open blunder."""

    seat: int
    until: int


class Thawed(Event, frozen=True):
    seat: int


class Released(Event, frozen=True):
    seat: int
    cause: Literal["blend", "time", "restart"]


class CheeseThrown(Event, frozen=True):
    seat: int
    victim: int
    side: int


class CheeseReturned(Event, frozen=True):
    pass


class Spilled(Event, frozen=True):
    seat: int


class RinseWarned(Event, frozen=True):
    rinse: int


class RinseCalledOff(Event, frozen=True):
    pass


class Rinsed(Event, frozen=True):
    pass


class TiebreakBegan(Event, frozen=True):
    seats: tuple[int, ...]
    order: Order


class LastOrder(Event, frozen=True):
    """A racer has filled their own orders, and may go for a final."""

    seat: int


class Placed(Event, frozen=True):
    seat: int
    place: int


class TurnBegan(Event, frozen=True):
    seat: int


class DiceRolled(Event, frozen=True):
    seat: int
    faces: Recipe
    """Of all four dice."""
    thrown: tuple[int, ...]
    lands: int


class DiceLanded(Event, frozen=True):
    seat: int
    faces: Recipe


class Ended(Event, frozen=True):
    cause: Ending
    winners: tuple[int, ...]
