"""Looks after every phone, whichever scene is on stage: who it belongs to, and what it shows."""

from functools import partial

from msgspec.structs import replace

from game.core.text import tr
from game.party import keeping
from game.party.model.guest import Guest, dress
from game.party.model.night import Night
from game.party.model.roster import Roster
from game.party.phones.approval import ApprovalScene
from game.party.phones.pad_page import pad_page, paired_page
from game.party.phones.visit import Newcomer, Visit, Wish
from game.phones.addresses import Address
from game.phones.phone import Phone
from game.phones.switchboard import Switchboard
from game.stage.page import Page
from game.stage.scene import Stage

_LOOK_EVERY = 6
"""Frames between looks at whether a page has changed. Building them all each frame costs more."""


class Reception:
    def __init__(self, stage: Stage, address: Address) -> None:
        """Raises OSError if it cannot listen there."""
        self._stage, self._roster = stage, stage.lasting(Roster)
        self.board = Switchboard(address)
        self.guests: dict[Phone, Guest] = {}
        self.open_seats: list[Guest] = []
        """Places that belong to nobody yet, for the next to join."""
        self._visits: dict[Phone, Visit] = {}
        self._asking: ApprovalScene | None = None
        self._touched: set[Phone] = set()
        self._frames = 0

    def listen(self) -> None:
        self.board.receive(self._before_press)
        self._find_owners()
        for phone, guest in self.guests.items():
            if guest.paired is phone:
                phone.tick()  # It is not among the devices, which could each take a seat.
            for tap in phone.taps:
                night = self._roster.programme
                if isinstance(night, Night) and isinstance(tap.value, Guest):
                    night.tip(guest, tap.value)
        if self._visits:
            self._attend_door()

    def _before_press(self, phone: Phone) -> None:
        """A press is judged by the page as it should be now, and answered within the frame."""
        self._touched.add(phone)
        if not phone.real_time:
            phone.show(self._page(phone))

    def show(self) -> None:
        self._frames += 1
        for number, phone in enumerate(self.board.phones):
            due = (self._frames + number) % _LOOK_EVERY == 0
            if phone.connected and (due or phone.blank or phone in self._touched):
                phone.rumble_on = self._stage.settings.rumble
                phone.show(self._page(phone))
        self._touched.clear()

    def close(self) -> None:
        self.board.close()
        self._stage.devices.remote = []

    def remove(self, phone: Phone) -> None:
        if guest := self.guests.get(phone):
            plays_on_it, programme = guest.device is phone, self._roster.programme
            in_a_match = any(not scene.restful for scene in self._stage.scenes)
            if plays_on_it and in_a_match and programme and guest in programme.lineup.guests:
                programme.lineup.bring_in_bot(guest)
            elif plays_on_it:
                self._roster.leave(guest)
            _take_from(guest, phone)
        self.board.remove(phone)

    def _find_owners(self) -> None:
        """Guests come, go and change devices on other screens, and Continue brings old ones."""
        people = self._roster.people
        held = {device: guest for guest in people for device in (guest.device, guest.paired)}
        self.guests, visits = {}, {}
        for phone in self.board.phones:
            if guest := held.get(phone) or self._recognise(phone, people):
                self.guests[phone] = guest
            else:
                visits[phone] = self._visits.get(phone) or Visit(phone, self.board, self._roster)
            phone.admitted = guest is not None
        self._visits = visits
        self._stage.devices.remote = [p for p, guest in self.guests.items() if guest.device is p]

    @staticmethod
    def _recognise(phone: Phone, people: list[Guest]) -> Guest | None:
        for guest in people:
            if guest.mark == phone.mark:
                guest.take(phone)
                return guest
            if guest.paired_mark == phone.mark:
                guest.paired = phone
                return guest
        return None

    def _attend_door(self) -> None:
        for phone, visit in self._visits.items():
            phone.tick()
            for tap in phone.taps:
                visit.take(tap)
            if visit.wish and not visit.needs_approval:
                self._grant(phone, visit, visit.wish)
            elif visit.wish:
                self._ask(phone, visit, visit.wish)

    def _ask(self, phone: Phone, visit: Visit, wish: Wish) -> None:
        stage = self._stage
        if self._asking in stage.scenes or stage.changes or not phone.connected:
            return
        if stage.scenes[-1].restful and not (stage.arriving or stage.devices.typing):
            self._asking = ApprovalScene(stage, wish, partial(self._answer, phone, visit, wish))
            stage.push(self._asking)
            stage.sound.play("pause")
        elif phone.taps:
            stage.tell(tr("A phone asks to come in. Pause to answer."))

    def _answer(self, phone: Phone, visit: Visit, wish: Wish, yes: bool) -> None:
        """A yes is for what the screen showed, whatever the phone has asked for since."""
        if not yes:
            visit.refuse(tr("The big screen said no."))
        elif self._visits.get(phone) is visit:
            self._grant(phone, visit, wish)

    def _grant(self, phone: Phone, visit: Visit, wish: Wish) -> None:
        guest = self._seat(phone, wish) if isinstance(wish, Newcomer) else self._give(phone, wish)
        if guest is None:
            visit.refuse(tr("There is no room just now."))
            return
        visit.wish, phone.invited, phone.touched = None, True, True
        phone.release_all()
        phone.rumble(0.4, 0.4, 0.15)
        self._stage.sound.play("join")
        self._stage.tell(tr("{name} is here, by phone.", name=guest.name))

    def _seat(self, phone: Phone, newcomer: Newcomer) -> Guest | None:
        guest = next((each for each in self.open_seats if each.empty_handed), None)
        if guest is None or guest not in self._roster.people:
            guest = self._roster.add_person(phone, newcomer.name, newcomer.avatar)
            return guest and self._with_profile(guest)
        self.open_seats.remove(guest)
        others = [other.seat for other in self._roster.present if other is not guest]
        guest.seat = dress(replace(guest.seat, name=newcomer.name, avatar=newcomer.avatar), others)
        guest.take(phone)
        return guest

    def _with_profile(self, guest: Guest) -> Guest:
        """Someone who types a profile's name has its record and its lessons."""
        home, in_use = self._stage.home, {each.seat.profile for each in self._roster.present}
        for profile in home.history.profiles():
            if profile.name.casefold() == guest.name.casefold() and profile.id not in in_use:
                return keeping.take_profile(home, self._roster, guest, profile)
        return guest

    def _give(self, phone: Phone, guest: Guest) -> Guest | None:
        """Someone on a pad or keys of their own keeps them. Any earlier phone is let go."""
        if guest not in self._roster.people:
            return guest if self._roster.welcome_back(guest, phone) else None
        for old in [old for old, owner in self.guests.items() if owner is guest]:
            _take_from(guest, old)
            self.board.forget(old)
        sharers = [other for other in self._roster.people if other.device is guest.device]
        if guest.empty_handed or len(sharers) > 1:
            guest.take(phone)
        else:
            guest.paired = phone
        return guest

    def _page(self, phone: Phone) -> Page:
        guest, scene = self.guests.get(phone), self._stage.scenes[-1]
        if guest is None:
            self._visits.setdefault(phone, Visit(phone, self.board, self._roster))
            return self._visits[phone].page()
        page = scene.page(phone)
        if guest.paired is not phone:
            return page or pad_page(guest.name, guest.seat.avatar)
        if page and page.for_paired:
            return replace(page, corner=None)
        return paired_page(guest.name, guest.seat.avatar)


def _take_from(guest: Guest, phone: Phone) -> None:
    if guest.mark == phone.mark:
        guest.device = guest.last_held = None
    if guest.paired_mark == phone.mark:
        guest.paired = guest.last_paired = None
