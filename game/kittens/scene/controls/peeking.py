"""Whose hand lies at the front, and whether its faces may be seen."""

from game.core.match import ticks
from game.input.buttons import Button
from game.input.device import Device
from game.kittens.scene.controls.people import People, Verb, buttons, verbs
from game.stage.motion.easing import TICK
from game.stage.scene import Stage

_WARNING_TICKS = ticks(1)
"""Before the cards turn: long enough to hear "Look away!" and do so."""
_CALL_LINGERS = ticks(0.3)
_LOOK_BACK_TICKS = ticks(0.6)


class Peeking:
    def __init__(self, stage: Stage, people: People, mode: str) -> None:
        self._stage, self._people, self._mode = stage, people, mode
        self.peeker: int | None = None
        self.borrower: int | None = None
        """Someone who has taken the shared device out of turn, to look at their hand."""
        self._held_on: Device | None = None
        self._held_by_mouse = False
        self._age, self._updated = 0, stage.seconds
        self._focus: int | None = None
        self._since_peek = _LOOK_BACK_TICKS

    def always_up(self, seat: int) -> bool:
        """Whether this hand has nobody to be hidden from, or is a small child's, who needs help."""
        if self._mode == "open":
            return True
        player, people = self._people.players[seat], self._people.seats
        return not player.screen and (people == [seat] or (player.child and seat in people))

    def needed(self, seat: int) -> bool:
        """Whether this person has to peek to see their cards."""
        elsewhere = self._people.players[seat].screen or self.always_up(seat)
        return seat in self._people.seats and not elsewhere

    @property
    def eyes_shut(self) -> bool:
        """Whether people are looking away, or have had no time yet to look back."""
        return self.peeker is not None or self._since_peek < _LOOK_BACK_TICKS

    @property
    def warning(self) -> bool:
        """Whether a peek has only just begun."""
        return self.peeker is not None and self._age < _WARNING_TICKS + _CALL_LINGERS

    @property
    def _interrupted(self) -> bool:
        """Whether the table has been off screen, as in a pause. Everyone is looking after that."""
        return self._stage.seconds - self._updated > 1.5 * TICK

    def toggles(self, device: Device) -> bool:
        """Nobody can hold Down and choose with Left and Right at once."""
        return self._mode == "toggle" or Button.DOWN in buttons(device, Verb.PEEK)

    def front(self, turn: int, asked: int | None) -> int:
        people = self._people.seats
        if len(people) == 1:
            return people[0]
        return next(s for s in (self.peeker, self.borrower, asked, turn) if s is not None)

    def face_up(self, seat: int, turn: int) -> bool:
        if self.always_up(seat):
            return True
        if self._people.watching:
            return seat == turn
        return (
            seat == self.peeker
            and self.needed(seat)
            and self._age >= _WARNING_TICKS
            and not self._interrupted
        )

    def update(self, focus: int | None, turn: int) -> None:
        """`focus` is the person who is being waited for."""
        if self._interrupted:
            self.put_away()
        self._age, self._updated = self._age + 1, self._stage.seconds
        self._call_eyes_back()
        if not all(self.needed(seat) for seat in (self.peeker, self.borrower) if seat is not None):
            self.put_away()
        if focus != self._focus:
            self._focus, self.borrower = focus, None
            held = self._held_on or self._held_by_mouse
            if self.peeker not in (None, focus) and (
                not held or self._people.passes(self.peeker or 0)
            ):
                self.close()
        if self._let_go():
            self.close()
        for device in self._people.devices:
            if device.presses and Verb.PEEK in verbs(device) and (holders := self._peekers(device)):
                self.ask(self._speaker(holders, turn), None if self.toggles(device) else device)

    def ask(self, seat: int, held_on: Device | None = None, *, by_mouse: bool = False) -> None:
        """One person looks at a time, and only the one whose move it is may cut in."""
        if not self.needed(seat):
            return
        if seat == self.peeker:
            if held_on is None:
                self.close()
        elif self.peeker is None or seat == self._focus:
            self.peeker, self._held_on, self._age = seat, held_on, 0
            self._held_by_mouse = by_mouse and self._mode != "toggle"
            self._stage.sound.play("peek")
            self._stage.sound.say("look-away")

    def _call_eyes_back(self) -> None:
        """Those who were told to look away cannot see that the cards are down again."""
        self._since_peek = 0 if self.peeker is not None else self._since_peek + 1
        if self._since_peek == 1:
            self._stage.sound.play("look-back")
            self._stage.sound.say("look-back")

    def _peekers(self, device: Device | None) -> list[int]:
        return list(filter(self.needed, self._people.holders(device)))

    def can_lend(self, seat: int) -> bool:
        return any(other != seat for other in self._peekers(self._people.players[seat].device))

    def lend(self, seat: int) -> None:
        """Bring up the hand of the next person who shares this one's device."""
        holders = sorted({seat, *self._peekers(self._people.players[seat].device)})
        current = self.borrower if self.borrower in holders else seat
        after = holders[(holders.index(current) + 1) % len(holders)]
        self.close()
        self.borrower = None if after == seat else after

    def close(self) -> None:
        self.peeker, self._held_on, self._held_by_mouse = None, None, False

    def close_toggled(self) -> None:
        if self._held_on is None and not self._held_by_mouse:
            self.close()

    def put_away(self) -> None:
        self.close()
        self.borrower = None

    def _let_go(self) -> bool:
        if (device := self._held_on) is not None:
            return not any(map(device.held, buttons(device, Verb.PEEK)))
        return self._held_by_mouse and not self._stage.devices.mouse.right_held

    def _speaker(self, holders: list[int], turn: int) -> int:
        """For whom a device peeks: whoever is using it now, or else will be next."""
        now = (seat for seat in (self.peeker, self.borrower, self._focus) if seat in holders)
        seats = len(self._people.players)
        speaker = next(now, None)
        return min(holders, key=lambda seat: (seat - turn) % seats) if speaker is None else speaker
