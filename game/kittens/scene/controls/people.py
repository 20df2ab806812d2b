"""The people at the table, and what their buttons mean."""

from collections.abc import Sequence
from enum import Enum, auto
from operator import attrgetter

from game.input.buttons import Button
from game.input.device import Device
from game.input.player import Player


class Verb(Enum):
    PREVIOUS = auto()
    NEXT = auto()
    CONFIRM = auto()
    BACK = auto()
    PULSE = auto()
    PEEK = auto()
    LAST_PLAYS = auto()


_ON_ANY: dict[Verb, tuple[Button, ...]] = {
    Verb.PREVIOUS: (Button.LEFT,),
    Verb.NEXT: (Button.RIGHT,),
    Verb.CONFIRM: (Button.SOUTH,),
    Verb.BACK: (Button.EAST,),
}
_SHOULDERS = ((Button.RT, Button.LT), (Button.RB, Button.LB))


def buttons(device: Device, verb: Verb) -> tuple[Button, ...]:
    """Pulse and Peek fall to Up and Down on a device that has no better place for them."""
    if verb in _ON_ANY:
        return _ON_ANY[verb]
    four_faces = device.has(Button.NORTH)
    if verb is Verb.LAST_PLAYS:
        return (Button.WEST if four_faces else Button.UP,)
    if verb is Verb.PULSE:
        return (Button.NORTH if four_faces else Button.UP,)
    shoulders = (tuple(filter(device.has, pair)) for pair in _SHOULDERS if four_faces)
    return next(filter(None, shoulders), (Button.DOWN,))


def verbs(device: Device) -> set[Verb]:
    """What was asked for on this tick."""
    found = {
        verb for verb in Verb if device.presses and any(map(device.pressed, buttons(device, verb)))
    }
    if device.repeated(Button.LEFT):
        found.add(Verb.PREVIOUS)
    if device.repeated(Button.RIGHT):
        found.add(Verb.NEXT)
    return found


_DEVICE = attrgetter("device")


class People:
    def __init__(self, players: Sequence[Player]) -> None:
        self.players = players
        self._began_unattended = not any(map(_DEVICE, players))
        self._on_mouse: set[int] = set()
        self._on_device: set[int] = set()

    @property
    def watching(self) -> bool:
        """A replay or a demo. A pad that is lost during play does not make one."""
        return self._began_unattended and not any(map(_DEVICE, self.players))

    @property
    def seats(self) -> list[int]:
        if self.watching:
            return []
        return [seat for seat, player in enumerate(self.players) if player.seat.kind == "human"]

    @property
    def devices(self) -> list[Device]:
        held = (each for player in self.players for each in (player.device, player.screen))
        return list(dict.fromkeys(filter(None, held)))

    def name(self, seat: int) -> str:
        return self.players[seat].seat.name

    def holders(self, device: Device | None) -> list[int]:
        return [seat for seat in self.seats if self.players[seat].device is device]

    def passes(self, seat: int) -> bool:
        """Whether this person may have to be handed a pad, or the mouse, before they can answer."""
        if self.players[seat].screen:
            return False
        by_mouse = bool(self._on_mouse) and seat not in self._on_device and len(self.seats) > 1
        return by_mouse or len(self.holders(self.players[seat].device)) > 1

    def verbs(self, seat: int) -> set[Verb]:
        found = {verb for device in self._held_by(seat) for verb in verbs(device)}
        if found:
            self._on_mouse.discard(seat)
            self._on_device.add(seat)
        return found

    def answer_verbs(self, seat: int) -> set[Verb]:
        """Out of turn, a shared pad does not speak for someone who has a screen to answer on."""
        player = self.players[seat]
        if player.screen and len(self.holders(player.device)) > 1:
            return verbs(player.screen)
        return self.verbs(seat)

    def _held_by(self, seat: int) -> list[Device]:
        player = self.players[seat]
        return list(dict.fromkeys(filter(None, (player.device, player.screen))))

    def on_mouse(self, seat: int) -> bool:
        return seat in self._on_mouse

    def note_click(self, seat: int) -> None:
        self._on_mouse.add(seat)
        self._on_device.discard(seat)

    def rumble(self, low: float, high: float, seconds: float, seat: int | None = None) -> None:
        for device in self.devices if seat is None else self._held_by(seat):
            device.rumble(low, high, seconds)
