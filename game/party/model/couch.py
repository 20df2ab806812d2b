"""Who is playing, in which colour, on which device."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Protocol

from msgspec import structs

from game.core.setup import BOT_LEVELS, Colour, Kind, Seat
from game.core.text import Text, tr, translated
from game.input.device import Device
from game.input.identity import Likeness, Mark
from game.input.player import Player
from game.storage.evening import Absentee

_ANIMALS = {
    "avatars/fox": tr("Fox"),
    "avatars/octopus": tr("Octopus"),
    "avatars/toucan": tr("Toucan"),
    "avatars/frog": tr("Frog"),
    "avatars/monkey": tr("Monkey"),
    "avatars/panda": tr("Panda"),
    "avatars/sloth": tr("Sloth"),
    "avatars/parrot": tr("Parrot"),
    "avatars/pig": tr("Pig"),
    "avatars/bear": tr("Bear"),
}
AVATARS = tuple(_ANIMALS)
_BOT_NAMES: dict[Kind, Text] = {
    "easy": tr("Sprout", context="a bot"),
    "normal": tr("Bolt", context="a bot"),
    "hard": tr("Crusher", context="a bot"),
    "expert": tr("Whizz", context="a bot"),
    "champion": tr("Vortex", context="a bot"),
}
_MOST_ROOMY_KEYBOARDS = 2


class KnownDevices(Protocol):
    """What seating needs of the input's Devices."""

    seated: set[Device]
    roomy: bool

    @property
    def all(self) -> Sequence[Device]: ...

    @property
    def keyboards(self) -> Sequence[Device]: ...


def known_avatar(avatar: str) -> str:
    """An avatar that a file names may not be one of ours."""
    return avatar if avatar in AVATARS else AVATARS[0]


def dressed(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """The same seats, each with a name and an avatar that can be drawn."""
    done: list[Seat] = []
    for seat in seats:
        done.append(_dress(seat, done))
    return tuple(done)


def without_default_names(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """For a save. `dressed` gives the names back, from the avatar or the level of bot."""

    def stored(index: int, seat: Seat) -> Seat:
        nameless = structs.replace(seat, name="")
        return (
            nameless if seat.profile is None and _dress(nameless, seats[:index]) == seat else seat
        )

    return tuple(stored(index, seat) for index, seat in enumerate(seats))


def _dress(seat: Seat, others: Sequence[Seat]) -> Seat:
    if seat.kind == "human":
        spare = (AVATARS[list(Colour).index(seat.colour)], *AVATARS)
        worn = {other.avatar for other in others}
        avatar = seat.avatar if seat.avatar in AVATARS else next(a for a in spare if a not in worn)
        name = translated(_ANIMALS[avatar])
    else:
        level = seat.kind if seat.kind in BOT_LEVELS else "easy"
        avatar, name = f"avatars/bot-{level}", translated(_BOT_NAMES[level])
    taken = {other.name for other in others}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    name = seat.name.strip() or next(each for each in numbered if each not in taken)
    return structs.replace(seat, name=name, avatar=avatar)


def _likeness(mark: Mark | None, device: Device) -> Likeness:
    return mark.likeness(device.mark) if mark else Likeness.NONE


class Couch:
    def __init__(
        self,
        seats: Iterable[Seat] = (),
        marks: Iterable[Mark | None] = (),
        away: Iterable[Absentee] = (),
    ) -> None:
        self.players = [Player(seat) for seat in dressed(seats)]
        for player, mark in zip(self.players, marks, strict=False):
            player.last_held = mark
        self.away = [
            Absentee(dressed([each.seat])[0], each.device)
            for each in away
            if each.seat.kind == "human"
        ]
        """The last person to leave each colour, the latest first."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.seat.kind == "human"]

    @property
    def bots(self) -> list[Player]:
        return [player for player in self.players if player.seat.kind != "human"]

    @property
    def devices(self) -> list[Device]:
        """Those that are connected and held by someone, each once."""
        held = (player.device for player in self.players)
        return list(dict.fromkeys(device for device in held if device and device.connected))

    @property
    def stranded(self) -> list[Player]:
        """People with nothing to play on."""
        return [p for p in self.people if p.device is None or not p.device.connected]

    @property
    def stand_ins(self) -> list[tuple[Player, Absentee]]:
        """Each bot that keeps a seat warm, and for whom."""
        return [
            (bot, absentee)
            for bot in self.bots
            for absentee in self.away
            if absentee.seat.colour == bot.seat.colour and self._may_return(absentee)
        ]

    def free(self, devices: KnownDevices) -> list[Device]:
        """Those that could take a seat."""
        held = self.devices
        return [device for device in devices.all if device not in held and not device.echo_of]

    def seat(self, kind: Kind, device: Device | None = None) -> Player:
        """Add a guest or a bot in the first free colour."""
        used = {player.seat.colour for player in self.players}
        colour = next(colour for colour in Colour if colour not in used)
        player = Player(_dress(Seat(kind, colour), self.seats), device)
        self.players.append(player)
        return player

    def hand_over(self, player: Player, kind: Kind, device: Device | None = None) -> None:
        """Give a seat, with its colour and helps, to a bot or a new guest."""
        self._note_absence(player)
        self.recast(player, Seat(kind, player.seat.colour, assists=player.seat.assists))
        player.device, player.last_held, player.on_loan = device, None, False

    def leave(self, player: Player) -> None:
        self._note_absence(player)
        self.players.remove(player)

    def _note_absence(self, player: Player) -> None:
        if player.seat.kind == "human":
            others = (each for each in self.away if each.seat.colour != player.seat.colour)
            self.away = [Absentee(player.seat, player.mark), *others]

    def join(self, device: Device, capacity: int) -> bool:
        """False if people hold every seat."""
        if not self.claim(device, capacity):
            if len(self.players) < capacity:
                self.seat("human", device)
            elif self.bots:
                self.hand_over(self.bots[-1], "human", device)
        return device in self.devices

    def claim(self, device: Device, capacity: int = 0, *, present: Sequence[Device] = ()) -> bool:
        """Give a device its own seat, or else one that has no device. False if there is neither.

        A seat whose own device is among those `present` is the last to go to another.
        """

        def fit(player: Player) -> tuple[Likeness, bool]:
            awaited = any(_likeness(player.mark, other) > Likeness.MODEL for other in present)
            return _likeness(player.mark, device), not awaited

        player = max(self.stranded, key=fit, default=None)
        to_beat = max(Likeness.MODEL, fit(player)[0]) if player else Likeness.MODEL
        for absentee in sorted(self.away, key=lambda each: -_likeness(each.device, device)):
            own = _likeness(absentee.device, device) > to_beat
            if own and self._welcome_back(absentee, device, capacity):
                return True
        if player:
            self.reclaim(player, device)
        return player is not None

    def take_back(self, absentee: Absentee, free: Sequence[Device]) -> None:
        """Relieve a stand-in. Its person plays on their own device, if that is among the `free`."""
        own = [device for device in free if _likeness(absentee.device, device) > Likeness.MODEL]
        self._welcome_back(absentee, own[0] if own else None, 0)

    def _may_return(self, absentee: Absentee) -> bool:
        seat = absentee.seat
        return not any(
            other.colour == seat.colour or (seat.profile and other.profile == seat.profile)
            for other in (player.seat for player in self.people)
        )

    def _welcome_back(self, absentee: Absentee, device: Device | None, capacity: int) -> bool:
        """Seat someone as they were, unless a person has their place."""
        seat = absentee.seat
        if not self._may_return(absentee):
            return False
        player = next((bot for bot in self.bots if bot.seat.colour == seat.colour), None)
        if player is None:
            if len(self.players) >= capacity:
                return False
            self.players.append(player := Player(seat))
        player.seat, player.device, player.last_held = seat, device, absentee.device
        self.away = [each for each in self.away if each != absentee]
        return True

    def recast(self, player: Player, seat: Seat) -> None:
        player.seat = _dress(seat, [other.seat for other in self.players if other is not player])

    def reclaim(self, player: Player, device: Device) -> None:
        """Everyone who shared the lost device gets the new one."""
        sharers = [p for p in self.stranded if player.mark and p.mark == player.mark]
        for each in (player, *sharers):
            each.device, each.on_loan = device, False

    def move(self, device: Device, player: Player) -> None:
        """Put a device in this seat. The seat that it leaves gets this one's in exchange."""
        left = next((other for other in self.people if other.device is device), None)
        if left:
            left.device, left.last_held = player.device, player.last_held
        player.device, player.on_loan = device, False

    def follow_use(self, devices: KnownDevices) -> bool:
        """Take seats from echoes and idle guesses, for devices in use. Whether any seat moved."""
        before = [player.device for player in self.players]
        for player in self.people:
            if player.device and player.device.surely_echo:
                player.device, player.on_loan = next(iter(self.free(devices)), None), True
            elif player.device and player.device.presses and not player.device.echo_of:
                player.on_loan = False
        for device in () if self.stranded else self.free(devices):
            if device.presses and (lent := [p for p in self.people if p.on_loan]):
                self.move(device, lent[0])
        moved = before != [player.device for player in self.players]
        if moved:
            self.fit_keyboard(devices)
        return moved

    def stop_sharing(self) -> None:
        """For a game in which everyone plays at once. The first to hold a device keeps it."""
        held = set()
        for player in self.players:
            if player.device and player.device in held:
                player.device = player.last_held = None
            held.add(player.device)

    def next_colour(self, player: Player) -> None:
        """Skip the colours of other people; swap with a bot."""
        colours, mine = list(Colour), player.seat.colour
        kept = {other.seat.colour for other in self.people if other is not player}
        after = colours[colours.index(mine) + 1 :] + colours
        wanted = next(colour for colour in after if colour not in kept)
        for other in self.players:
            if other.seat.colour == wanted:
                other.seat = structs.replace(other.seat, colour=mine)
        player.seat = structs.replace(player.seat, colour=wanted)

    def fit_keyboard(self, devices: KnownDevices) -> None:
        """Tell the devices which of them hold seats, and so how the keys are shared out."""
        devices.seated = set(self.devices)
        keyboards = sum(device in devices.keyboards for device in self.devices)
        devices.roomy = keyboards <= _MOST_ROOMY_KEYBOARDS
