"""A phone at the door: the code if it has no invitation, then a name, or whose phone it is."""

from dataclasses import dataclass
from enum import Enum, auto

from game.core.names import shortened, tidy_name
from game.core.text import Words, tr
from game.input.taps import Tap
from game.party.model.guest import AVATARS, Guest
from game.party.model.roster import Roster
from game.phones.phone import Phone
from game.phones.switchboard import CODE_LENGTH, Switchboard
from game.stage.draw.look import GOLD, LEAF, PAPER, SAND, TEAL, light
from game.stage.page import Field, Key, Layout, Page, Panel, alone, picture
from game.storage.history import MAX_NAME


@dataclass(frozen=True)
class Newcomer:
    name: str
    avatar: str


Wish = Newcomer | Guest
"""To join, or to be the phone of a guest who is already here."""


class _Step(Enum):
    CODE = auto()
    FORM = auto()
    WHO = auto()
    JOIN = auto()


_MOST_AWAY = 3
"""Of those who have left, and may be back with another phone."""
_NAME_UNITS = 2 * MAX_NAME
"""A browser counts an emoji as two."""
_FORM = Layout(
    upright=(*["main"] * 4, "go", "other"),
    sideways=("main main go", "main main go", "main main other"),
)
_SHORT = Layout(upright=("go", ".", "."), sideways=(". go .", ". . ."))
_BACK = Key("other", tr("Back"), picture("icons/cross"), SAND, value=_Step.FORM)


class Visit:
    def __init__(self, phone: Phone, board: Switchboard, roster: Roster) -> None:
        self._phone, self._board, self._roster = phone, board, roster
        self.wish: Wish | None = None
        """What it has asked for, until that is granted or refused."""
        self._knows_code = self._choosing_guest = False
        self._may_be_known = True
        self._avatar: str | None = None
        self._remark: Words = ""

    @property
    def needs_approval(self) -> bool:
        """The secret lets a newcomer in, and a phone's own token its old guest."""
        if isinstance(self.wish, Guest):
            return not self.wish.owns(self._phone)
        return not self._phone.invited

    def refuse(self, why: Words) -> None:
        self.wish, self._remark, self._choosing_guest = None, why, False

    def take(self, tap: Tap) -> None:
        self._remark = ""
        if tap.value is _Step.CODE:
            self._try_code(tap.text)
        elif tap.value is _Step.JOIN:
            self._ask_to_join(shortened(tidy_name(tap.text), MAX_NAME).strip())
        elif isinstance(tap.value, _Step):
            self.wish, self._choosing_guest = None, tap.value is _Step.WHO
            self._may_be_known = False
        elif isinstance(tap.value, str):
            self._avatar = tap.value
        elif isinstance(tap.value, Guest):
            self.wish = tap.value

    def _try_code(self, typed: str) -> None:
        self._knows_code = self._board.try_code(typed)
        if self._board.code is None:
            self._remark = tr("Too many wrong codes. Open Use phones again for a new one.")
        elif not self._knows_code:
            self._remark = tr("That is not the code. Try again.")

    def _ask_to_join(self, name: str) -> None:
        taken = {guest.name.casefold() for guest in self._roster.people if guest.mark}
        if name.casefold() in taken:
            self._remark = tr("{name} is here already. Pick another name.", name=name)
        else:
            self.wish = Newcomer(name, self._chosen_avatar)

    @property
    def _free_avatars(self) -> list[str]:
        worn = {guest.seat.avatar for guest in self._roster.people if guest.mark}
        return [avatar for avatar in AVATARS if avatar not in worn]

    @property
    def _chosen_avatar(self) -> str:
        free = self._free_avatars
        return self._avatar if self._avatar in free else free[0]

    def page(self) -> Page:
        """Until it has shown the secret or the code, it learns nothing of who is here."""
        if not (self._phone.invited or self._knows_code):
            return self._code_page()
        if self.wish:
            line = tr("Someone must let you in, on the big screen.")
            wait = Key("wait", "", picture("icons/clock"))
            return _page(tr("Nearly there"), line, _FORM, Panel("main", (wait,)), alone(_BACK))
        known = next((guest for guest in self._roster.guests if guest.owns(self._phone)), None)
        if known and self._may_be_known:
            return self._return_page(known)
        return self._guest_page() if self._choosing_guest else self._form_page()

    def _code_page(self) -> Page:
        go = Key("go", tr("Go"), picture("icons/check"), light(LEAF), value=_Step.CODE)
        line = self._remark or tr("Type the code from the big screen.")
        field = Field("code", tr("Code"), CODE_LENGTH, "go", capitals=True)
        return _page(tr("Welcome!"), line, _SHORT, alone(go), field=field)

    def _form_page(self) -> Page:
        free, chosen = self._free_avatars, self._chosen_avatar
        avatars = tuple(
            Key(
                avatar, "", picture(avatar), GOLD if avatar == chosen else PAPER,
                value=avatar if avatar in free else None,
                lit=avatar == chosen, dim=avatar not in free,
            )
            for avatar in AVATARS
        )  # fmt: skip
        keys = [Key("go", tr("Join!"), picture(chosen), light(LEAF), value=_Step.JOIN)]
        if self._roster.people:
            keys.append(Key("other", tr("I'm already playing"), fill=SAND, value=_Step.WHO))
        return _page(
            tr("Join the party"),
            self._remark or tr("Type your name and pick an animal."),
            _FORM,
            Panel("main", avatars),
            *map(alone, keys),
            field=Field("name", tr("Your name"), _NAME_UNITS, "go"),
        )

    def _return_page(self, guest: Guest) -> Page:
        me = Key("main", guest.name, picture(guest.seat.avatar), value=guest)
        go = Key("go", tr("Join!"), picture("icons/check"), light(LEAF), value=guest)
        other = Key("other", tr("I'm someone else"), fill=SAND, value=_Step.FORM)
        return _page(tr("Welcome back!"), self._remark, _FORM, *map(alone, (me, go, other)))

    def _guest_page(self) -> Page:
        rows = tuple(
            Key(f"guest {guest.id}", guest.name, picture(guest.seat.avatar), value=guest)
            for guest in (*self._roster.present, *self._roster.away[:_MOST_AWAY])
            if not guest.is_bot
        )
        line = tr("If you hold a pad, this phone will show your hand.")
        return _page(tr("Who are you?"), line, _FORM, Panel("main", rows, "rows"), alone(_BACK))


def _page(
    heading: Words, line: Words, layout: Layout, *panels: Panel, field: Field | None = None
) -> Page:
    return Page(
        heading=heading,
        line=line,
        colour=TEAL,
        emblem=picture("icons/party"),
        field=field,
        panels=panels,
        layout=layout,
    )
