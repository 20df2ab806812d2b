"""Everything that a match takes from levels/: its deck, its timings and any scenario."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from game.blend_off.rules.cards import MAX_CARDS, Card, Deck
from game.blend_off.rules.fruit import Recipe
from game.core.errors import BadInput
from game.core.match import ticks
from game.core.setup import OpenSetup, Setup
from game.core.shapes import shaped
from game.core.text import tr

LONGEST_ROW = 5
LARGEST_PILE = 8

Seconds = Annotated[float, Meta(ge=0.05, le=3600)]
Share = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=0.25, le=4)]


class _Table(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Timings(_Table, frozen=True):
    """levels/blend-off.toml says what each one is."""

    countdown: Seconds
    roll: Seconds
    face: Seconds
    blend: Seconds
    too_late: Seconds
    order_grace: Seconds
    faulty_blend: Seconds
    smoke: Seconds
    call_grace: Seconds
    freeze: Seconds
    sit_out: Seconds
    cheese_away: Seconds
    rinse: Seconds
    rinse_warning: Seconds
    expiry: Seconds
    expiry_warning: Seconds
    tiebreak: Seconds
    race_idle: Seconds
    race_finish: Seconds
    race_stall: Seconds
    junior_roll: Seconds
    expiry_limit: Seconds = 180
    """Version 1 of the rules neither stores nor uses it."""


class Speeds(_Table, frozen=True):
    slow: Factor
    normal: Factor
    fast: Factor


class HeadStart(_Table, frozen=True):
    stars: Annotated[int, Meta(ge=0, le=100)]
    orders: Annotated[int, Meta(ge=0, le=10)]


class Habits(_Table, frozen=True):
    """How a bot of one level plays."""

    reaction: Annotated[float, Meta(ge=0.05, le=10)]
    scatter: Annotated[float, Meta(ge=0, le=0.9)]
    form: Annotated[float, Meta(ge=0, le=0.9)]
    overlook: Annotated[float, Meta(ge=0, le=0.9)]
    slip: Annotated[float, Meta(ge=0, le=0.5)]
    vigilance: Share
    cheese: Share
    junior_pause: Annotated[float, Meta(ge=0.05, le=10)] = 0.8
    junior_whim: Annotated[float, Meta(ge=0, le=0.9)] = 0
    shrewd: bool = False


class RushHourRules(_Table, frozen=True):
    walk_outs: Annotated[int, Meta(ge=1, le=9)]
    patience: tuple[Seconds, Seconds, Seconds, Seconds]
    patience_per_fruit: Seconds
    stagger: Seconds
    wave: Annotated[float, Meta(ge=5, le=600)]
    quickening: Annotated[float, Meta(ge=0.1, le=0.99)]


class Scenario(_Table, frozen=True, omit_defaults=True):
    """How a challenge or a lesson departs from the usual setup."""

    time_limit: Annotated[float, Meta(ge=1, le=3600)] | None = None
    supply: Annotated[int, Meta(ge=1, le=LARGEST_PILE)] | None = None
    blenders: Literal[1, 2] | None = None
    row: Annotated[int, Meta(ge=1, le=LONGEST_ROW)] | None = None
    cards: Annotated[tuple[Card, ...], Meta(max_length=MAX_CARDS)] = ()
    rolls: Annotated[Recipe, Meta(max_length=MAX_CARDS)] = ()
    clocks: bool = True
    cheese_lover: bool = False


class Content(_Table, frozen=True):
    deck: Deck
    timings: Timings
    junior_rounds: Annotated[int, Meta(ge=1, le=100)]
    speeds: Speeds
    head_start: HeadStart
    big_head_start: HeadStart
    easy: Habits
    normal: Habits
    hard: Habits
    expert: Habits | None = None
    champion: Habits | None = None
    """Matches of the first release have neither."""
    rush_hour: RushHourRules | None = None
    scenario: Scenario | None = None


def open_content(content: Mapping[str, Any]) -> dict[str, Any]:
    """All but a scenario's stacked cards and loaded dice."""
    scenario = content.get("scenario")
    shown = scenario and {key: scenario[key] for key in scenario.keys() - {"cards", "rolls"}}
    return {**content, "scenario": shown}


class Terms:
    """A setup, checked and read: what this match is played under."""

    def __init__(self, setup: Setup | OpenSetup) -> None:
        self.content = shaped(setup.content, Content, tr("the match's content"))
        self.scenario = self.content.scenario or Scenario()
        self.seats = len(setup.seats)
        self._options = setup.options
        self._assists = [seat.assists for seat in setup.seats]
        self.clocks = self.scenario.clocks and not self.on("strict")
        self._factor: float = structs.asdict(self.content.speeds)[setup.options["speed"]]
        self.timings = self.content.timings
        if self.timings.rinse_warning >= self.timings.rinse:
            raise BadInput(tr("the rinse warning must be shorter than the wait for a rinse"))
        if self.timings.expiry_warning >= self.timings.expiry:
            raise BadInput(tr("the expiry warning must be shorter than the wait for an expiry"))

    def ticks(self, seconds: float) -> int:
        """At the game's speed."""
        return max(1, ticks(seconds * self._factor))

    def on(self, option: str) -> bool:
        """A game that does not offer an option plays without it."""
        return self._options.get(option) == "on"

    def helps(self, seat: int, assist: str) -> bool:
        return assist in self._assists[seat]

    def head_start(self, seat: int) -> HeadStart:
        """Head starts add up."""
        big = self.content.big_head_start
        offered = {
            "head-start": self.content.head_start,
            "big-head-start": big,
            "huge-head-start": HeadStart(stars=2 * big.stars, orders=2 * big.orders),
        }
        given = [start for name, start in offered.items() if self.helps(seat, name)]
        return HeadStart(
            stars=sum(start.stars for start in given), orders=sum(start.orders for start in given)
        )
