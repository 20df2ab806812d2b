"""The command line. See docs/command-line.md."""

import argparse
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn, TextIO

from game import __version__, heap
from game.commands.output import OutputLost, write_line
from game.core.errors import BadInput, quoted

_SIZES = range(320, 7681), range(180, 4321)
_MOST_GAMES = 10_000_000
_MOST_FRAMES = 10**9
_WINDOWED = ("play", "replay", "self-test")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")

    def _print_message(self, message: str, file: Any = None) -> None:
        """argparse's own would hide that --help or --version went nowhere."""
        write_line(message.removesuffix("\n"), file)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5}) ?[x×] ?(\d{1,5})", text.strip().casefold())
    if not found or int(found[1]) not in _SIZES[0] or int(found[2]) not in _SIZES[1]:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not from 320x180 to 7680x4320")
    return int(found[1]), int(found[2])


def _language(text: str) -> str:
    from game.core import languages

    if code := languages.matching(text):
        return code
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not one of {', '.join(languages.codes())}")


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"\d{1,30}", text.strip()) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least} to {most:,}"
            )
        return int(text)

    return parse


def _add_window_flags(parser: argparse.ArgumentParser) -> None:
    """With no default, so that they count before the command as well as after it."""
    add, absent = parser.add_argument, argparse.SUPPRESS
    add("--size", type=_size, default=absent, metavar="WxH", help="such as 1280x720")
    add("--frames", type=_whole(1, _MOST_FRAMES), default=absent, metavar="N", help="quit after N")
    add("--screenshot", type=Path, default=absent, metavar="FILE", help="save the last frame")
    add("--language", type=_language, default=absent, metavar="CODE", help="on screen, such as de")
    add(
        "--phones",
        nargs="?",
        const="",
        default=absent,
        metavar="ADDRESS[:PORT]",
        help="let phones join, and print the link",
    )


def _spare_words_after_phones(argv: Sequence[str]) -> list[str]:
    """A bare --phones would take the command, game or file that follows it for its address."""
    words = list(argv)
    for index, (word, following) in enumerate(pairwise(argv)):
        a_game = argv[index - 1] == "play" and not re.search("[.:]|localhost", following)
        if word == "--phones" and (a_game or following in _WINDOWED or os.path.isfile(following)):  # noqa: PTH113
            words[index] = "--phones="
    return words


def _add_match_flags(parser: argparse.ArgumentParser, seats: str) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="such as blend-off or kittens")
    add(
        "--seats",
        default=seats,
        help=f"human, easy, normal, hard, expert, champion or random (default: {seats})",
    )
    add("--seed", type=_whole(0, 2**63 - 1), metavar="N", help="the same seed deals the same cards")
    add("--deck", type=Path, metavar="FILE", help="a deck of your own")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    add(
        "--assist",
        action="append",
        default=[],
        metavar="SEAT:NAME",
        help="a help; seats count from 0",
    )


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="blend-night", description="With no command, opens the title screen.")
    parser.add_argument("--version", action="version", version=f"Blend Night {__version__}")
    _add_window_flags(parser)
    command = parser.add_subparsers(dest="command", metavar="COMMAND").add_parser

    play = command("play", help="skip the menus")
    _add_match_flags(play, "human,easy")
    play.add_argument("--record", type=Path, metavar="FILE", help="write the match's recording")
    _add_window_flags(play)

    simulate = command("simulate", help="let bots play, with no window")
    _add_match_flags(simulate, "normal,normal")
    simulate.add_argument("--games", type=_whole(1, _MOST_GAMES), default=100, metavar="N")
    simulate.add_argument("--record", type=Path, metavar="FOLDER", help="write each match there")
    simulate.add_argument("--json", action="store_true", help="print one JSON object")

    replay = command("replay", help="show a recorded match")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--check", action="store_true", help="no window: print the result")
    _add_window_flags(replay)

    check_deck = command("check-deck", help="say whether a deck can be played, and if not, why")
    check_deck.add_argument("file", type=Path, metavar="FILE")
    check_deck.add_argument(
        "--game", metavar="GAME", help="the game it must suit (default: blend-off)"
    )

    command("doctor", help="print versions, pads, audio, display, addresses and the data folder")
    _add_window_flags(command("self-test", help="play every mode briefly, and name what fails"))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        defaults = argparse.Namespace(
            size=None, frames=None, screenshot=None, phones=None, language=""
        )
        words = _spare_words_after_phones(sys.argv[1:] if argv is None else argv)
        return _run(_parser().parse_args(words, defaults))
    except (BadInput, OutputLost) as fault:
        if isinstance(fault, OutputLost) and fault.reader_left:
            return 141
        with suppress(OutputLost):
            _say(f"blend-night: {fault}", sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _say(text: str, stream: TextIO | None) -> None:
    """The Windows build has no console, and so no streams unless they are redirected."""
    if stream is not None:
        write_line(text, stream)
        return
    import pygame

    with suppress(pygame.error):
        pygame.display.message_box("Blend Night", text)


def _run(args: argparse.Namespace) -> int:
    """Each command imports only what it needs: most need no window, and the title must be quick."""
    if args.command in ("simulate", "check-deck") or getattr(args, "check", False):
        from game.commands import reports

        commands = {"simulate": reports.simulate, "check-deck": reports.check_deck}
        _say(commands.get(args.command, reports.check_replay)(args), sys.stdout)
    elif args.command == "doctor":
        from game.commands.doctor import doctor

        _say(doctor(), sys.stdout)
    elif args.command == "self-test":
        from game.commands.self_test import self_test

        return self_test(args)
    else:
        heap.collect_rarely()
        from game.commands.window import open_window

        open_window(args)
    return 0
