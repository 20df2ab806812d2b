"""Print the tables of docs/blend-off-bots.md: python -m scripts.measure_blend_off [TABLE...]"""

import argparse
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from statistics import mean

from game.blend_off.box import GAMES
from game.blend_off.rules.actions import Blend, Dump, Move, Roll, Take
from game.blend_off.rules.events import OrderExpired
from game.blend_off.rules.fruit import ANY, FRUITS, fits
from game.blend_off.rules.view import Station, View
from game.core.challenge import Challenge, ladder
from game.core.game import Game
from game.core.match import Bot, Entry, Result, Vantage, ticks
from game.core.setup import Colour, Kind, OpenSetup, Seat
from game.core.simulation import play_out, rematch

SEED = 1
GAME = {game.key: game for game in GAMES}
STANDARD = GAME["blend-off"]
LEVEL_PAIRS: list[tuple[Kind, Kind]] = [("normal", "easy"), ("hard", "normal"), ("hard", "easy")]
SLOW_DECISION = 2.0
HELP_SETS = [("head-start", "big-head-start"), ("spill", "second-wild"), ("hint", "second-wild")]


class Novice:
    """Fills one order at a time in one blender, and never pours, calls or throws the cheese."""

    DECISION = ticks(0.9)

    def __init__(self) -> None:
        self._acted = 0
        self._order: int | None = None

    def act(self, vantage: Vantage[Move, View]) -> Move | None:
        station = vantage.view().seats[vantage.seat]
        if station.blending or (station.die and not station.die.outcome):
            self._acted = vantage.tick
        if vantage.tick < self._acted + self.DECISION or not station.targets:
            return None
        self._acted = vantage.tick
        return self._decide(station)

    def _decide(self, station: Station) -> Move:
        blender, die = station.blenders[0], station.die
        if blender.match is not None:
            return Blend()
        fitting = [order for order in station.targets if fits(blender.fruit, order.recipe)]
        if not fitting:
            return Dump(0)
        order = max(fitting, key=lambda order: (order.id == self._order, -order.id))
        self._order = order.id
        if die and die.offer in ("fruit", "wild"):
            for fruit in FRUITS if die.face == ANY else (die.face,):
                if station.supply[fruit] and fits((*blender.fruit, fruit), order.recipe):
                    return Take(0, fruit)
        return Roll()


def with_novice(game: Game) -> Game:
    """The same game, in which a "normal" seat is played by the novice."""

    def bot(kind: Kind, setup: OpenSetup, chance: random.Random) -> Bot[Move, View]:
        return Novice() if kind == "normal" else game.bot(kind, setup, chance)

    return replace(game, bot=bot)


@dataclass(frozen=True)
class Duel:
    wins: float
    """The first seat's share of the games. A shared win counts as half."""
    lead: float


def duel(game: Game, first: Kind, second: Kind, games: int, helps: tuple[str, ...] = ()) -> Duel:
    """The helps go to the first seat."""
    setup = game.set_up([Seat(first, Colour.RED, assists=helps), Seat(second, Colour.BLUE)], SEED)
    wins = lead = 0.0
    for _ in range(games):
        result, _ = play_out(game, setup)
        wins += (0 in result.winners) / len(result.winners)
        lead += result.scores[0] - result.scores[1]
        setup = rematch(setup)
    return Duel(wins / games, lead / games)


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


def share(game: Game, first: Kind, others: Kind, seats: int, games: int) -> float:
    """The first seat's share of the wins. Those who tie split one."""
    kinds = [first, *[others] * (seats - 1)]
    setup = game.set_up([Seat(*pair) for pair in zip(kinds, Colour, strict=False)], SEED)
    wins = 0.0
    for _ in range(games):
        winners = play_out(game, setup)[0].winners
        wins += (0 in winners) / len(winners)
        setup = rematch(setup)
    return wins / games


def levels(games: int) -> Iterator[str]:
    yield "| Game | Seats | Even share | Normal among easy | Hard among normal | Hard among easy |"
    yield "| --- | --- | --- | --- | --- | --- |"
    for game in GAMES:
        for seats in game.seats:
            shares = [1 / seats, *(share(game, *pair, seats, games) for pair in LEVEL_PAIRS)]
            yield f"| `{game.key}` | {seats} | {' | '.join(f'{won:.0%}' for won in shares)} |"


def slow_games_that_lose_an_order(games: int) -> int:
    setup = STANDARD.set_up([Seat("normal", Colour.RED), Seat("normal", Colour.BLUE)], SEED)
    setup.content["normal"] |= {"reaction": SLOW_DECISION, "form": 0}
    lost = 0
    for _ in range(games):
        log = play_out(STANDARD, setup)[1]
        lost += any(isinstance(event, OrderExpired) for entry in log for event in entry.events)
        setup = rematch(setup)
    return lost


def slow(games: int) -> Iterator[str]:
    lost = slow_games_that_lose_an_order(games)
    yield f"Two slow players lose an order to the clock in {lost} of {games} games"


def novice(games: int) -> Iterator[str]:
    played = duel(with_novice(STANDARD), "normal", "easy", games)
    yield f"The novice beats easy in {played.wins:.0%}"


def helps(games: int) -> Iterator[str]:
    yield "| Helps for normal | Wins against hard | Stars ahead, on average |"
    yield "| --- | --- | --- |"
    for chosen in [(), *((assist.name,) for assist in STANDARD.assists), *HELP_SETS]:
        played = duel(STANDARD, "normal", "hard", games, chosen)
        names = ", ".join(f"`{name}`" for name in chosen) or "none"
        yield f"| {names} | {played.wins:.0%} | {played.lead:+.1f} |"


def challenges(games: int) -> Iterator[str]:
    yield "| Challenge | Normal earns a star | Hard earns three |"
    yield "| --- | --- | --- |"
    tries = range(max(1, games // 4))
    for challenge in own_challenges():
        some = mean(stars(challenge, "normal", number) >= 1 for number in tries)
        three = mean(stars(challenge, "hard", number) == 3 for number in tries)
        yield f"| {challenge.title} | {some:.0%} | {three:.0%} |"


TABLES: dict[str, Callable[[int], Iterator[str]]] = {
    table.__name__: table for table in (levels, slow, novice, helps, challenges)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument(
        "--games", type=int, default=400, help="for each figure; a quarter as many for a challenge"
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
