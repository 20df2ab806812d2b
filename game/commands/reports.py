"""The commands that open no window. Each returns what it prints."""

import argparse
import json
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec import structs

from game.commands.arguments import read_match
from game.core import simulation
from game.core.errors import BadInput
from game.core.game import Game
from game.core.match import TICKS_PER_SECOND
from game.core.recording import Playback, Recording, read_recording
from game.core.setup import BOT_LEVELS
from game.registry import box_of, find_game, games


def simulate(args: argparse.Namespace) -> str:
    game, setup = read_match(args)
    kinds = [seat.kind for seat in setup.seats]
    if "human" in kinds:
        raise BadInput(f"simulate takes bots only: {', '.join(BOT_LEVELS)} or random")
    record = _recorder(args.record, setup.seed) if args.record else None
    start = time.perf_counter()
    tally = simulation.simulate(game, structs.replace(setup, first=0), args.games, record)
    seconds = time.perf_counter() - start
    if args.json:
        figures = vars(tally) | {"seconds": round(seconds, 6), "seed": setup.seed}
        if not game.cooperative:
            del figures["team_score"]
        return json.dumps(figures)
    rows = [*zip((f"seat {n} ({kind})" for n, kind in enumerate(kinds)), tally.wins, strict=True)]
    standings = [
        f"{who:18}{won:7}  {won / tally.games:6.1%}" for who, won in [*rows, ("ties", tally.ties)]
    ]
    if game.cooperative:
        standings = [f"team score, on average: {tally.team_score / tally.games:.1f}"]
    return "\n".join(
        [
            f"{game.title}: {tally.games} games from seed {setup.seed}",
            *standings,
            f"{tally.actions:,} actions in {seconds:.2f} s",
        ]
    )


def _recorder(folder: Path, seed: int) -> Callable[[Recording], None]:
    """Numbers the matches in order, stepping over names that are taken."""
    numbers = count(1)

    def record(recording: Recording) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for number in numbers:
                path = folder / f"{recording.game.key}-{seed}-{number:05}.jsonl"
                with suppress(FileExistsError):
                    _write_new(path, recording.encode())
                    return
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise BadInput(f"{folder}: cannot be written ({cause})") from None

    return record


def _write_new(path: Path, data: bytes) -> None:
    path.touch(exist_ok=False)
    try:
        path.write_bytes(data)
    except BaseException:
        path.unlink()
        raise


def check_replay(args: argparse.Namespace) -> str:
    recording = read_recording(args.file, find_game)
    playback = Playback(recording)
    playback.run_to(recording.end)
    game, result = recording.game, playback.match.result
    length = f"{recording.end / TICKS_PER_SECOND:.1f} s"
    if result is None:
        return f"{game.title}: unfinished after {length}; it follows the rules so far"
    lines = [f"{game.title}: finished after {length}. {game.note(result)}".strip()]
    for number, seat in enumerate(recording.setup.seats):
        score = game.unit.plural.format(count=result.scores[number])  # one form, for scripts
        standing = f"{score}, place {result.places[number]}"
        lines.append(
            f"seat {number} ({seat.kind}): {standing}{', winner' * (number in result.winners)}"
        )
    return "\n".join(lines)


def check_deck(args: argparse.Namespace) -> str:
    game = find_game(args.game) if args.game else games()[0]
    try:
        name, summary = game.describe_deck(args.file)
    except BadInput:
        for other in games():
            if box_of(other) is not box_of(game) and _suits(other, args.file):
                hint = f"this is a deck for {other.title}; check it with --game {other.key}"
                raise BadInput(f"{args.file.name}: {hint}") from None
        raise
    return f"OK for {game.title}: {name}. {summary}"


def _suits(game: Game, deck: Path) -> bool:
    try:
        game.describe_deck(deck)
    except BadInput:
        return False
    return True
