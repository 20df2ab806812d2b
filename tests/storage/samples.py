"""Real matches and evenings to store."""

import functools
from dataclasses import replace

from game.core.match import Result
from game.core.recording import Recording
from game.core.setup import Colour, Seat
from game.core.simulation import play_out
from game.registry import find_game
from game.storage.evening import Chair, Evening, SavedGuest

SEATS = (Seat("normal", Colour.RED, "Zoë"), Seat("easy", Colour.BLUE))
IDS = (11, 12)
RESULT = Result((7, 3), (1, 2))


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


def fill(home):
    """Store one of everything."""
    home.settings.music = 3
    home.save_settings()
    home.history.add_profile("Zoë", "fox")
    home.history.record_match(recording().setup, RESULT)
    home.autosave.begin(evening(), recording().encode())
    home.replays.add(recording(), RESULT)
    home.flush()


def read_all(home):
    return (
        home.settings.music,
        [profile.name for profile in home.history.profiles()],
        home.autosave.load(find_game),
        [home.replays.open(info, find_game) for info in home.replays.list()],
    )


def filled():
    """What `read_all` gives after `fill`."""
    return 3, ["Zoë"], (evening(), recording()), [recording()]
