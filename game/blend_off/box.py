"""The ways to play Blend Off!, with the house rules and helps that each offers."""

import random
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import accumulate

from game.blend_off.bots.junior import JuniorBot
from game.blend_off.bots.partner import PartnerBot
from game.blend_off.bots.real_time import RealTimeBot
from game.blend_off.content import levels
from game.blend_off.content.special import special
from game.blend_off.rules.actions import Move
from game.blend_off.rules.highlights import (
    AWARDS,
    NOTES,
    TEAM_AWARDS,
    TEAM_NOTES,
    deciding_moment,
    feats,
    last_glass,
)
from game.blend_off.rules.match import BlendMatch
from game.blend_off.rules.modes.junior import Junior
from game.blend_off.rules.modes.race import Race
from game.blend_off.rules.modes.rush_hour import RushHour
from game.blend_off.rules.modes.standard import Standard
from game.blend_off.rules.terms import Terms, open_content
from game.blend_off.rules.view import View
from game.core.box import Box
from game.core.errors import BadInput
from game.core.game import Assist, Game, Option
from game.core.match import Bot
from game.core.setup import BOT_LEVELS, Kind, OpenSetup, Setup
from game.core.text import Text, tr

RULES_VERSION = 2

_STARS = tr("{count} star", "{count} stars")
_ORDERS = tr("{count} order", "{count} orders")
_CHALLENGE_UNITS = {
    "ticket stars": tr("{count} ticket star", "{count} ticket stars"),
    "orders": _ORDERS,
}
_SPEEDS = {"slow": tr("Slow"), "normal": tr("Normal", context="speed"), "fast": tr("Fast")}

_SPECIALS = Option(
    "specials", tr("Special Orders"), tr("Add and Hold cards change some orders."), "on"
)
_CHEESE = Option(
    "cheese", tr("Cheese fruit"), tr("Roll a sold-out fruit, and spoil a rival's blender."), "on"
)
_STRICT = Option(
    "strict", tr("Strict rulebook"), tr("No house clocks: nothing expires or times out."), "off"
)
_REFEREE = Option("referee", tr("Becca referees"), tr("Becca calls every blunder herself."), "off")
_SMOKE = Option(
    "smoke", tr("Smoking blunders"), tr("A blunder left in a blender starts to smoke."), "on"
)
_SPEED = Option(
    "speed", tr("Game speed"), tr("How fast dice, clocks and bots go."), "normal", _SPEEDS
)

_SPILL = Assist("spill", tr("Spill card"), tr("Once a game, empty every rival's blenders."), True)
_HEAD_START = Assist("head-start", tr("Head start"), tr("Begin with a few stars."))
_BIG_HEAD_START = Assist("big-head-start", tr("Big head start"), tr("Begin with a lot of stars."))
_HUGE_HEAD_START = Assist(
    "huge-head-start", tr("Huge head start"), tr("Twice the big head start, for a long game.")
)
_SECOND_WILD = Assist(
    "second-wild", tr("Second wild"), tr("Two sides of your die are wild."), for_child=True
)
_HOLD_TO_ROLL = Assist(
    "hold-to-roll", tr("Hold to roll"), tr("Hold Roll until something useful lands.")
)
_HINT = Assist("hint", tr("Hints"), tr("See which fruit fits, and where."), for_child=True)
_GUARD = Assist(
    "guard",
    tr("Guard"),
    tr("Fruit that fits no order, or a wrong blend, is turned down."),
    for_child=True,
)

_STANDARD_OPTIONS = (_SPECIALS, _CHEESE, _STRICT, _REFEREE, _SMOKE, _SPEED)
_DIE_HELPS = (_SECOND_WILD, _HOLD_TO_ROLL, _HINT, _GUARD)
_STANDARD_HELPS = (_SPILL, _HEAD_START, _BIG_HEAD_START, *_DIE_HELPS)
_RACE_HELPS = (
    replace(_HEAD_START, about=tr("Begin with an order already filled.")),
    replace(_BIG_HEAD_START, about=tr("Begin with more orders already filled.")),
    *_DIE_HELPS,
)


def _steps(*steps: tuple[Assist, ...]) -> tuple[tuple[str, ...], ...]:
    """Each step adds to the one before."""
    return tuple(tuple(each.name for each in held) for held in accumulate(steps))


_BOTH_STARTS = _HEAD_START, _BIG_HEAD_START
_STANDARD_STEPS = _steps(
    (_HEAD_START,),
    (_BIG_HEAD_START,),
    (_SECOND_WILD,),
    (_SPILL, _HINT, _HOLD_TO_ROLL),
    (_GUARD,),
)
_SHOWDOWN_STEPS = _steps(
    _BOTH_STARTS, (_SECOND_WILD,), (_SPILL,), (_HUGE_HEAD_START, _HINT, _HOLD_TO_ROLL)
)
_RACE_STEPS = _steps((_HEAD_START,), (_BIG_HEAD_START,), (_SECOND_WILD,), (_HINT,))
_LONG_RACE_STEPS = _steps(_BOTH_STARTS, (_SECOND_WILD,), (), (_HUGE_HEAD_START,), (), (_HINT,))
_JUNIOR_STEPS = _steps((), (_HEAD_START,), (), (_BIG_HEAD_START,), (), (_SECOND_WILD,))
_TWO, _TWO_TO_FOUR = range(2, 3), range(2, 5)


def _start(
    title: Text, seats: range, table: Callable[[Setup], BlendMatch], setup: Setup
) -> BlendMatch:
    fewest = 1 if setup.content.get("scenario") is not None else seats[0]
    if not fewest <= len(setup.seats) <= seats[-1]:
        raise BadInput(
            tr("{game} cannot be played by a table of {seats}", game=title, seats=len(setup.seats))
        )
    return table(setup)


def _bot(
    player: type[RealTimeBot | JuniorBot], kind: Kind, setup: OpenSetup, chance: random.Random
) -> Bot[Move, View]:
    terms = Terms(setup)
    return player(levels.habits(kind, terms.content), terms, chance)


def _game(
    key: str,
    title: Text,
    blurb: Text,
    table: Callable[[Setup], BlendMatch],
    check: levels.DeckCheck,
    *,
    seats: range = _TWO_TO_FOUR,
    stand_in: str = "",
    minutes: Callable[[int, Mapping[str, str]], float] = lambda _seats, _options: 3,
    unit: Text = _STARS,
    options: tuple[Option, ...] = _STANDARD_OPTIONS,
    assists: tuple[Assist, ...] = _STANDARD_HELPS,
    help_steps: tuple[tuple[str, ...], ...] = _STANDARD_STEPS,
    player: type[RealTimeBot | JuniorBot] = RealTimeBot,
) -> Game:
    return Game(
        key=key,
        title=title,
        blurb=blurb,
        seats=seats,
        levels=Game.levels if player is JuniorBot else BOT_LEVELS,
        stand_in=stand_in,
        for_child="" if key == "junior" else "junior",
        minutes=minutes,
        unit=unit,
        challenge_units=_CHALLENGE_UNITS,
        options=options,
        assists=assists,
        help_steps=help_steps,
        rules_version=RULES_VERSION,
        actions=Move,
        decks=levels.DECKS,
        content=partial(levels.gather, check),
        describe_deck=partial(levels.describe_deck, check),
        start=partial(_start, title, seats, table),
        bot=partial(_bot, player),
        open_content=open_content,
        notes=NOTES,
        awards=AWARDS,
        feats=feats,
        deciding_moment=deciding_moment,
    )


_RUSH_HOUR = replace(
    _game(
        "rush-hour",
        tr("Rush Hour"),
        tr("One team: pass fruit, and serve the queue before it walks out."),
        RushHour,
        levels.suits_showdown,
        seats=range(1, 5),
        options=(_SPECIALS, replace(_SPEED, about=tr("How fast dice, customers and bots go."))),
        assists=_DIE_HELPS,
        help_steps=(),
        player=PartnerBot,
    ),
    cooperative=True,
    notes=TEAM_NOTES,
    awards=TEAM_AWARDS,
    deciding_moment=last_glass,
)

GAMES = (
    _game(
        "blend-off",
        tr("Blend Off!"),
        tr("No turns: roll for fruit and fill Becca's orders first."),
        Standard,
        levels.suits_standard,
    ),
    _game(
        "showdown",
        tr("Ultimate Showdown"),
        tr("Two players, and every card in the box."),
        partial(Standard, every_colour=True),
        levels.suits_showdown,
        seats=_TWO,
        stand_in="blend-off",
        minutes=lambda _seats, _options: 5.5,
        assists=(*_STANDARD_HELPS, _HUGE_HEAD_START),
        help_steps=_SHOWDOWN_STEPS,
    ),
    _game(
        "race",
        tr("The Race"),
        tr("Your own fruit, your own orders, and no nastiness."),
        Race,
        levels.suits_race,
        unit=_ORDERS,
        options=(_SPECIALS, _STRICT, _SPEED),
        assists=_RACE_HELPS,
        help_steps=_RACE_STEPS,
    ),
    _game(
        "showdown-race",
        tr("Showdown Race"),
        tr("A race for two, over twice the distance."),
        partial(Race, every_colour=True),
        levels.suits_showdown_race,
        seats=_TWO,
        stand_in="race",
        minutes=lambda _seats, _options: 4,
        unit=_ORDERS,
        options=(_SPECIALS, _STRICT, _SPEED),
        assists=(*_RACE_HELPS, _HUGE_HEAD_START),
        help_steps=_LONG_RACE_STEPS,
    ),
    _game(
        "junior",
        tr("Blend Off! Junior"),
        tr("Take turns, roll four dice, and collect a fruit for each pair."),
        Junior,
        levels.suits_junior,
        minutes=lambda seats, _options: 2.5 * seats,
        options=(_SPECIALS, _CHEESE, _STRICT, _SPEED),
        assists=(
            _HEAD_START,
            _BIG_HEAD_START,
            replace(_SECOND_WILD, about=tr("Two sides of each die are wild.")),
            _HINT,
            replace(_GUARD, about=tr("Fruit that fits no order is turned down.")),
        ),
        help_steps=_JUNIOR_STEPS,
        player=JuniorBot,
    ),
    _RUSH_HOUR,
)

BOX = Box(
    key="blend-off",
    title=tr("Blend Off!"),
    logo="logo-blend-off",
    icon="fruit/strawberry",
    games=GAMES,
    special=special,
)
