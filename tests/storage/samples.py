"""Real matches and evenings to store."""

import functools
import time
from dataclasses import replace

from game.core.match import Result
from game.core.recording import Recording
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.core.steps import at_once
from game.registry import find_game
from game.storage.evening import Chair, Evening, SavedGuest
from game.storage.history import Outcome

SEATS = (Seat("normal", Colour.RED, "Zoë"), Seat("easy", Colour.BLUE))
IDS = (11, 12)
RESULT = Result((7, 3), (1, 2))
OUTCOME = Outcome("blend-off", SEATS, RESULT)


@functools.cache
def _played():
    game = find_game("blend-off")
    setup = game.set_up(SEATS, 5)
    return game, setup, play_out(game, setup)[1]


def recording(end=240):
    """The first ticks of one match."""
    game, setup, log = _played()
    entries = [entry for entry in log if entry.tick < end and not entry.refused]
    return Recording(game, setup, entries, end)


def reseeded(seed):
    """A match that has not begun, told from others by its seed."""
    start = recording(0)
    return replace(start, setup=start.game.set_up(SEATS, seed))


def evening(title="1-quick", **more):
    guests = [SavedGuest(number, seat) for number, seat in zip(IDS, SEATS, strict=True)]
    table = tuple(Chair(guest.id, guest.seat.colour) for guest in guests)
    return Evening(guests, ["blend-off", "kittens"], title, table=table, **more)


def keep_replay(home, match, result=RESULT):
    """As the end of a match does, which also clears its save."""
    home.finished.keep(match, result, None, None)


def record(history, row):
    history.record(row, time.time(), "")


def load(autosave):
    return at_once(autosave.loading(find_game))


def fill(home):
    """Store one of everything."""
    home.settings.music = 3
    home.save_settings()
    home.history.add_profile("Zoë", "fox")
    home.finished.keep(recording(), RESULT, OUTCOME, None)
    home.autosave.begin(evening(), recording().encode())
    home.flush()


def read_all(home):
    return (
        home.settings.music,
        [profile.name for profile in home.history.profiles()],
        load(home.autosave),
        [home.replays.open(info, find_game) for info in home.replays.list()],
    )


def filled():
    """What `read_all` gives after `fill`."""
    return 3, ["Zoë"], (evening(), recording()), [recording()]
