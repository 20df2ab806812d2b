"""Play everything briefly, to prove that an install or a build is whole."""

import argparse
import os
import random
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.commands.output import write_line
from game.commands.rehearsal import Failed, Rehearsal, Stopped, expect
from game.commands.window import check_writable, save_screenshot
from game.core import languages
from game.core.challenge import ladder
from game.core.errors import BadInput
from game.core.game import Game
from game.core.match import ticks
from game.core.recording import Recording
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.display import start_video
from game.input.devices import prepare_sdl
from game.party.front.title import TitleScene
from game.party.lobby.scene import LobbyScene
from game.party.navigation import flow_for
from game.party.play.briefing import BriefingScene
from game.party.play.match import MatchScene
from game.party.play.pause import PauseScene
from game.party.play.unscored import LessonScene
from game.party.quick_play import quick_play, seated
from game.party.results.scene import ResultsScene
from game.party.widgets.progress import ProgressScene
from game.registry import all_boxes, find_game, find_presentation, games
from game.stage.audio import sound_bank
from game.stage.draw.pictures import art_names, render
from game.stage.motion.physics import Pen
from game.storage.home import Home

_SIZE = 640, 360
_SEED = 1
_OPENING = ticks(8)
_THUMBNAIL = 48

Check = Callable[[Rehearsal], None]


def self_test(args: argparse.Namespace) -> int:
    check_writable(args.screenshot)
    asked_for: dict[str, Check] = {}
    if args.phones is not None:
        from game.commands.phones import check_at

        asked_for["phones"] = check_at(args.phones)
    began = time.perf_counter()
    write_line(_find_devices(), sys.stdout)
    with tempfile.TemporaryDirectory(prefix="blend-night-", ignore_cleanup_errors=True) as folder:
        try:
            failed = _run(_checks() | asked_for, Path(folder), args)
        except BadInput as fault:
            failed = [f"start ({fault})"]
        except Exception as error:  # With no console, an uncaught error would wait in a dialog.
            failed = [f"start ({_cause(error)})"]
    verdict = f"FAILED: {'; '.join(failed)}" if failed else "Nothing failed"
    write_line(f"{verdict} ({time.perf_counter() - began:.1f} s)", sys.stdout)
    return 1 if failed else 0


def _find_devices() -> str:
    """Where there is no display or sound device, SDL's dummy driver stands in."""
    prepare_sdl()
    found = []
    for device, variable, start, driver in (
        ("Display", "SDL_VIDEODRIVER", start_video, pygame.display.get_driver),
        ("Sound", "SDL_AUDIODRIVER", pygame.mixer.init, pygame.mixer.get_driver),
    ):
        try:
            start()
            found.append(f"{device}: {driver()}")
        except (BadInput, pygame.error):
            os.environ[variable] = "dummy"
            found.append(f"{device}: none found, so SDL's dummy driver stands in")
    pygame.quit()
    return "\n".join(found)


def _checks() -> dict[str, Check]:
    return {
        "art": _art,
        "sounds": _sounds,
        "languages": _languages,
        "physics": _physics,
        "decks and challenges": _levels,
        "database": _database,
        "menus": _menus,
        **{
            f"{game.key} by pad, saved and continued": partial(_by_pad, game)
            for game in (box.games[0] for box in all_boxes())
        },
        **{f"{game.key} to its results": partial(_between_bots, game) for game in games()},
    }


def _run(checks: dict[str, Check], folder: Path, args: argparse.Namespace) -> list[str]:
    """Returns the names of those that failed."""
    failed: list[str] = []
    rehearsal = Rehearsal(
        folder, args.size or _SIZE, args.frames, args.language or languages.SOURCE
    )
    try:
        for name, check in checks.items():
            try:
                check(rehearsal)
            except Stopped:
                write_line(
                    f"Stopped early: {name} and the checks after it were not run", sys.stdout
                )
                break
            except Exception as error:
                write_line(f"FAIL  {name}: {_cause(error)}", sys.stdout)
                failed.append(name)
                rehearsal.recover()
            else:
                write_line(f"ok    {name}", sys.stdout)
        if args.screenshot:
            save_screenshot(rehearsal.app, args.screenshot)
    finally:
        rehearsal.close()
    return failed


def _cause(error: Exception) -> str:
    if isinstance(error, Failed | BadInput):
        return str(error)
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"


def _art(_: Rehearsal) -> None:
    names = art_names()
    expect(names, "there are no pictures")
    for name in names:
        try:
            drawn = render(name, _THUMBNAIL, _THUMBNAIL).get_bounding_rect()
        except (ValueError, pygame.error) as error:
            raise Failed(f"art/{name}.svg: {error}") from None
        expect(drawn, f"art/{name}.svg draws nothing")


def _sounds(rehearsal: Rehearsal) -> None:
    sound = rehearsal.stage.sound
    expect(sound.available, "the mixer does not start")
    faults = sound.load()
    expect(not faults, "; ".join(faults))
    # Music is streamed, so a fault late in a tune shows only if all of it is decoded.
    for tune, path in sound_bank.files("music").items():
        try:
            pygame.mixer.Sound(path)
        except (OSError, pygame.error) as error:
            raise Failed(f"sounds/music/{tune}.ogg: {error}") from None


def _languages(_: Rehearsal) -> None:
    names = set(map(languages.name_of, languages.codes()))
    if len(names) < max(2, len(languages.codes())):
        raise Failed(f"a catalogue is missing, or has no name: found {', '.join(sorted(names))}")


def _physics(_: Rehearsal) -> None:
    side, radius = 200, 20
    pen = Pen([(0, 0), (side, 0), (side, side), (0, side)], gravity=2000)
    ball = pen.add((side / 2, radius), radius)
    while not pen.resting:
        pen.update()
    expect(abs(ball.position.y + radius - side) < 1, "a dropped ball does not rest on the floor")


def _levels(_: Rehearsal) -> None:
    for game in games():
        for deck in game.decks.glob("*.toml") if game.decks else ():
            game.describe_deck(deck)
    challenges = ladder()
    expect(challenges, "there are no challenges")
    for challenge in challenges:
        game = find_game(challenge.game)
        game.start(challenge.set_up(game, Seat("human", next(iter(Colour)))))


def _database(rehearsal: Rehearsal) -> None:
    home = rehearsal.stage.home
    profile = home.history.add_profile("Zoë", "")
    home.flush()
    second = Home(home.folder)
    try:
        expect(profile in second.history.profiles(), "a profile is not there when read back")
    finally:
        second.close()
    home.history.remove_profile(profile.id)


def _menus(rehearsal: Rehearsal) -> None:
    app = rehearsal.app
    *labels, _quit = (item.label for item in rehearsal.title_menu().items)
    for index, label in enumerate(labels):
        rehearsal.press(rehearsal.title_menu(), index)
        rehearsal.until(lambda: not isinstance(app.scene, TitleScene | ProgressScene), str(label))
        rehearsal.reach(type(app.scene))


def _by_pad(game: Game, rehearsal: Rehearsal) -> None:
    """A newcomer's way to a match, and back into it from the disk."""
    random.seed(_SEED)  # The lobby draws the deal, and a failure should be one that repeats.
    rehearsal.choose(rehearsal.title_menu(), game.key)
    rehearsal.reach(LobbyScene)
    rehearsal.tap("start")
    if find_presentation(game).lesson:
        rehearsal.reach(LessonScene)
        rehearsal.tap("start")
    rehearsal.reach(BriefingScene)
    rehearsal.tap("a")
    played = rehearsal.reach(MatchScene).live
    rehearsal.until(lambda: any(entry.seat == 0 for entry in played.log), "a move", tapping="a")
    rehearsal.tap("start")
    rehearsal.choose(rehearsal.reach(PauseScene).menu, "leave")
    rehearsal.reach(TitleScene)
    rehearsal.choose(rehearsal.title_menu(), "continue")
    rehearsal.reach(PauseScene)
    continued = rehearsal.stage.scenes[0]
    assert isinstance(continued, MatchScene)
    same = continued.live.recording().encode() == played.recording().encode()
    expect(same, "the continued match is not the one that was saved")


def _between_bots(game: Game, rehearsal: Rehearsal) -> None:
    """The opening and the ending at the table; what lies between is played without it."""
    app, stage = rehearsal.app, rehearsal.stage
    seats = [Seat("normal", colour) for colour in list(Colour)[: game.seats[-1]]]
    setup = game.set_up(seats, _SEED)
    stage.sound.load()
    app.open(quick_play(stage, game, setup))
    pygame.mixer.stop()
    rehearsal.heard = False
    opening = rehearsal.reach(MatchScene).live
    rehearsal.step(_OPENING)
    rehearsal.look()
    expect(any(entry.seat is not None for entry in opening.log), "no bot made a move")
    expect(rehearsal.heard, "the table made no sound")

    log = [entry for entry in play_out(game, setup)[1] if not entry.refused]
    last = max(entry.tick for entry in log if entry.seat is not None)
    so_far = Recording(game, setup, [entry for entry in log if entry.tick < last], last)
    app.open(flow_for(stage, seated(stage, game, seats)).match(so_far))
    ending = rehearsal.reach(MatchScene).live
    rehearsal.choose(rehearsal.reach(PauseScene).menu, "resume")
    rehearsal.reach(ResultsScene)
    rehearsal.step(ticks(1.5))
    rehearsal.look()

    replays = stage.home.replays
    stored = replays.open(replays.list()[0], find_game)
    same = stored and stored.encode() == ending.recording().encode()
    expect(same, "the stored replay is not the match that was played")
