"""Guests and nights with no window, whose matches end as the test says."""

from game.core.match import Result
from game.core.recording import Recording
from game.input.device import Device
from game.party.model.night import Night
from game.party.model.playlists import own_playlist
from game.party.model.roster import Roster
from game.storage.settings import Settings


class Pad(Device):
    def has(self, button):
        return True

    def glyph(self, button):
        raise NotImplementedError

    def rumble(self, low, high, seconds):
        pass


class Phone(Pad):
    has_screen = wakes = True


def company(size, pads=8):
    """Named A, B, C and so on. Those beyond the pads share them."""
    roster, devices = Roster(), [Pad(f"pad {number}") for number in range(pads)]
    for number in range(size):
        roster.add_person(devices[number % pads], "ABCDEFGH"[number])
    return roster


def night_for(size, games=("race",) * 3, pads=8):
    return Night(company(size, pads), own_playlist(games))


def end_match(programme, places=None, began=None, end=1000):
    """By default, whoever comes first in the alphabet wins."""
    lineup = programme.lineup
    names = sorted(guest.name for guest in lineup.guests)
    places = places or tuple(1 + names.index(guest.name) for guest in lineup.guests)
    recording = Recording(lineup.game, programme.set_up(Settings(), None), (), end)
    return programme.record(began or lineup.seats, recording, Result((0,) * len(places), places))


def play(programme, places=None):
    programme.seat_table()
    return end_match(programme, places)


def table(night):
    return [(each.guest.name, each.place, each.points) for each in night.standings()]
