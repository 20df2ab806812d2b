"""Measure the Kittens bots and rules: the figures of docs/kittens-bots.md.

python scripts/measure_kittens.py [speed] [thinking] [duels] [tables] [helps] [tree] [party]
"""

import argparse
import dataclasses
import math
import random
import statistics
import time
from collections.abc import Sequence
from itertools import pairwise, product

from game.core.game import Game
from game.core.match import Entry
from game.core.setup import Colour, Kind, OpenSetup, Seat, Setup
from game.core.simulation import Bots, play_out, rematch, simulate
from game.kittens.bots.levels import HardBot, NormalBot
from game.kittens.bots.position import Position
from game.kittens.bots.reading import Reading
from game.kittens.bots.search import CERTAIN, PLAYOUTS_A_CARD, TURNS_AHEAD, prospects, uses
from game.kittens.bots.tableau import Play
from game.kittens.box import KITTENS
from game.kittens.rules import events as ev
from game.kittens.rules.options import HEAD_START, LENGTH
from game.kittens.rules.terms import read_content

SEED = 2026
EXPLORATION = 0.35


def table(kinds: Sequence[Kind], helps: tuple[str, ...] = ()) -> Setup:
    seats = [
        Seat(kind, colour, assists=() if index else helps)
        for index, (kind, colour) in enumerate(zip(kinds, Colour, strict=False))
    ]
    return KITTENS.set_up(seats, SEED)


def wilson(wins: int, games: int) -> tuple[float, float]:
    z = statistics.NormalDist().inv_cdf(0.975)
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return centre - half, centre + half


def report(
    kinds: Sequence[Kind], games: int, helps: tuple[str, ...] = (), game: Game = KITTENS
) -> None:
    """The first seat's outright wins, with a 95% interval. Seats take turns to start."""
    tally = simulate(game, table(kinds, helps), games)
    low, high = wilson(tally.wins[0], games)
    print(
        f"{' '.join((kinds[0], *helps))} against {', '.join(kinds[1:])}: "
        f"{tally.wins[0] / games:.1%} of {games} ({low:.1%} to {high:.1%}); "
        f"wins {tally.wins}, ties {tally.ties}",
        flush=True,
    )


def speed() -> None:
    for seats in (2, 3, 4):
        setup, rates = table(["random"] * seats), []
        for _ in range(5):
            start = time.process_time()
            actions = simulate(KITTENS, setup, 500).actions
            rates.append(actions / (time.process_time() - start))
        print(
            f"{seats} random seats: {statistics.median(rates):,.0f} moves a second of CPU "
            f"({min(rates):,.0f} to {max(rates):,.0f})"
        )


def thinking() -> None:
    """All the bots' work on each tick of a turn, and the ticks that one card takes."""
    for seats in (2, 4):
        setup, spent, longest = table(["hard"] * seats), [], 0
        for _ in range(5):
            match, waited = KITTENS.start(setup), 0
            bots = Bots(KITTENS, match)
            while match.result is None:
                start = time.process_time()
                moves = bots.moves()
                elapsed = time.process_time() - start
                if match.next_timer() is None:
                    spent.append(1000 * elapsed)
                    longest, waited = max(longest, waited + 1), 0 if moves else waited + 1
                match.step(moves)
            setup = rematch(setup)
        cuts = statistics.quantiles(spent, n=100)
        print(
            f"{seats} hard seats: a tick takes p50 {cuts[49]:.2f}, p99 {cuts[98]:.2f}, "
            f"at most {max(spent):.2f} ms of CPU; a card takes at most {longest} ticks"
        )


def duels() -> None:
    report(("easy", "random"), 1000)
    report(("normal", "random"), 1000)
    report(("normal", "easy"), 1000)
    report(("hard", "normal"), 200)


def tables() -> None:
    for rivals in (2, 3):
        report(("easy", *("random",) * rivals), 1000)
        report(("normal", *("easy",) * rivals), 1000)
        report(("hard", *("normal",) * rivals), 200)


def helps() -> None:
    for rivals in (1, 3):
        for given in ((), (HEAD_START.name,)):
            report(["normal"] * (1 + rivals), 1000, given)


@dataclasses.dataclass
class Node:
    visits: int = 0
    offers: int = 0
    reward: float = 0
    children: dict[tuple[int, Play], "Node"] = dataclasses.field(default_factory=dict)

    def promise(self) -> float:
        if not self.visits:
            return math.inf
        bonus = EXPLORATION * math.sqrt(math.log(self.offers) / self.visits)
        return self.reward / self.visits + bonus


class TreeBot(HardBot):
    """The yardstick: single-observer information-set Monte Carlo tree search.

    It has hard's moves, playouts, evaluation, Pulses and number of iterations.
    """

    def _pick(self, reading: Reading) -> Play:
        root = Node()
        for _ in range(PLAYOUTS_A_CARD):
            self._iterate(root, reading.guess(self._chance))
        return max(root.children, key=lambda key: root.children[key].visits)[1]

    @staticmethod
    def _iterate(node: Node, position: Position) -> None:
        path: list[tuple[int, Node]] = []
        while position.blends_left and position.turns_played < TURNS_AHEAD:
            seat = position.turn
            offered = {
                (card, after): node.children.setdefault((seat, (card, after)), Node())
                for card in position.hands[seat]
                for after in uses(position.judges[seat], position.table, card)
            }
            for child in offered.values():
                child.offers += 1
            play, node = max(offered.items(), key=lambda item: item[1].promise())
            position.play(*play)
            path.append((seat, node))
            if not node.visits:
                break
        position.play_on(TURNS_AHEAD)
        for seat, visited in path:
            visited.visits += 1
            visited.reward += prospects(position, seat) / CERTAIN


def tree() -> None:
    def bot(kind: Kind, setup: OpenSetup, chance: random.Random) -> NormalBot:
        level = HardBot if kind == "hard" else TreeBot
        return level(read_content(setup.content).deck.timings, chance)

    print("With tree search in normal's seat:")
    report(("hard", "normal"), 100, game=dataclasses.replace(KITTENS, bot=bot))


def pad_passes(log: Sequence[Entry], seats: int, *, ask_each: bool) -> int:
    """How often one shared pad would change hands, were these bots people."""
    holders, blender = [], 0
    for event in (event for entry in log for event in entry.events):
        if isinstance(event, ev.Played):
            holders.append(blender := event.seat)
        elif isinstance(event, ev.Pulsed | ev.Blended):
            pulser = [event.seat] if isinstance(event, ev.Pulsed) else []
            rivals = [(blender + offset) % seats for offset in range(1, seats)]
            asked = rivals[: rivals.index(event.seat) + 1] if pulser else rivals
            holders += asked if ask_each else pulser
    return sum(one != other for one, other in pairwise(holders))


def party() -> None:
    for seats, length in product((2, 3, 4), LENGTH.choices):
        base = table(["normal"] * seats)
        setup, logs = KITTENS.set_up(base.seats, SEED, options={LENGTH.name: length}), []
        for _ in range(200):
            logs.append(play_out(KITTENS, setup := rematch(setup))[1])
        turns = statistics.mean(
            1 + sum(isinstance(event, ev.TurnBegan) for entry in log for event in entry.events)
            for log in logs
        )
        once, each = (
            statistics.mean(pad_passes(log, seats, ask_each=ask_each) for log in logs)
            for ask_each in (False, True)
        )
        print(
            f"{seats} seats, {length}: {turns:.1f} turns; a shared pad is passed {once:.1f} times "
            f"({each:.1f} if each rival were asked in turn)"
        )


def main() -> None:
    parts = {part.__name__: part for part in (speed, thinking, duels, tables, helps, tree, party)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    chosen = parser.parse_args().parts or list(parts)
    if strange := set(chosen) - set(parts):
        parser.error(f"unknown part: {', '.join(sorted(strange))}")
    for name in chosen:
        parts[name]()


if __name__ == "__main__":
    main()
