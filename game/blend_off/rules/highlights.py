"""What a match's log has to tell: each seat's feats, and the moment that decided it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.blend_off.rules import events as ev
from game.core.awards import Award, Feat
from game.core.match import TICKS_PER_SECOND, Entry, Event, Result, ticks
from game.core.setup import Setup
from game.core.text import tr

_RUN_UP = ticks(6)
_FOLLOW_THROUGH = ticks(1.5)

NOTES = {
    "race-finals": tr("The final orders settled the places"),
    "time-up": tr("Time is up"),
    "tiebreak-unfilled": tr("Nobody filled the tiebreak order"),
    "tiebreak-shared": tr("The tiebreak was a dead heat"),
    "tiebreak-won": tr("Won on a tiebreak"),
    "race-stalled": tr("The race stalled, so orders filled decide"),
}
AWARDS = {
    "quick-hands": Award(
        tr("Quick Hands"),
        tr("Blended in {count} second", "Blended in {count} seconds"),
        "icons/clock",
        "lowest",
    ),
    "star-server": Award(
        tr("Star Server"), tr("Earned {count} star", "Earned {count} stars"), "icons/star"
    ),
    "regulars-favourite": Award(
        tr("Regulars' Favourite"), tr("Filled {count} order", "Filled {count} orders"), "bar/glass"
    ),
    "tall-order": Award(
        tr("Tall Order"),
        tr("{count} fruit in one glass", "{count} fruits in one glass"),
        "icons/crown",
        "highest",
    ),
    "specialist": Award(
        tr("Specialist"), tr("Filled {count} special", "Filled {count} specials"), "icons/plus"
    ),
    "butterfingers": Award(
        tr("Butterfingers"), tr("Made {count} blunder", "Made {count} blunders"), "fruit/banana"
    ),
    "eagle-eye": Award(
        tr("Eagle Eye"), tr("Spotted {count} blunder", "Spotted {count} blunders"), "icons/eye"
    ),
    "cried-wolf": Award(
        tr("Cried Wolf"), tr("Made {count} false call", "Made {count} false calls"), "icons/ice"
    ),
    "big-cheese": Award(
        tr("Big Cheese"), tr("Threw {count} cheese", "Threw {count} cheeses"), "fruit/cheese"
    ),
    "cheese-magnet": Award(
        tr("Cheese Magnet"), tr("Hit by {count} cheese", "Hit by {count} cheeses"), "fruit/cheese"
    ),
    "high-roller": Award(
        tr("High Roller"), tr("Rolled {count} time", "Rolled {count} times"), "icons/die"
    ),
    "kevins-pet": Award(
        tr("Kevin's Pet"), tr("Rolled {count} wild", "Rolled {count} wilds"), "fruit/any"
    ),
    "fruit-picker": Award(
        tr("Fruit Picker"), tr("Picked {count} fruit", "Picked {count} fruits"), "fruit/strawberry"
    ),
    "clean-slate": Award(
        tr("Clean Slate"), tr("Dumped {count} blender", "Dumped {count} blenders"), "icons/bin"
    ),
    "mixologist": Award(
        tr("Mixologist"), tr("Poured {count} time", "Poured {count} times"), "icons/pour"
    ),
}
TEAM_NOTES = NOTES | {"walk-outs": tr("Too many customers walked out")}
TEAM_AWARDS = AWARDS | {
    "team-player": Award(
        tr("Team Player"), tr("Passed {count} fruit", "Passed {count} fruits"), "icons/party"
    ),
}


def _counts(event: Event) -> Iterator[tuple[int, str, int]]:
    """What an event adds to a seat's figure for an award. The commonest come first, for speed."""
    match event:
        case ev.Rolled(seat):
            yield seat, "high-roller", 1
        case ev.Landed(seat, _, outcome):
            yield seat, "kevins-pet", outcome == "wild"
        case ev.Took(seat):
            yield seat, "fruit-picker", 1
        case ev.DiceRolled(seat):
            yield seat, "high-roller", 1
        case ev.Blended(seat, _, order):
            yield seat, "star-server", order.stars
            yield seat, "regulars-favourite", 1
            yield seat, "specialist", bool(order.specials)
        case ev.Blundered(blunder):
            yield blunder.seat, "butterfingers", 1
        case ev.Caught(caller, blunders) if caller is not None:
            yield caller, "eagle-eye", len(blunders)
        case ev.FalseCall(seat):
            yield seat, "cried-wolf", 1
        case ev.CheeseThrown(seat, victim):
            yield seat, "big-cheese", 1
            yield victim, "cheese-magnet", 1
        case ev.Emptied(seat, _, _, "dump"):
            yield seat, "clean-slate", 1
        case ev.Poured(seat):
            yield seat, "mixologist", 1
        case ev.Passed(seat, _, _, _, fruit):
            yield seat, "team-player", len(fruit)


def _blend_times(log: Sequence[Entry]) -> Iterator[tuple[int, float]]:
    """For each blend, its seat and the seconds from its first fruit to the poured glass."""
    begun: dict[tuple[int, int], int] = {}

    def move(source: tuple[int, int], target: tuple[int, int], tick: int) -> None:
        moved = begun.pop(source, tick)
        begun[target] = min(moved, begun.get(target, moved))

    for entry in log:
        for event in entry.events:
            match event:
                case ev.Took(seat, side):
                    begun.setdefault((seat, side), entry.tick)
                case ev.Poured(seat, into):
                    move((seat, 1 - into), (seat, into), entry.tick)
                case ev.Passed(seat, side, to, into):
                    move((seat, side), (to, into), entry.tick)
                case ev.Blended(seat, side) if (seat, side) in begun:
                    yield seat, round((entry.tick - begun[seat, side]) / TICKS_PER_SECOND, 1)
                case ev.Emptied(seat, side):
                    begun.pop((seat, side), None)


def feats(setup: Setup, log: Sequence[Entry]) -> list[Feat]:
    """Only figures above zero are feats."""
    figures: dict[tuple[int, str], float] = defaultdict(int)
    for entry in log:
        for event in entry.events:
            for seat, award, count in _counts(event):
                figures[seat, award] += count
            if isinstance(event, ev.Blended):
                key = event.seat, "tall-order"
                figures[key] = max(figures[key], len(event.fruit))
    for seat, seconds in _blend_times(log):
        figures[seat, "quick-hands"] = min(seconds, figures.get((seat, "quick-hands"), seconds))
    return [
        Feat(seat, award, figures[seat, award])
        for award in TEAM_AWARDS
        for seat in range(len(setup.seats))
        if figures[seat, award]
    ]


def deciding_moment(log: Sequence[Entry], result: Result) -> range:
    """The blend that won a race or tiebreak, or that took the winner past every rival's total."""
    end = log[-1].tick + 1 if log else 0
    winner = result.winners[0]
    blends = [
        (entry.tick, event.order)
        for entry in log
        for event in entry.events
        if isinstance(event, ev.Blended) and event.seat == winner
    ]
    moment = blends[-1][0] if blends else end
    if not any(order.owner is not None for _, order in blends):
        rivals = [score for seat, score in enumerate(result.scores) if seat != winner]
        lead = result.scores[winner] - max(rivals, default=result.scores[winner])
        for tick, order in reversed(blends):
            moment, lead = tick, lead - order.stars
            if lead <= 0:
                break
    return range(max(0, moment - _RUN_UP), min(end, moment + _FOLLOW_THROUGH))


def last_glass(log: Sequence[Entry], _: Result) -> range:
    """A shift always ends in a walk-out, so its moment is the last customer who was served."""
    end = log[-1].tick + 1 if log else 0
    served = [entry.tick for entry in log if any(isinstance(e, ev.Blended) for e in entry.events)]
    moment = served[-1] if served else end
    return range(max(0, moment - _RUN_UP), min(end, moment + _FOLLOW_THROUGH))
