"""Print the bots' tables in the docs: python -m scripts.measure_blend_off [TABLE...]"""

import argparse
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise
from statistics import mean

from game.blend_off.bots.partner import PartnerBot
from game.blend_off.box import GAMES
from game.blend_off.content.levels import habits
from game.blend_off.content.special import special
from game.blend_off.rules.actions import Move
from game.blend_off.rules.advice.plan import Plan
from game.blend_off.rules.advice.team_plan import TeamPlan, at_work
from game.blend_off.rules.events import OrderExpired
from game.blend_off.rules.terms import Terms
from game.blend_off.rules.view import Station, View
from game.core.challenge import Challenge, ladder
from game.core.game import Game
from game.core.match import TICKS_PER_SECOND, Bot, Entry, Result
from game.core.setup import Colour, Kind, OpenSetup, Seat, Setup
from game.core.simulation import play_out, rematch
from game.core.steps import at_once
from scripts.yardsticks import Greedy, Novice, with_script

SEED = 1
GAME = {game.key: game for game in GAMES}
STANDARD, RUSH_HOUR = GAME["blend-off"], GAME["rush-hour"]
CONTESTS = [game for game in GAMES if not game.cooperative]
SLOW_DECISION = 2.0
HELP_SETS = [("head-start", "big-head-start"), ("spill", "second-wild"), ("hint", "second-wild")]
A_MONDAY = date(2027, 1, 4)


def table(game: Game, kinds: Sequence[Kind], helps: tuple[str, ...] = ()) -> Setup:
    """The helps go to the first seat."""
    seats = [Seat(*pair) for pair in zip(kinds, Colour, strict=False)]
    return game.set_up([Seat(kinds[0], Colour.RED, assists=helps), *seats[1:]], SEED)


def played(game: Game, setup: Setup, games: int) -> Iterator[tuple[Result, list[Entry]]]:
    for _ in range(games):
        yield play_out(game, setup)
        setup = rematch(setup)


@dataclass(frozen=True)
class Showing:
    wins: float
    """The first seat's share of the games. Those who tie split a win."""
    lead: float
    """Over the second seat."""


def showing(game: Game, setup: Setup, games: int) -> Showing:
    results = [result for result, _ in played(game, setup, games)]
    return Showing(
        mean((0 in result.winners) / len(result.winners) for result in results),
        mean(result.scores[0] - result.scores[1] for result in results),
    )


def duel(game: Game, first: Kind, second: Kind, games: int, helps: tuple[str, ...] = ()) -> Showing:
    return showing(game, table(game, [first, second], helps), games)


def share(game: Game, first: Kind, others: Kind, seats: int, games: int) -> float:
    return showing(game, table(game, [first, *[others] * (seats - 1)]), games).wins


def at_hards_pace(game: Game, games: int, *, flawless: bool = False) -> float:
    """Champion's share against hard. Against a flawless hard, only the plans differ."""
    setup = table(game, ["champion", "hard"])
    champion, hard = setup.content["champion"], setup.content["hard"]
    champion |= {habit: hard[habit] for habit in ("reaction", "scatter", "form")}
    if flawless:
        hard |= champion | {"shrewd": False}
    return showing(game, setup, games).wins


def own_challenges() -> list[Challenge]:
    return [challenge for challenge in ladder() if challenge.game in GAME]


def attempt(challenge: Challenge, kind: Kind, number: int = 0) -> tuple[Result, list[Entry]]:
    """The deal and the rivals stay the same; `number` varies only how the player's bot plays."""
    game = GAME[challenge.game]
    players_chance = [] if kind == "human" else [random.Random(number)]

    def bot(level: Kind, setup: OpenSetup, chance: random.Random) -> Bot[Move, View]:
        return game.bot(level, setup, players_chance.pop() if players_chance else chance)

    return play_out(replace(game, bot=bot), challenge.set_up(game, Seat(kind, Colour.RED)))


def stars(challenge: Challenge, kind: Kind, number: int = 0) -> int:
    return challenge.stars_for(challenge.score(attempt(challenge, kind, number)[0]))


class _Keeper(PartnerBot):
    """Shares out the orders as any partner does, but never passes, or collects to pass."""

    def _plan(self, view: View, seat: int, station: Station, tick: int) -> Plan:
        return TeamPlan(view, seat, tick, at_work(view, seat, tick), within_reach=())


def _keeper(kind: Kind, setup: OpenSetup, chance: random.Random) -> Bot[Move, View]:
    terms = Terms(setup)
    return _Keeper(habits(kind, terms.content), terms, chance)


def shifts(kind: Kind, seats: int, games: int, *, passing: bool = True) -> tuple[float, float]:
    """Rush Hour's seconds and stars, on average."""
    game = RUSH_HOUR if passing else replace(RUSH_HOUR, bot=_keeper)
    ends = [
        (log[-1].tick / TICKS_PER_SECOND, result.scores[0])
        for result, log in played(game, table(game, [kind] * seats), games)
    ]
    return mean(seconds for seconds, _ in ends), mean(score for _, score in ends)


def _row(*cells: object) -> str:
    return f"| {' | '.join(f'{c:.0%}' if isinstance(c, float) else str(c) for c in cells)} |"


def _head(*cells: str) -> str:
    return f"{_row(*cells)}\n{_row(*['---'] * len(cells))}"


def levels(games: int) -> Iterator[str]:
    steps = [f"{upper.title()} among {lower}" for lower, upper in pairwise(STANDARD.levels)]
    yield _head("Game", "Seats", "Even share", *steps)
    for game in CONTESTS:
        for seats in game.seats:
            sample = games if seats == 2 else max(1, games // 4)
            won = [share(game, up, low, seats, sample) for low, up in pairwise(game.levels)]
            yield _row(f"`{game.key}`", seats, 1 / seats, *won, *[""] * (len(steps) - len(won)))


def slow_games_that_lose_an_order(games: int) -> int:
    setup = table(STANDARD, ["normal", "normal"])
    setup.content["normal"] |= {"reaction": SLOW_DECISION, "form": 0}
    return sum(
        any(isinstance(event, OrderExpired) for entry in log for event in entry.events)
        for _, log in played(STANDARD, setup, games)
    )


def slow(games: int) -> Iterator[str]:
    lost = slow_games_that_lose_an_order(games)
    yield f"Two slow players lose an order to the clock in {lost} of {games} games"


def novice(games: int) -> Iterator[str]:
    won = duel(with_script(STANDARD, Novice), "normal", "easy", games).wins
    yield f"The novice beats easy in {won:.0%}"


def champion(games: int) -> Iterator[str]:
    yield _head(
        "Game", "Against the greedy script", "Against hard, at its pace", "Against a flawless hard"
    )
    for game in CONTESTS:
        if "champion" in game.levels:
            yield _row(
                f"`{game.key}`",
                duel(with_script(game, Greedy), "champion", "normal", games).wins,
                at_hards_pace(game, games),
                at_hards_pace(game, games, flawless=True),
            )


def helps(games: int) -> Iterator[str]:
    yield _head("Helps for normal", "Wins against hard", "Stars ahead, on average")
    for chosen in [(), *((assist.name,) for assist in STANDARD.assists), *HELP_SETS]:
        shown = duel(STANDARD, "normal", "hard", games, chosen)
        names = ", ".join(f"`{name}`" for name in chosen) or "none"
        yield _row(names, shown.wins, f"{shown.lead:+.1f}")


def challenges(games: int) -> Iterator[str]:
    yield _head("Challenge", "Normal earns a star", "Hard earns three")
    tries = range(max(1, games // 4))
    rows = [[challenge] * len(tries) for challenge in own_challenges()]
    rows += [[at_once(special(A_MONDAY + timedelta(d, weeks=w))) for w in tries] for d in range(7)]
    for row in rows:
        some = sum(stars(each, "normal", number) >= 1 for number, each in enumerate(row))
        three = sum(stars(each, "hard", number) == 3 for number, each in enumerate(row))
        yield _row(row[0].title, some / len(row), three / len(row))


def rush(games: int) -> Iterator[str]:
    def cell(kind: Kind, seats: int, *, passing: bool = True) -> str:
        seconds, score = shifts(kind, seats, max(1, games // 10), passing=passing)
        return f"{round(seconds) // 60}:{round(seconds) % 60:02}, {score:.0f}"

    yield _head("Seats", "Easy", "Normal, never passing", "Normal", "Hard")
    for seats in RUSH_HOUR.seats:
        keeping = cell("normal", seats, passing=False) if seats > 1 else ""
        yield _row(seats, cell("easy", seats), keeping, cell("normal", seats), cell("hard", seats))


TABLES: dict[str, Callable[[int], Iterator[str]]] = {
    each.__name__: each for each in (levels, champion, slow, novice, helps, challenges, rush)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument(
        "--games", type=int, default=200, help="for a two-seat figure; the others take fewer"
    )
    arguments = parser.parse_args()
    if arguments.games < 1 or not set(arguments.tables) <= set(TABLES):
        parser.error(f"give at least one game, and tables from: {', '.join(TABLES)}")
    for name in arguments.tables or TABLES:
        for line in TABLES[name](arguments.games):
            print(line, flush=True)
        print()


if __name__ == "__main__":
    main()
