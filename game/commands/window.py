"""The commands that open the window: the title screen, play and replay."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

import pygame

from game.app import App
from game.core.errors import BadInput
from game.party.front.title import TitleScene, Ways
from game.registry import switch_keys
from game.stage.scene import Scene, Stage
from game.storage.home import Home, data_folder


def open_window(args: argparse.Namespace) -> None:
    first_scene = _first_scene(args)
    check_writable(args.screenshot)
    turn_on_phones = None
    if args.phones is not None:
        from game.commands.phones import phones_at

        turn_on_phones = phones_at(args.phones)
    app = App(Home(data_folder(), switch_keys), args.size, args.language)
    try:
        app.open(first_scene(app.stage))
        if turn_on_phones:
            turn_on_phones(app.stage)
        app.run(args.frames, _recover)
        if args.screenshot:
            save_screenshot(app, args.screenshot)
    finally:
        app.close()
    if app.stage.home.export_failure:
        raise app.stage.home.export_failure


def _title_ways(stage: Stage) -> Ways:
    """Imported late: the games load while the backdrop is painted, and other screens after."""
    from game.party.front.stock import Doors, title_ways

    def doors() -> Doors:
        from game.party import navigation

        return navigation.doors(stage)

    return title_ways(stage, doors)


def _recover(stage: Stage, error: Exception) -> Scene:
    from game.party.navigation import recover

    return recover(stage, error)


def _first_scene(args: argparse.Namespace) -> Callable[[Stage], Scene]:
    """Bad arguments are refused before any window opens."""
    if args.command == "play":
        from game.commands.arguments import read_match
        from game.party.quick_play import quick_play

        game, setup = read_match(args)
        check_writable(args.record)
        phones = args.phones is not None
        return lambda stage: quick_play(stage, game, setup, args.record, phones=phones)
    if args.command == "replay":
        from game.core.recording import read_recording
        from game.party.play.replay import ReplayScene
        from game.registry import find_game

        recording = read_recording(args.file, find_game)
        return lambda stage: ReplayScene(stage, recording, stage.quit)
    return lambda stage: TitleScene(stage, lambda: _title_ways(stage))


def check_writable(path: Path | None) -> None:
    """Find out now, not after the match, and leave an existing file as it is."""
    if path is None:
        return
    try:
        existed = os.path.lexists(path)
        path.open("ab").close()
        if not existed:
            path.unlink()
    except OSError as error:
        raise BadInput(f"{path}: cannot be written ({error.strerror})") from None


def save_screenshot(app: App, path: Path) -> None:
    """In the format that the file's name asks for, or else as PNG."""
    known = path.suffix.casefold() in (".bmp", ".jpg", ".jpeg", ".tga")
    try:
        with path.open("wb") as file:
            pygame.image.save(app.display.picture, file, path.suffix[1:] if known else "png")
    except (OSError, pygame.error) as error:
        raise BadInput(f"{path}: cannot be written ({error})") from None
