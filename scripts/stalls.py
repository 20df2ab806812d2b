"""Menu actions on ten times the usual data, for benchmark.py's `stalls`."""

import gc
import random
import sqlite3
import time
from contextlib import closing

from game.core.match import ticks
from game.core.recording import Recording
from game.core.setup import Colour, Seat
from game.core.simulation import Bots
from game.party.play.pause import PauseScene
from game.party.play.replay import ReplayScene
from game.party.quick_play import seated
from game.party.widgets.menu_scene import MenuScene
from game.registry import find_game
from tests.party.couch_driver import choose, launch

MINUTES, MATCHES, REPLAYS = 66, 20_000, 1_000
SEATS = tuple(Seat("normal", colour) for colour in Colour)


def match_of(minutes):
    """Bots that never blend or call a blunder keep a strict match busy for as long as we like."""
    game = find_game("blend-off")
    setup = game.set_up(SEATS, 7, options={"strict": "on"})
    match, log = game.start(setup), []
    bots = Bots(game, match, ["random"] * len(SEATS))
    while match.tick < ticks(minutes * 60):
        moves = [move for move in bots.moves() if type(move[1]).__name__ not in ("Blend", "Call")]
        log += (entry for entry in match.step(moves) if not entry.refused)
        if match.result:
            raise RuntimeError("the match ended early")
    return Recording(game, setup, log, match.tick)


def measured(rig, action):
    """The longest frame in the main thread's CPU time, and the CPU time of them all."""
    rig.draw_every = 1
    rig.step(40)  # The first painting of the screen that we start from is not the action's.
    gc.collect()
    gc.freeze()  # What we made as test data is not the game's garbage.
    frame, times = rig.app.frame, []

    def timed(**more):
        start = time.thread_time()
        frame(**more)
        times.append(1000 * (time.thread_time() - start))

    rig.app.frame = timed
    action()
    rig.step(30)
    return {"longest_frame_ms": round(max(times)), "all_frames_ms": round(sum(times))}


def seek(rig):
    """To near the end by a click on the track, and then back ten seconds."""
    recording = match_of(MINUTES)
    rig.app.open(scene := ReplayScene(rig.stage, recording, rig.stage.quit))
    pad = rig.plug()
    rig.step(5)

    def action():
        rig.click((750, 1034))
        rig.until(lambda: not scene.seeking)
        rig.tap(pad, "dpleft")
        rig.until(lambda: not scene.seeking)

    figures = measured(rig, action)
    return figures | {"lines": len(recording.entries), "tick": scene.playback.match.tick}


def resume(rig):
    match = match_of(MINUTES)
    rig.stage.home.autosave.begin(seated(rig.stage, match.game, SEATS).evening(), match)
    rig.stage.home.flush()
    (pad,) = launch(rig)
    return measured(rig, lambda: (choose(rig, pad, "Continue"), rig.reach(PauseScene)))


def players(rig):
    """The same four profiles in every match, which is the worst case for the tables."""
    home, chance = rig.stage.home, random.Random(1)
    profiles = [home.history.add_profile(name, "fox") for name in ("Al", "Bo", "Cy", "Di")]
    home.history.close()
    home.flush()
    with closing(sqlite3.connect(home.folder / "history.sqlite3")) as file, file:
        for match in range(MATCHES):
            file.execute("INSERT INTO matches VALUES (?, 'kittens', ?)", (match, match))
            for seat, place in enumerate(chance.sample(range(1, 5), 4)):
                row = match, seat, profiles[seat].id, profiles[seat].name, 9 - place, place
                file.execute("INSERT INTO seats VALUES (?, ?, ?, ?, 'human', ?, ?)", row)
    return browse(rig, "Players")


def replays(rig):
    (folder := rig.stage.home.folder / "replays").mkdir(parents=True)
    recorded = match_of(0.1).encode()
    for number in range(REPLAYS):
        (folder / f"kept-{number}.jsonl").write_bytes(recorded)
    return browse(rig, "Replays")


def browse(rig, label):
    (pad,) = launch(rig)

    def action():
        choose(rig, pad, label)
        rig.reach(MenuScene)
        rig.tap(pad, "dpdown", "dpdown")

    return measured(rig, action)
