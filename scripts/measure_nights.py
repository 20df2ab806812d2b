"""Whether the order of joining, or the number of games played, decides a night.

    python scripts/measure_nights.py [NIGHTS] [MATCHES]

Equal bots first play MATCHES real matches of each game of Quick night, from each starting seat.
Each night then draws its results from those, so seats keep their real bias and real ties.
"""

import random
import sys
from collections import Counter
from functools import cache

from game.core.match import Result
from game.core.recording import Recording
from game.core.setup import MAX_SEATS, Colour, Seat
from game.core.simulation import play_out
from game.party.model.night import Night
from game.party.model.playlists import shipped
from game.party.model.roster import Roster
from game.registry import find_game

QUICK = shipped()[0]


@cache
def results(key: str, first: int, matches: int) -> tuple[Recording, list[Result]]:
    game, seats = find_game(key), [Seat("normal", colour) for colour in Colour]
    options = {
        o.name: value for o in game.options for name, value in QUICK.options if o.name == name
    }
    seeds = range(first * matches, (first + 1) * matches)
    setups = [game.set_up(seats, seed, first=first, options=options) for seed in seeds]
    return Recording(game, setups[0], (), 1), [play_out(game, setup)[0] for setup in setups]


def play_night(guests: int, matches: int) -> Night:
    roster = Roster()
    for _ in range(guests):
        roster.add_person(None)
    night = Night(roster, QUICK)
    while not night.over:
        lineup = night.seat_table()
        blank, drawn_from = results(lineup.game.key, night.first_seat(), matches)
        night.record(lineup.seats, blank, random.choice(drawn_from))
    return night


def main(nights: int = 4000, matches: int = 50) -> None:
    random.seed(1)
    for guests in range(MAX_SEATS + 1, 2 * MAX_SEATS + 1):
        by_order = [0.0] * guests
        crowns: dict[int, float] = {}
        chances: Counter[int] = Counter()
        for _ in range(nights):
            night = play_night(guests, matches)
            champions = [each.guest for each in night.standings() if each.place == 1]
            for order, guest in enumerate(night.roster.present):
                share = (guest in champions) / len(champions)
                games = sum(guest.id in played.guests for played in night.rounds[:-1])
                by_order[order] += share
                crowns[games] = crowns.get(games, 0) + share
                chances[games] += 1
        print(f"{guests} guests: a fair share is {1 / guests:.1%}")
        print("  by order of joining:", " ".join(f"{won / nights:.1%}" for won in by_order))
        for games in sorted(chances):
            print(
                f"  with {games} before the final: {crowns[games] / chances[games]:.1%}", flush=True
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
