"""Measure Even it out, with bots in people's places.

python -m scripts.measure_evener mixed [--runs 100] [--games blend-off,race]
python -m scripts.measure_evener thrown [--runs 200] [--games blend-off,kittens,race]
"""

import argparse
import random
from collections.abc import Sequence
from itertools import product

from game.core.game import Game
from game.core.match import Result, rank
from game.core.setup import MAX_SEED, Colour, Kind, Seat
from game.core.simulation import play_out
from game.party.model import scoring
from game.party.model.evener import Evener
from game.registry import find_game, games
from game.storage.evening import Round

_RUN = 3


def play(
    playlist: Sequence[Game],
    kinds: Sequence[Kind],
    chance: random.Random,
    options: dict[str, str],
    thrown: int | None = None,
) -> list[Round]:
    """Guest 0 comes last in game number `thrown`, whatever happens in it."""
    evener, rounds, ids = Evener(on=True), [], tuple(range(len(kinds)))
    for leg, game in enumerate(playlist):
        seats = [
            Seat(kind, colour, assists=evener.helps(game, guest, ids))
            for guest, kind, colour in zip(ids, kinds, Colour, strict=False)
        ]
        rules = {each.name: options[each.name] for each in game.options if each.name in options}
        seed, first = chance.randint(0, MAX_SEED), chance.randrange(len(ids))
        result, _ = play_out(game, game.set_up(seats, seed, first=first, options=rules))
        if leg == thrown:
            result = Result(result.scores, rank([-99, *(-place for place in result.places[1:])]))
        rounds.append(Round(game.key, ids, result))
        evener.note(rounds[-1])
    return rounds


def _share(places: Sequence[int]) -> float:
    """Of a win, for guest 0. Those who tie split it."""
    return (places[0] == 1) / places.count(1)


def mixed(chosen: Sequence[Game], sizes: Sequence[int], runs: int, options: dict[str, str]) -> None:
    print(f"The wins of one easy bot among hard ones, in games 1 to {_RUN} of {runs} runs")
    for game, seats in product(chosen, sizes):
        if seats in game.seats:
            kinds: list[Kind] = ["easy"]
            kinds += ["hard"] * (seats - 1)
            chance = random.Random(1)
            played = [play([game] * _RUN, kinds, chance, options) for _ in range(runs)]
            wins = (sum(_share(run[leg].result.places) for run in played) for leg in range(_RUN))
            print(f"{game.key}, {seats} seats:", *(f"{won / runs:.0%}" for won in wins), flush=True)


def thrown(
    playlist: Sequence[Game], sizes: Sequence[int], runs: int, options: dict[str, str]
) -> None:
    print(f"One normal bot throws a game, in {runs} nights. Honest play gets an even share.")
    for seats in sizes:
        kinds: list[Kind] = ["normal"] * seats
        even = len(playlist) * sum(scoring.POINTS[:seats]) / seats
        for leg in range(len(playlist) - 1):
            chance = random.Random(1)
            nights = [play(playlist, kinds, chance, options, leg) for _ in range(runs)]
            points = float(sum(scoring.points(night, 0) for night in nights)) / runs
            crowns = sum(_share(scoring.places(n, range(seats), split=False)) for n in nights)
            print(
                f"{seats} seats, game {leg + 1} thrown: {points:.1f} points against {even:.1f},"
                f" champion {crowns / runs:.0%} against {1 / seats:.0%}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=("mixed", "thrown"))
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--games", help="keys, with commas between them")
    parser.add_argument("--short", action="store_true", help="short games of Kittens")
    parser.add_argument("--seats", type=int, nargs="+", default=(2, 3, 4))
    arguments = parser.parse_args()
    options = {"length": "short"} if arguments.short else {}
    chosen = [find_game(key) for key in arguments.games.split(",")] if arguments.games else []
    if arguments.table == "mixed":
        evened = [game for game in games() if game.help_steps]
        mixed(chosen or evened, arguments.seats, arguments.runs, options)
    else:
        usual = [find_game(key) for key in ("blend-off", "kittens", "race")]
        thrown(chosen or usual, arguments.seats, arguments.runs, options)


if __name__ == "__main__":
    main()
