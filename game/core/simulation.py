"""Bots at a table, with or without a window."""

import hashlib
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from game.core.errors import BadInput
from game.core.game import BEST_OF, Game
from game.core.match import Bot, Entry, Match, Result, Sleeper, Vantage, ticks
from game.core.recording import Recording
from game.core.setup import MAX_SEED, Kind, Setup
from game.core.text import tr

LONGEST_BOT_MATCH = ticks(4 * 3600)


class _RandomBot:
    def __init__(self, chance: random.Random) -> None:
        self._random = chance.random

    def act(self, vantage: Vantage[Any, Any]) -> Any:
        legal = vantage.legal()
        return legal[int(self._random() * len(legal))] if legal else None


def _bots_chance(seed: int, seat: int) -> random.Random:
    """A generator's state gives its seed away, so the match's goes through a one-way hash."""
    return random.Random(hashlib.sha256(f"bot {seat} of {seed}".encode()).digest())


class Bots:
    """The seats of a match that play themselves."""

    def __init__(self, game: Game, match: Match[Any, Any], kinds: Sequence[Kind] = ()) -> None:
        """`kinds` overrides the setup's, for seats that changed hands since the match began."""
        self._match = match
        self._seated: dict[int, tuple[Bot[Any, Any], Vantage[Any, Any]]] = {}
        known = game.open_setup(match.setup)
        for seat, kind in enumerate(kinds or [seat.kind for seat in match.setup.seats]):
            if kind != "human":
                chance = _bots_chance(match.setup.seed, seat)
                level = game.level_played(kind)
                bot = _RandomBot(chance) if kind == "random" else game.bot(level, known, chance)
                self._seated[seat] = bot, Vantage(match, seat)
        self._sleepers = {
            seat: bot for seat, (bot, _) in self._seated.items() if isinstance(bot, Sleeper)
        }

    def pass_idle_ticks(self) -> None:
        """Move the match on to where a bot or a timer can next do anything."""
        match, sleepers = self._match, self._sleepers
        wakes = []
        for seat in match.actors():
            if seat not in sleepers:
                return
            wakes.append(sleepers[seat].wake)
        match.skip(min(wakes, default=None))

    def moves(self) -> list[tuple[int, Any]]:
        """What the bots do on this tick."""
        moves = []
        for seat in self._match.actors():
            if seat in self._seated:
                bot, vantage = self._seated[seat]
                if (action := bot.act(vantage)) is not None:
                    moves.append((seat, action))
        return moves


def play_out(game: Game, setup: Setup) -> tuple[Result, list[Entry]]:
    """One whole match between bots, and its log."""
    match = game.start(setup)
    bots = Bots(game, match)
    log: list[Entry] = []
    while match.result is None:
        moves = bots.moves()
        if not moves and match.tick > LONGEST_BOT_MATCH:
            raise BadInput(
                tr("these bots had not finished {game} after four hours of play", game=game.title)
            )
        log += match.step(moves)
        if match.result is None:
            bots.pass_idle_ticks()
    return match.result, log


def series_winners(results: Sequence[Result], best_of: int) -> tuple[int, ...]:
    """Who has won a series, or nobody yet.

    It ends as soon as a seat has won more than half of `best_of` matches, and at the latest
    after that many matches, when the most wins take it.
    """
    if not results:
        return ()
    seats = range(len(results[0].places))
    wins = [sum(seat in result.winners for result in results) for seat in seats]
    if max(wins) <= best_of // 2 and len(results) < best_of:
        return ()
    return tuple(seat for seat in seats if wins[seat] == max(wins))


def rematch(setup: Setup) -> Setup:
    """The same table with a new deal, and the next seat to start."""
    seed = random.Random(setup.seed).randint(0, MAX_SEED)
    return structs.replace(setup, seed=seed, first=(setup.first + 1) % len(setup.seats))


@dataclass
class Tally:
    games: int
    wins: list[int]
    ties: int = 0
    actions: int = 0
    team_score: int = 0
    """Over every match, in a co-operative game."""


def simulate(
    game: Game, setup: Setup, games: int, record: Callable[[Recording], None] | None = None
) -> Tally:
    """Play `games` matches, or series under best-of, taking turns to go first.

    `record` is handed each match as soon as it ends.
    """
    tally = Tally(games, [0] * len(setup.seats))
    best_of = int(setup.options[BEST_OF.name])
    for _ in range(games):
        results: list[Result] = []
        while not (winners := series_winners(results, best_of)):
            result, log = play_out(game, setup)
            results.append(result)
            if record:
                record(Recording(game, setup, log, log[-1].tick + 1))
            tally.actions += sum(entry.seat is not None for entry in log)
            tally.team_score += result.scores[0] if game.cooperative else 0
            setup = rematch(setup)
        if len(winners) == 1:
            tally.wins[winners[0]] += 1
        else:
            tally.ties += 1
    return tally
