"""The small menu below one guest. Each is steered by its own device, all at the same time."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from functools import partial
from string import ascii_uppercase

from pygame import FRect

from game.core.errors import BadInput
from game.core.names import shortened, without_last
from game.core.setup import BOT_NAMES, Colour
from game.core.text import Words, tr
from game.input.device import Device
from game.party import keeping
from game.party.lobby import choices
from game.party.lobby.cells import Choice, Row, places
from game.party.model.guest import AVATARS, Guest
from game.party.model.programme import Programme
from game.stage.draw.look import seat_shape
from game.stage.scene import Stage
from game.stage.ui.menu import cycled
from game.stage.ui.text_entry import own_letters
from game.storage.history import MAX_NAME, Profile

READY = "ready"
_COLOUR_NAMES = {
    Colour.RED: tr("Red"),
    Colour.BLUE: tr("Blue"),
    Colour.YELLOW: tr("Yellow"),
    Colour.GREEN: tr("Green"),
}
_LETTERS = ascii_uppercase + "-'. "
_LETTERS_A_ROW = 6
_PROFILES_A_PAGE = 2


class _Page(Enum):
    MAIN = auto()
    WHO = auto()
    NAME = auto()


def _choice(key: str, label: Words, act: Callable[[], object], icon: str = "") -> Choice:
    def by(_: Device) -> None:
        act()

    return Choice(key, label, by, icon)


def _tokens(*choices: Choice) -> Row:
    return [choice._replace(token=True) for choice in choices]


class GuestMenu:
    def __init__(self, stage: Stage, programme: Programme, guest: Guest) -> None:
        self._stage, self._programme, self.guest = stage, programme, guest
        self._roster = programme.roster
        self._page = _Page.MAIN
        self._profiles: list[Profile] = []
        self._first_profile = self._letter_page = 0
        self._name, self._avatar = "", ""

    @property
    def busy(self) -> bool:
        return self._page is not _Page.MAIN

    @property
    def draft(self) -> tuple[str, str] | None:
        """The name and the avatar that are being made up, if any are."""
        if self._page is not _Page.NAME:
            return None
        types = self.guest.device and self.guest.device.types
        return self._name + (self._stage.devices.keyboard.composing if types else ""), self._avatar

    def rows(self, toggle_ready: Callable[[Device], None], *, ready: bool) -> list[Row]:
        """A cursor that has lost its place goes to READY, or else to the first choice."""
        guest, roster = self.guest, self._roster
        leave = _choice("leave", tr("Leave"), partial(roster.leave, guest), "icons/door")
        if guest.is_bot:
            game = max(self._programme.games_ahead, key=lambda game: len(game.levels))
            kind = game.level_played(guest.seat.kind)
            following = cycled(game.levels, kind, 1) if kind in game.levels else "easy"
            level = partial(roster.set_level, guest, following)
            remove = leave._replace(label=tr("Remove"), icon="icons/bin")
            return [
                _tokens(*self._looks_and_helps(), remove),
                [_choice("level", BOT_NAMES[kind], level, "icons/robot")],
            ]
        if guest.empty_handed:
            self.close()
            return [[leave]]
        if self._page is _Page.WHO:
            return self._who_rows()
        if self._page is _Page.NAME:
            return self._name_rows()
        grow = partial(keeping.set_child, self._stage.home, guest, not guest.child)
        child = _choice("child", tr("Small child"), grow, "cast/kitten")
        label, icon = (tr("Ready!"), "icons/check") if ready else (tr("Ready?"), "")
        name = _choice("name", tr("Name"), self._ask_who, "icons/people")
        return [
            _tokens(*self._looks_and_helps(), name, child._replace(lit=guest.child), leave),
            [Choice(READY, label, toggle_ready, icon, ready)],
        ]

    def _looks_and_helps(self) -> Row:
        guest, colour = self.guest, self.guest.seat.colour
        recolour = partial(self._roster.next_colour, guest)
        found = [_choice("colour", _COLOUR_NAMES[colour], recolour, seat_shape(colour))]
        if offered := [each for game in self._programme.games_ahead for each in game.assists]:
            held = {
                a.name
                for a in offered
                if a.name in guest.seat.assists or (guest.child and a.for_child)
            }
            label = tr("Helps: {count}", count=len(held)) if held else tr("Helps")
            found.append(Choice("helps", label, self._open_helps, "icons/star", tally=len(held)))
        return found

    def _open_helps(self, device: Device) -> None:
        menu = choices.helps_menu(self._stage, self._programme, self.guest)
        self._stage.push(menu.kept_for(device))

    def _ask_who(self) -> None:
        self._page, self._first_profile = _Page.WHO, 0
        self._profiles = self._stage.home.history.profiles()

    def _who_rows(self) -> list[Row]:
        here = {guest.seat.profile for guest in self._roster.present}
        profiles = [profile for profile in self._profiles if profile.id not in here]
        first = self._first_profile if self._first_profile < len(profiles) else 0
        rows: list[Row] = [[_choice("new", tr("New name"), self._ask_name, "icons/plus")]]
        rows += (
            [
                _choice(f"profile {row}", profile.name, partial(self._become, profile))._replace(
                    tall=True
                )
            ]
            for row, profile in enumerate(profiles[first : first + _PROFILES_A_PAGE])
        )
        if len(profiles) > _PROFILES_A_PAGE:
            more = partial(self._turn_to, first + _PROFILES_A_PAGE)
            rows.append([_choice("more", tr("More"), more, "icons/arrow")])
        stranger = _choice("stranger", tr("Guest"), partial(self._become, None))
        return [*rows, [stranger], [_choice("back", tr("Back"), self.close)]]

    def _turn_to(self, first: int) -> None:
        self._first_profile = first

    def _become(self, profile: Profile | None) -> None:
        self.close()
        keeping.take_profile(self._stage.home, self._roster, self.guest, profile)

    def _ask_name(self) -> None:
        self._page, self._name, self._avatar = _Page.NAME, "", self.guest.seat.avatar
        self._letter_page = 0

    def _name_rows(self) -> list[Row]:
        own, size = own_letters(), len(_LETTERS)
        pages = [list(_LETTERS), *(own[n : n + size] for n in range(0, len(own), size))]
        shown, following = (pages[(self._letter_page + step) % len(pages)] for step in (0, 1))
        turn = [_choice("letters", "".join(following[:2]), self._next_letters)] if own else []
        letters = [
            _choice(letter, letter.replace(" ", "_"), partial(self._spell, letter))
            for letter in shown
        ]
        return [
            *(letters[n : n + _LETTERS_A_ROW] for n in range(0, len(letters), _LETTERS_A_ROW)),
            [
                _choice("face", tr("Face"), self._next_face),
                _choice("erase", tr("Erase"), self.back),
            ],
            [*turn, _choice("done", tr("Done"), self.finish, "icons/check")],
        ]

    def _spell(self, letter: str) -> None:
        """Words start with a capital."""
        self.write(letter if self._name[-1:] in " -" else letter.lower())

    def write(self, text: str, erased: int = 0) -> None:
        self._name = shortened(without_last(self._name, erased) + text, MAX_NAME)

    def _next_letters(self) -> None:
        self._letter_page += 1

    def _next_face(self) -> None:
        self._avatar = cycled(AVATARS, self._avatar, 1)

    def finish(self) -> None:
        try:
            profile = self._stage.home.history.add_profile(self._name, self._avatar)
        except BadInput as fault:
            self._stage.sound.play("refuse")
            self._stage.tell(fault.words)
        else:
            self._stage.sound.play("join")
            self._become(profile)

    def back(self) -> None:
        if self._page is _Page.NAME and self._name:
            self.write("", 1)
        else:
            self.close()

    def close(self) -> None:
        self._page = _Page.MAIN


def places_for(menus: Collection[GuestMenu], *, full: bool) -> list[FRect]:
    """Theirs, and then the free ones."""
    typists = [number for number, menu in enumerate(menus) if menu.draft]
    return places(len(menus) + (not full), typists)
