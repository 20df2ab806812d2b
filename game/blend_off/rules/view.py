"""A moment of a match, whole enough to draw. Every seat sees the same.

Times are ticks, to compare with the match's `tick`. A view changes only together with an event,
and the same object is handed out until then.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import Face, Fruit, Mix, Recipe

Mode = Literal["standard", "race", "junior", "rush-hour"]
Phase = Literal["countdown", "play", "tiebreak", "over"]
Occasion = Literal["start", "restart", "tiebreak"]
Outcome = Literal["fruit", "wild", "blank", "cheese"]
Supply = Mapping[Fruit, int]


class Countdown(Struct, frozen=True):
    occasion: Occasion
    since: int
    until: int


class Die(Struct, frozen=True):
    face: Face
    """Known from the roll, for the tumble. No player may use it before there is an `outcome`."""
    rolled: int
    lands: int
    ready: int
    """The first tick on which it may be rolled again, even if its fruit has been taken."""
    outcome: Outcome | None = None
    """None while it tumbles."""
    spent: bool = False
    """Its fruit was taken, its cheese thrown, or its owner caught: it gives nothing more."""

    @property
    def offer(self) -> Outcome | None:
        """What can be done with it now, if anything."""
        return None if self.spent else self.outcome


class Blunder(Struct, frozen=True):
    """A mistake that can be called."""

    seat: int
    side: int
    cause: Literal["take", "pour", "blend"]
    mix: Mix
    """The mix that fitted no order. After a take, its last fruit is the one taken."""
    since: int
    smoking: bool = False


class Blender(Struct, frozen=True):
    fruit: Mix = ()
    """In the order in which it went in."""
    match: int | None = None
    """The id of the order that Blend would claim with it."""
    stale: bool = False
    """It fits no order, but cannot be called."""
    blunder: Blunder | None = None


class Blending(Struct, frozen=True):
    """The fruit stays in the blender until it ends."""

    side: int
    order: int
    since: int
    until: int


class SittingOut(Struct, frozen=True):
    blunder: Blunder
    caller: int | None
    """None when Becca made the call."""
    since: int
    until: int | None
    """A rival's blend ends it sooner, and under the strict rulebook nothing else does."""


class Frozen(Struct, frozen=True):
    """The price of a false call."""

    since: int
    until: int


class Station(Struct, frozen=True, kw_only=True):
    """One seat's part of the table."""

    stars: int
    """With any head start."""
    filled: tuple[Order, ...]
    blenders: tuple[Blender, ...]
    supply: Supply
    """What this seat takes from: the table's, or its own in a race or tiebreak."""
    targets: tuple[Order, ...]
    """The orders that this seat could claim now."""
    die: Die | None
    """None before the first roll, and always in Junior."""
    blending: Blending | None
    out: SittingOut | None
    frozen: Frozen | None
    faulty_blend: Blunder | None
    """A wrong blend that can still be called. Its fruit is already gone."""
    spill: Literal["none", "ready", "spent"]
    playing: bool
    """False when watching a tiebreak or the rest of a race."""
    orders: tuple[Order, ...]
    """Its own orders still to fill, in a race. With none left, the finals are open to it."""
    place: int | None
    """The final that it has filled, in a race."""


class Cheese(Struct, frozen=True):
    holder: int | None = None
    back: int | None = None
    """After a throw, the tick on which it is in stock again."""


class Turn(Struct, frozen=True, kw_only=True):
    """Junior's turn."""

    seat: int
    number: int
    """From 0."""
    dice: Recipe = ()
    """Empty before the first throw. As with `Die.face`, known before they land."""
    tumbling: tuple[int, ...] = ()
    """The dice that are in the air."""
    rolled: int = 0
    lands: int = 0
    used: tuple[int, ...] = ()
    can_reroll: bool = False
    pairs: Mapping[Fruit, tuple[int, int]] = {}
    """The fruit in stock that can be taken now, and the two dice that each would use."""
    cheese: tuple[int, int] | None = None
    """Two dice that pair a sold-out fruit, and so earn a throw."""
    rounds_left: int | None = None
    """Until the oldest order leaves unscored, this round included."""


class Shift(Struct, frozen=True, kw_only=True):
    """Rush Hour. Each order is a customer, whose patience runs from `since` to `expires`."""

    stars: int
    """The team's score. A station's stars are the part of it that its seat served."""
    opened: int
    wave: int
    """From 1."""
    next_wave: int | None
    walk_outs: int
    most_walk_outs: int
    """The shift ends when this many have walked out."""


class View(Struct, frozen=True, kw_only=True):
    mode: Mode
    phase: Phase
    countdown: Countdown | None
    orders: tuple[Order, ...]
    """The middle of the table, by slot: Becca's row, a race's finals, or the tiebreak order."""
    slots: int
    """How many orders the middle holds when it is full."""
    deck: int
    """Cards still face down."""
    supply: Supply | None
    """None when each seat has its own."""
    pile: int
    """How many of each fruit a full supply holds."""
    cheese: Cheese | None
    """None when it is not in play."""
    seats: tuple[Station, ...]
    calls: bool
    """Whether blunders can be made and called."""
    tied: tuple[int, ...] = ()
    """The seats in the tiebreak, from its countdown on."""
    deadline: int | None = None
    """The tick on which a time limit, the tiebreak or the rest of a race runs out."""
    rinse: int | None = None
    """The tick on which Becca rinses every blender, once she has warned of it."""
    laps: int = 0
    """In a race, how many orders take a seat to the line: its own, and one final."""
    turn: Turn | None = None
    shift: Shift | None = None

    @property
    def blunders(self) -> list[Blunder]:
        """Every blunder that can be called now."""
        return [
            blunder
            for station in self.seats
            for blunder in (
                *(blender.blunder for blender in station.blenders),
                station.faulty_blend,
            )
            if blunder is not None
        ]
