"""Who is playing, in which colour, on which device."""

from collections.abc import Iterable, Sequence
from itertools import count

from msgspec import structs

from game.core.setup import BOT_LEVELS, Colour, Kind, Seat
from game.input.device import Device
from game.input.devices import Devices
from game.stage.table import Player

_ANIMALS = ("fox", "octopus", "toucan", "frog", "monkey", "panda", "sloth", "parrot", "pig", "bear")
AVATARS = tuple(f"avatars/{animal}" for animal in _ANIMALS)
_BOT_NAMES: dict[Kind, str] = {"easy": "Sprout", "normal": "Bolt", "hard": "Crusher"}
_MOST_ROOMY_KEYBOARDS = 2


def known_avatar(avatar: str) -> str:
    """An avatar that a file names may not be one of ours."""
    return avatar if avatar in AVATARS else AVATARS[0]


def dressed(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """The same seats, each with a name and an avatar that can be drawn."""
    done: list[Seat] = []
    for seat in seats:
        done.append(_dress(seat, done))
    return tuple(done)


def _dress(seat: Seat, others: Sequence[Seat]) -> Seat:
    if seat.kind == "human":
        spare = (AVATARS[list(Colour).index(seat.colour)], *AVATARS)
        worn = {other.avatar for other in others}
        avatar = seat.avatar if seat.avatar in AVATARS else next(a for a in spare if a not in worn)
        name = avatar.removeprefix("avatars/").title()
    else:
        level = seat.kind if seat.kind in BOT_LEVELS else "easy"
        avatar, name = f"avatars/bot-{level}", _BOT_NAMES[level]
    taken = {other.name for other in others}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    name = seat.name.strip() or next(each for each in numbered if each not in taken)
    return structs.replace(seat, name=name, avatar=avatar)


class Couch:
    def __init__(self, seats: Iterable[Seat] = ()) -> None:
        self.players = [Player(seat) for seat in dressed(seats)]
        self._absent: dict[Device, Seat] = {}
        """Who last played on a device that has been put down."""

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
        player.device = device

    def leave(self, player: Player) -> None:
        self._note_absence(player)
        self.players.remove(player)

    def _note_absence(self, player: Player) -> None:
        if player.device:
            self._absent[player.device] = player.seat

    def join(self, device: Device, capacity: int) -> bool:
        """False if people hold every seat."""
        if self.stranded:
            self.reclaim(self.stranded[0], device)
        elif not self._welcome_back(device, capacity):
            if len(self.players) < capacity:
                self.seat("human", device)
            elif self.bots:
                self.hand_over(self.bots[-1], "human", device)
        return device in self.devices

    def _welcome_back(self, device: Device, capacity: int) -> bool:
        """Seat whoever last held this device as they were, unless a person has their place."""
        seat = self._absent.pop(device, None)
        if seat is None or any(
            other.colour == seat.colour or (seat.profile and other.profile == seat.profile)
            for other in (player.seat for player in self.people)
        ):
            return False
        player = next((bot for bot in self.bots if bot.seat.colour == seat.colour), None)
        if player is None:
            if len(self.players) >= capacity:
                return False
            self.players.append(player := Player(seat))
        player.seat, player.device = seat, device
        return True

    def recast(self, player: Player, seat: Seat) -> None:
        player.seat = _dress(seat, [other.seat for other in self.players if other is not player])

    def reclaim(self, player: Player, device: Device) -> None:
        """Everyone who shared the lost device gets the new one."""
        lost = player.device
        for other in self.players:
            if other is player or (lost is not None and other.device is lost):
                other.device = device

    def stop_sharing(self) -> None:
        """For a game in which everyone plays at once. The first to hold a device keeps it."""
        held = set()
        for player in self.players:
            if player.device in held:
                player.device = None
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

    def fit_keyboard(self, devices: Devices) -> None:
        keyboards = sum(device.is_keyboard for device in self.devices)
        devices.roomy = keyboards <= _MOST_ROOMY_KEYBOARDS
