"""The guests at one table: their colours, their devices, and who stands in for whom."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from game.core.game import Game
from game.core.setup import Colour, Seat
from game.input.device import Device
from game.input.player import Player
from game.party.model.evener import Evener
from game.party.model.guest import Guest, as_stored, dress
from game.party.model.holders import Holders
from game.party.model.roster import Roster
from game.storage.evening import Chair


class Handover(NamedTuple):
    giver: Guest
    device: Device
    taker: Guest


def chairs_for(guests: Sequence[Guest]) -> list[Chair]:
    """Each has the colour that they wish for, unless someone before them has it."""
    wishes = [guest.seat.colour for guest in guests]
    spare = (colour for colour in Colour if colour not in wishes)
    return [
        Chair(guest.id, next(spare) if wish in wishes[:seat] else wish)
        for seat, (guest, wish) in enumerate(zip(guests, wishes, strict=True))
    ]


class Lineup(Holders):
    def __init__(
        self, roster: Roster, game: Game, chairs: Sequence[Chair], *, gentle: bool = False
    ) -> None:
        self.roster, self.game, self.chairs = roster, game, list(chairs)
        self.guests = [self._guest(chair.guest) for chair in chairs]
        self.takes_turns = True
        """Whether two of them can share a device."""
        self.evener: Evener | None = None
        """None at a table that is never evened out."""
        self._gentle = gentle
        self._shown: list[object] = [None] * len(chairs)
        self.players = [Player(guest.seat) for guest in self.guests]
        """What the table reads. `refresh` brings it up to date."""
        self.refresh()

    def _guest(self, guest_id: int) -> Guest:
        return next(guest for guest in self.roster.guests if guest.id == guest_id)

    @property
    def people(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.in_person]

    @property
    def players_in_person(self) -> list[Player]:
        return [player for player in self.players if player.seat.kind == "human"]

    @property
    def waiting(self) -> list[Guest]:
        return [guest for guest in self.roster.people if guest not in self.guests]

    @property
    def stranded(self) -> list[Guest]:
        """Where all play at once, a shared device serves only whoever has it in hand."""
        return [
            guest
            for guest in self.people
            if guest.empty_handed or not (self.takes_turns or self._first_on_device(guest))
        ]

    def _first_on_device(self, guest: Guest) -> bool:
        sharers = [other for other in self.people if other.device is guest.device]
        if len(sharers) < 2 or guest.device is None:
            return True
        holder = self.roster.holder(guest.device)
        return guest is (holder if holder in sharers else sharers[0])

    @property
    def seats(self) -> tuple[Seat, ...]:
        """As they are played now, with only the helps that this game has."""
        seats = [self.seat_of(guest) for guest in self.guests]
        for number, guest in enumerate(self.guests):
            if guest.stand_in:
                bot = Seat(guest.stand_in, seats[number].colour, assists=seats[number].assists)
                seats[number] = dress(bot, seats)
        return tuple(seats)

    @property
    def stored_seats(self) -> tuple[Seat, ...]:
        return tuple(map(as_stored, self.seats))

    def evening_helps(self, guest: Guest) -> tuple[str, ...]:
        if self.evener is None or guest.is_bot:
            return ()
        return self.evener.helps(self.game, guest.id, [each.id for each in self.guests])

    def seat_of(self, guest: Guest) -> Seat:
        held = *guest.seat.assists, *self.evening_helps(guest)
        assists = tuple(
            assist.name
            for assist in self.game.assists
            if assist.name in held or (guest.child and assist.for_child)
        )
        colour = self.chairs[self.guests.index(guest)].colour
        return structs.replace(guest.seat, colour=colour, assists=assists)

    def refresh(self) -> bool:
        """Returns whether any seat or device has changed."""
        gentle = self._gentle or any(guest.child for guest in self.roster.present)
        now: list[object] = [gentle, *self.chairs]
        for each in self.guests:
            now += each, each.seat, each.stand_in, each.device, each.paired, each.child
            now.append(self.evening_helps(each))
        if now == self._shown:
            return False
        self._shown = now
        for player, guest, seat in zip(self.players, self.guests, self.seats, strict=True):
            player.seat, player.gentle = seat, gentle
            there = guest if guest.in_person else Player(seat)
            player.device, player.paired = there.device, there.paired
            player.child, player.lessons = there.child, there.lessons
        return True

    def hand_out(self) -> list[Handover]:
        """Those who wait pass their pads to those who are up and have none to themselves."""
        held = self.devices
        spare = [d for d in self.roster.devices if d not in held and not d.has_screen]
        wanting = [g for g in self.people if g.empty_handed or not self._first_on_device(g)]
        for guest, device in zip((g for g in wanting if not g.dozing), spare, strict=False):
            guest.take(device)
        handovers = []
        for guest in self.people:
            giver = self.roster.holder(guest.device) if guest.device else None
            if giver and guest.device and giver is not guest and self._first_on_device(guest):
                handovers.append(Handover(giver, guest.device, guest))
        self.refresh()
        return handovers

    def sit_down(self) -> None:
        for guest in [guest for guest in self.people if self._first_on_device(guest)]:
            self.roster.note_holder(guest)

    def claim(self, device: Device, others: Sequence[Device] = ()) -> bool:
        """Give a device its own guests, or else a seat that has none. False if it finds neither."""
        owners = [guest for guest in self.roster.stranded if guest.owns(device)]
        guest = self.likeliest(device, others)
        for owner in owners:
            if owner not in self.guests:
                owner.take(device)
        if guest and (guest.owns(device) or not owners):
            self.reclaim(guest, device)
        return bool(owners or guest)

    def bring_in_bot(self, guest: Guest) -> None:
        guest.stand_in = "normal"
        guest.take(None)

    def take_back(self, guest: Guest, free: Sequence[Device]) -> None:
        """Relieve a stand-in. Its person plays on their own device, if that is among the `free`."""
        guest.stand_in = None
        guest.take(next(filter(guest.owns, free), None))

    def take_over(self, seat: int, guest: Guest, tick: int) -> None:
        """A latecomer sits down in place of a bot, or of someone for whom a bot was playing."""
        chair, relieved = self.chairs[seat], self.guests[seat]
        self.roster.leave(relieved)
        self.chairs[seat] = Chair(guest.id, chair.colour, relieved.id, tick)
        self.guests[seat] = guest
        if all(other.seat.colour != chair.colour for other in self.roster.present):
            guest.seat = structs.replace(guest.seat, colour=chair.colour)

    def start_afresh(self) -> None:
        self.chairs = [Chair(chair.guest, chair.colour) for chair in self.chairs]

    def earners(self, end: int) -> list[Guest]:
        """Whose result each seat's is. A latecomer's, if they played at least half of it."""
        earners = list(self.guests)
        for seat, chair in enumerate(self.chairs):
            relieved = self.roster.find(chair.relieved)
            if relieved and relieved not in earners and 2 * chair.since > end:
                earners[seat] = relieved
        return earners
