"""The screen that shows how to join by phone, and helps when nobody can."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.errors import BadInput
from game.core.text import Words, tr
from game.party.model.roster import Roster
from game.party.phones.qr_picture import QrPicture
from game.party.phones.reception import Reception
from game.party.widgets.menu_scene import LOUNGE, MenuScene
from game.phones import addresses
from game.phones.addresses import Address
from game.phones.phone import Phone
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_TEAL, LARGE, SAND, SMALL, box, columns
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item, Menu, cycled, draw_footer, draw_heading

_CODE = FRect(110, 166, 760, 790)
_QR_SIDE = 560
_NOTE = FRect(930, 166, 880, 390)
_MENU = FRect(950, 582, 850, 380)
_ROW = 80
_PATIENCE_SECONDS = 20

_HOW = tr(
    "Join this computer's Wi-Fi, then point your phone's camera at the code. "
    "There is no app, and no need for the internet.\n"
    "If a firewall asks, allow private networks."
)
_HELP = tr(
    "Put the phone on the same Wi-Fi, not a guest network, and turn off any VPN.\n"
    "Let Blend Night through this computer's firewall.\n"
    "If this computer has another address, try that.\n"
    "If the browser insists on https, choose to go on without."
)


def invite(stage: Stage) -> None:
    """Turn phones on if they are off, and show the way in."""
    if isinstance(stage.phones, Reception):
        stage.phones.board.renew_code()
        stage.push(InvitationScene(stage, stage.phones))
    elif found := addresses.local_addresses():
        try:
            stage.push(InvitationScene(stage, turn_on(stage, found[0])))
        except BadInput:
            stage.tell(_cannot_listen(found[0]))
    else:
        stage.tell(tr("This computer is on no home network. Join the Wi-Fi and try again."))


def turn_on(stage: Stage, address: Address) -> Reception:
    try:
        stage.phones = reception = Reception(stage, address)
    except OSError as error:
        place = address.host if address.port is None else f"{address.host}:{address.port}"
        raise BadInput(f"phones cannot be served at {place} ({error.strerror})") from None
    return reception


def wait_for_phones(stage: Stage, reception: Reception) -> None:
    """Give the seats that have no device to the next phones, and show the way in until then."""
    roster = stage.lasting(Roster)
    reception.open_seats = roster.stranded
    if reception.open_seats:
        # At once, or the match would see them empty first, and pause.
        stage.scenes.append(InvitationScene(stage, reception, until=lambda: not roster.stranded))


def _cannot_listen(address: Address) -> Words:
    return tr("Phones cannot be served at {address}.", address=address.host)


class InvitationScene(Scene):
    def __init__(
        self, stage: Stage, reception: Reception, until: Callable[[], bool] = lambda: False
    ) -> None:
        """It leaves by itself once `until` holds."""
        super().__init__(stage)
        self._reception, self._board, self._until = reception, reception.board, until
        others = [each for each in addresses.local_addresses() if each.ip != self._board.address.ip]
        self._addresses = [self._board.address, *others]
        self._offered_at = stage.seconds
        self.menu = Menu(stage, self._items(), _MENU, row=_ROW)

    def _items(self) -> list[Item]:
        others, anyone = len(self._addresses) > 1, bool(self._reception.guests)
        return [
            Item(tr("Done"), self.stage.pop, icon="icons/check"),
            Item(tr("Try another address"), self._next_address, icon="icons/arrow", enabled=others),
            Item(tr("Remove a phone"), self._offer_removal, icon="icons/door", enabled=anyone),
            Item(tr("Turn phones off"), self._turn_off, icon="icons/cross", enabled=not anyone),
        ]

    def _next_address(self) -> None:
        address = cycled(self._addresses, self._board.address, 1)
        try:
            self._board.listen(address)
        except OSError:
            self._addresses.remove(address)
            self.stage.tell(_cannot_listen(address))

    def _offer_removal(self) -> None:
        def remove(phone: Phone) -> None:
            self._reception.remove(phone)
            self.stage.pop()

        items = [
            Item(guest.name, partial(remove, phone), icon=guest.seat.avatar)
            for phone, guest in self._reception.guests.items()
        ]
        self.stage.push(MenuScene(self.stage, tr("Whose phone must go?"), lambda: items))

    def _turn_off(self) -> None:
        self._reception.close()
        self.stage.phones = None
        self.stage.pop()

    def update(self) -> None:
        self.menu.replace(self._items())
        if self._until():
            self.stage.pop()
        elif self.stage.backed_out:
            self.stage.back_out()
        else:
            self.menu.update()

    def draw(self, canvas: Canvas) -> None:
        board = self._board
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, tr("Use phones"))
        canvas.cached(_paint_code, board.invitation, board.server.origin, board.code)
        waited = self.stage.seconds - self._offered_at > _PATIENCE_SECONDS
        if guests := self._reception.guests.values():
            canvas.cached(_paint_guests, tuple((guest.name, guest.seat.avatar) for guest in guests))
        elif waited and not board.server.visited:
            canvas.cached(_paint_note, tr("Nobody getting through?"), _HELP)
        else:
            canvas.cached(_paint_note, tr("Scan to join"), _HOW)
        self.menu.draw(canvas)
        draw_footer(canvas, self.stage)


def _paint_code(canvas: Canvas, link: str, origin: str, code: str | None) -> None:
    x, top = _CODE.midtop
    canvas.panel(_CODE)
    canvas.sprite(QrPicture(link), (x, top + 26 + _QR_SIDE / 2), _QR_SIDE)
    typed = FRect(_CODE.x + 26, top + _QR_SIDE + 40, _CODE.w - 52, 156)
    canvas.well(typed, SAND)
    canvas.text(tr("No camera? Open this in a browser:"), box((x, typed.y + 26), 690, 40), SMALL)
    canvas.text(origin, box((x, typed.y + 72), 690, 52), LARGE, DARK_TEAL)
    words = tr("Code: {code}", code=code) if code else tr("Too many wrong codes. Come back here.")
    canvas.text(words, box((x, typed.y + 124), 690, 52), LARGE)


def _paint_note(canvas: Canvas, title: Words, text: Words) -> None:
    canvas.panel(_NOTE)
    canvas.text(title, box((_NOTE.centerx, _NOTE.y + 52), _NOTE.w - 60, 60), LARGE, DARK_TEAL)
    canvas.text(text, FRect(_NOTE.x + 34, _NOTE.y + 90, _NOTE.w - 68, _NOTE.h - 118), BODY)


def _paint_guests(canvas: Canvas, guests: tuple[tuple[str, str], ...]) -> None:
    canvas.panel(_NOTE)
    rows = [guests[:4], guests[4:]] if len(guests) > 4 else [guests]
    for number, row in enumerate(rows):
        y = _NOTE.centery + (number - (len(rows) - 1) / 2) * 180 - 4
        places = columns(box((_NOTE.centerx, y), _NOTE.w - 40, 170), len(row), 8, widest=260)
        for (name, avatar), place in zip(row, places, strict=True):
            canvas.sprite(avatar, (place.centerx, place.y + 52), 100)
            canvas.text(name, FRect(place.x, place.y + 102, place.w, 68), SMALL)
