"""A person or a bot, for as long as the program runs."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count

from msgspec import structs

from game.core.setup import BOT_LEVELS, Colour, Kind, Seat
from game.core.text import Text, tr, translated
from game.input.device import Device
from game.input.identity import Likeness, Mark
from game.input.player import Player
from game.storage.evening import SavedGuest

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
_DEFAULT_NAMES = (*_ANIMALS.values(), *_BOT_NAMES.values())
_ID_BYTES = 6


def known_avatar(avatar: str) -> str:
    """An avatar that a file names may not be one of ours."""
    return avatar if avatar in AVATARS else AVATARS[0]


def dressed(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """The same seats, each with a name and an avatar that can be drawn."""
    done: list[Seat] = []
    for seat in seats:
        name = shown_name(seat.name) if seat.profile is None else seat.name
        done.append(dress(structs.replace(seat, name=name), done))
    return tuple(done)


def dress(seat: Seat, others: Sequence[Seat]) -> Seat:
    if seat.kind == "human":
        spare = (AVATARS[list(Colour).index(seat.colour)], *AVATARS)
        worn = [other.avatar for other in others]
        avatar = seat.avatar if seat.avatar in AVATARS else min(spare, key=worn.count)
        name = translated(_ANIMALS[avatar])
    else:
        level = seat.kind if seat.kind in BOT_LEVELS else "easy"
        avatar, name = f"avatars/bot-{level}", translated(_BOT_NAMES[level])
    taken = {other.name for other in others}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    name = seat.name.strip() or next(each for each in numbered if each not in taken)
    return structs.replace(seat, name=name, avatar=avatar)


def _reworded(name: str, old: Callable[[Text], str], new: Callable[[Text], str]) -> str:
    stem = name.rstrip("0123456789 ")
    usual = next((each for each in _DEFAULT_NAMES if old(each) == stem), None)
    return new(usual) + name.removeprefix(stem) if usual else name


def as_stored(seat: Seat) -> Seat:
    """Files are the same in every language, so one who goes by "Fuchs" is stored as "Fox"."""
    if without_default_name(seat).name:
        return seat
    return structs.replace(seat, name=_reworded(seat.name, translated, str))


def shown_name(stored: str) -> str:
    return _reworded(stored, str, translated)


def without_default_name(seat: Seat) -> Seat:
    """For a save, which may be continued in another language. `dress` gives the name back."""
    nameless = structs.replace(seat, name="")
    stem, usual = seat.name.rstrip("0123456789 "), dress(nameless, ()).name
    return nameless if seat.profile is None and stem == usual else seat


@dataclass(eq=False)
class Guest(Player):
    """`seat` is who they are. Its colour is a wish, since a table has each colour once.

    Those who pass a pad around all have it as their device, whoever holds it just now.
    """

    id: int = field(default_factory=lambda: int.from_bytes(os.urandom(_ID_BYTES)))
    present: bool = True
    stand_in: Kind | None = None
    """The bot that plays for them while they are out of the room."""
    last_paired: Mark | None = None
    doubted: Device | None = None
    """The pad that lost this seat for seeming to be an echo."""

    @property
    def name(self) -> str:
        return self.seat.name

    @property
    def is_bot(self) -> bool:
        return self.seat.kind != "human"

    @property
    def in_person(self) -> bool:
        return not self.is_bot and self.stand_in is None

    @property
    def paired_mark(self) -> Mark | None:
        return self.paired.mark if self.paired else self.last_paired

    @property
    def dozing(self) -> bool:
        """Whether their device is gone, but may come back by itself."""
        return self.device is not None and self.device.wakes and not self.device.connected

    @property
    def plays_by_phone(self) -> bool:
        return self.mark is not None and self.mark.is_phone

    @property
    def empty_handed(self) -> bool:
        return self.device is None or not self.device.connected

    def likeness(self, device: Device) -> Likeness:
        return self.mark.likeness(device.mark) if self.mark else Likeness.NONE

    def owns(self, device: Device) -> bool:
        return self.likeness(device) > Likeness.MODEL

    def take(self, device: Device | None) -> None:
        """With None, what they held is remembered."""
        self.last_held, self.device, self.on_loan = self.mark, device, False

    def saved(self) -> SavedGuest:
        lessons = None if self.lessons is None else tuple(sorted(self.lessons))
        return SavedGuest(
            self.id,
            without_default_name(self.seat),
            self.present,
            self.stand_in,
            self.child,
            lessons,
            self.mark,
            self.paired_mark,
        )

    @classmethod
    def restored(cls, saved: SavedGuest, others: Sequence[Seat]) -> "Guest":
        is_person = saved.seat.kind == "human"
        return cls(
            dress(saved.seat, others),
            last_held=saved.device,
            child=saved.child,
            lessons=set(saved.lessons) if is_person and saved.lessons is not None else None,
            id=saved.id,
            present=saved.present,
            stand_in=saved.stand_in if is_person and saved.stand_in != "human" else None,
            last_paired=saved.paired,
        )
