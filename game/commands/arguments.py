"""From the words of a command to a match."""

import argparse
import random
from collections import defaultdict

from game.core.errors import BadInput, quoted, unknown
from game.core.game import Game
from game.core.setup import KINDS, MAX_SEATS, MAX_SEED, Colour, Kind, Seat, Setup
from game.registry import find_game


def read_match(args: argparse.Namespace) -> tuple[Game, Setup]:
    game = find_game(args.game)
    kinds = [_kind(word) for word in args.seats.split(",")]
    if len(kinds) > MAX_SEATS:
        raise BadInput(f"there are at most {MAX_SEATS} seats, not {len(kinds)}")
    assists = defaultdict(list)
    numbers = [str(number) for number in range(len(kinds))]
    for text in args.assist:
        seat, name = _pair("--assist", text, ":", "0:spill")
        if seat not in numbers:
            raise BadInput(f"--assist {quoted(text)}: the seats are numbered 0 to {numbers[-1]}")
        assists[seat].append(name)
    seats = [
        Seat(kind, colour, assists=tuple(assists[number]))
        for number, kind, colour in zip(numbers, kinds, Colour, strict=False)
    ]
    options = dict(_pair("--option", text, "=", "cheese=off") for text in args.option)
    seed = random.randint(0, MAX_SEED) if args.seed is None else args.seed
    first = random.Random(seed).randrange(len(seats))
    setup = game.set_up(seats, seed, first=first, options=options, deck=args.deck)
    game.start(setup)
    return game, setup


def _kind(word: str) -> Kind:
    for kind in KINDS:
        if kind == word.strip().casefold():
            return kind
    raise BadInput(unknown("unknown seat", word, KINDS))


def _pair(flag: str, text: str, mark: str, example: str) -> tuple[str, str]:
    left, found, right = text.partition(mark)
    if not found:
        raise BadInput(f"{flag} {quoted(text)} should look like {flag} {example}")
    return left.strip(), right.strip()
