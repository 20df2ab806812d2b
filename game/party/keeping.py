"""What the party writes to storage, and what it recalls from there."""

from collections.abc import Sequence

from game.core.match import Result
from game.core.recording import Recording, header_line
from game.core.setup import Seat
from game.party.model.guest import Guest, as_stored
from game.party.model.night import Night
from game.party.model.programme import Programme
from game.party.model.roster import Roster
from game.storage.history import Placing, Profile
from game.storage.home import Home


def save(home: Home, programme: Programme, opening: Recording | bytes = b"") -> None:
    home.autosave.turn_to(programme.occasion)
    home.autosave.begin(programme.evening(), opening)


def keep_match(
    home: Home, programme: Programme, began: Sequence[Seat], recording: Recording, result: Result
) -> None:
    """Note a finished match, and save what should be continued after it."""
    row = programme.record(began, recording, result)
    sequel = programme.sequel(recording.setup)
    following = programme.evening() if sequel or programme.goes_on else None
    home.autosave.turn_to(programme.occasion)
    home.finished.keep(recording, result, row, following, header_line(sequel) if sequel else b"")


def keep_night(home: Home, night: Night) -> None:
    """Enter a finished night in the hall of champions, once, and clear its save."""
    placings = [
        Placing(seat.profile, as_stored(seat).name, seat.avatar, place, float(points))
        for seat, place, points in ((s.guest.seat, s.place, s.points) for s in night.standings())
    ]
    home.history.record_night(night.key, night.plan.key, len(night.rounds), placings)
    home.autosave.turn_to(night.occasion)
    home.autosave.clear()


def keep_lessons(home: Home, roster: Roster) -> None:
    """Each profile keeps its own. A host who has none keeps them in the settings."""
    for guest in roster.guests:
        if guest.lessons and guest.seat.profile is not None:
            home.history.note_lessons(guest.seat.profile, guest.lessons)
    host, seen = roster.host, home.settings.lessons_seen
    if host and host.seat.profile is None and host.lessons and not host.lessons.issubset(seen):
        seen += sorted(host.lessons.difference(seen))
        home.save_settings()


def recall_lessons(home: Home, roster: Roster) -> None:
    """A save may know of fewer than its guests' profiles do."""
    for guest in roster.present:
        if guest.lessons is not None and guest.seat.profile is not None:
            guest.lessons |= home.history.lessons_of(guest.seat.profile)
    host = roster.host
    if host and host.lessons is not None and host.seat.profile is None:
        host.lessons.update(home.settings.lessons_seen)


def take_profile(home: Home, roster: Roster, guest: Guest, profile: Profile | None) -> Guest:
    """With None, they make way for someone new."""
    keep_lessons(home, roster)
    if profile is None:
        return roster.become(guest, "", "", None)
    was_child = guest.child and guest.seat.profile is None
    guest = roster.become(guest, profile.name, profile.avatar, profile.id)
    guest.lessons = home.history.lessons_of(profile.id)
    set_child(home, guest, was_child or home.history.is_child(profile.id))
    return guest


def set_child(home: Home, guest: Guest, child: bool) -> None:
    guest.child = child
    if guest.seat.profile is not None:
        home.history.set_child(guest.seat.profile, child)
