"""Everyone who has come, until the program closes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import structs

from game.core.setup import MAX_SEATS, Colour, Kind, Seat
from game.input.device import Device
from game.input.identity import Likeness
from game.party.model.guest import Guest, dress
from game.party.model.holders import Holders
from game.storage.evening import MAX_GUESTS, SavedGuest

if TYPE_CHECKING:
    from game.party.model.programme import Programme


class Roster(Holders):
    def __init__(self) -> None:
        self.guests: list[Guest] = []
        """Those who have left as well."""
        self.programme: Programme | None = None
        """What they are playing, or gathering for."""
        self.host: Guest | None = None
        """The first person to come, whose machine this is taken to be."""
        self._in_hand: dict[Device, Guest] = {}

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.present]

    @property
    def people(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.present and guest.in_person]

    @property
    def bots(self) -> list[Guest]:
        return [guest for guest in self.present if guest.is_bot]

    @property
    def away(self) -> list[Guest]:
        """People who have left, the latest first."""
        return [guest for guest in self.guests[::-1] if not guest.present and not guest.is_bot]

    @property
    def stranded(self) -> list[Guest]:
        return [guest for guest in self.people if guest.empty_handed and not guest.dozing]

    @property
    def full(self) -> bool:
        return len(self.present) >= MAX_GUESTS

    def find(self, guest_id: int | None) -> Guest | None:
        return next((guest for guest in self.guests if guest.id == guest_id), None)

    def add(self, seat: Seat, device: Device | None = None, *, present: bool = True) -> Guest:
        known = [guest.seat for guest in self.guests if guest.present or not guest.is_bot]
        guest = Guest(dress(seat, known), device, present=present)
        self.guests.append(guest)
        if not guest.is_bot:
            guest.lessons = set()
            self.host = self.host or guest
        return guest

    def add_bot(self, kind: Kind) -> Guest:
        return self.add(Seat(kind, self._spare_colour()))

    def add_person(self, device: Device | None, name: str = "", avatar: str = "") -> Guest | None:
        """None if there is no room."""
        if self.full:
            return None
        return self.add(Seat("human", self._spare_colour(), name, avatar=avatar), device)

    def join(self, device: Device, others: Sequence[Device] = ()) -> Guest | None:
        """A device gets its own guest back, or one who has none, or else a new one."""
        waiting = self.likeliest(device, others)
        to_beat = max(Likeness.MODEL, waiting.likeness(device)) if waiting else Likeness.MODEL
        leaver = max(self.away, key=lambda guest: guest.likeness(device), default=None)
        if leaver and leaver.likeness(device) > to_beat and self.welcome_back(leaver, device):
            return leaver
        if waiting and (waiting.owns(device) or not device.has_screen):
            self.reclaim(waiting, device)
            return waiting
        return self.add_person(device)

    def recognise(self, free: Sequence[Device]) -> None:
        """Give the stranded their own devices, where those are lying ready."""
        for device in free:
            if (guest := self.likeliest(device)) and guest.owns(device):
                self.reclaim(guest, device)

    def welcome_back(self, guest: Guest, device: Device | None) -> bool:
        """False if there is no room."""
        if not guest.present:
            if self.full:
                return False
            if guest.seat.colour in {other.seat.colour for other in self.present}:
                guest.seat = structs.replace(guest.seat, colour=self._spare_colour())
            self._put_last(guest)
        guest.present, guest.stand_in = True, None
        guest.take(device)
        return True

    def leave(self, guest: Guest) -> None:
        guest.present = False
        guest.take(None)
        self._put_last(guest)

    def forget(self, guest: Guest) -> None:
        """For a guest who was never there, such as an echo's."""
        self.leave(guest)
        guest.last_held = None

    def dismiss_stand_ins(self) -> None:
        """Those for whom a bot was playing count as having left."""
        for guest in self.present:
            if guest.stand_in:
                self.leave(guest)

    def shed_bots(self, seats: int = MAX_SEATS) -> None:
        """Nobody waits for a seat that a bot holds."""
        while self.bots and len(self.present) > seats:
            gone = self.bots[-1]
            self.leave(gone)
            colours = [guest.seat.colour for guest in self.present]
            for guest in self.present[::-1]:
                if colours.count(guest.seat.colour) > 1 and gone.seat.colour not in colours:
                    guest.seat = structs.replace(guest.seat, colour=gone.seat.colour)
                    break

    def set_level(self, bot: Guest, kind: Kind) -> None:
        self._recast(bot, Seat(kind, bot.seat.colour, assists=bot.seat.assists))

    def become(self, guest: Guest, name: str, avatar: str, profile: int | None) -> Guest:
        """Someone unnamed takes the profile. Anyone else makes way, and keeps what they earned."""
        if profile is not None and profile == guest.seat.profile:
            return guest
        seat = Seat("human", guest.seat.colour, name, (), avatar, profile)
        known = next((g for g in self.guests if profile and g.seat.profile == profile), None)
        if known is None and profile is not None and guest.seat.profile is None:
            self._recast(guest, structs.replace(seat, assists=guest.seat.assists))
            return guest
        if known and known.present:
            return known
        place, device, present = self.guests.index(guest), guest.device, guest.present
        successor = known or self.add(seat, present=False)
        self.forget(guest)
        successor.seat = structs.replace(successor.seat, colour=seat.colour)
        successor.present, successor.stand_in = present, None
        self.guests.remove(successor)
        self.guests.insert(place, successor)
        successor.take(device)
        return successor

    def rename(self, profile: int, name: str, avatar: str) -> None:
        for guest in self.guests:
            if guest.seat.profile == profile:
                guest.seat = structs.replace(guest.seat, name=name, avatar=avatar)

    def drop_profile(self, profile: int) -> None:
        for guest in self.guests:
            if guest.seat.profile == profile:
                guest.seat = structs.replace(guest.seat, profile=None)

    def next_colour(self, guest: Guest) -> None:
        """While all fit at one table, skip the colours of other people, and swap with a bot."""
        colours, mine = list(Colour), guest.seat.colour
        others = self.people if len(self.present) <= MAX_SEATS else []
        kept = {other.seat.colour for other in others if other is not guest}
        wanted = next(c for c in colours[colours.index(mine) + 1 :] + colours if c not in kept)
        for bot in self.bots:
            if bot.seat.colour == wanted:
                bot.seat = structs.replace(bot.seat, colour=mine)
        guest.seat = structs.replace(guest.seat, colour=wanted)

    def holder(self, device: Device) -> Guest | None:
        """Of those who share it, whoever played on it last."""
        sharers = [guest for guest in self.people if guest.device is device]
        last = self._in_hand.get(device)
        return last if last in sharers else next(iter(sharers), None)

    def note_holder(self, guest: Guest) -> None:
        if guest.device:
            self._in_hand[guest.device] = guest

    def restore(self, saved: Sequence[SavedGuest], *, alone: bool = False) -> None:
        """Take in a save's guests. Unless it is of someone playing `alone`, they are the company.

        A device that is in somebody's hands goes to the saved guests who had it.
        """
        held, before = self.devices, self.guests
        restored: list[Guest] = []
        for each in saved:
            guest = Guest.restored(each, [other.seat for other in restored])
            profile = guest.seat.profile
            same = [
                g for g in before if g.id == guest.id or (profile and g.seat.profile == profile)
            ]
            before = [other for other in before if other not in same]
            for old in same:
                guest.paired = old.paired
                if guest.lessons is not None:
                    guest.lessons |= old.lessons or set()
                if old.device and guest.in_person and (guest.present or alone):
                    guest.take(old.device)
                if old is self.host:
                    self.host = guest
            if alone:
                guest.present = any(old.present for old in same)
            restored.append(guest)
        self.guests = before + restored if alone else restored + before
        for guest in () if alone else before:
            if guest.present:
                self.leave(guest)
        self.recognise([device for device in held if device not in self.devices])

    def _recast(self, guest: Guest, seat: Seat) -> None:
        guest.seat = dress(seat, [other.seat for other in self.present if other is not guest])

    def _put_last(self, guest: Guest) -> None:
        self.guests.remove(guest)
        self.guests.append(guest)

    def _spare_colour(self) -> Colour:
        return min(Colour, key=[guest.seat.colour for guest in self.present].count)
