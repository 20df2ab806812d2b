"""Where guests join. Everyone steers a cursor of their own, all at once."""

from collections.abc import Callable, Hashable
from pathlib import Path

from game.core.errors import BadInput
from game.core.game import Game
from game.core.match import TICKS_PER_SECOND, ticks
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.party.lobby import choices
from game.party.lobby.board import LobbyBoard, Scenery
from game.party.lobby.cells import Cell, Choice, Row, menu_cells, page_cells, top_cells
from game.party.lobby.decks import add_deck, chosen_deck
from game.party.lobby.guest_menu import READY, GuestMenu, places_for
from game.party.model.guest import Guest
from game.party.model.night import Night
from game.party.model.programme import Programme
from game.party.players.phones_item import USE_PHONES, use_phones
from game.party.widgets.arrivals import ask_who_has_come
from game.party.widgets.menu_scene import LOUNGE
from game.registry import box_of, find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.scene import Scene, Stage
from game.stage.table import TryDeck
from game.storage.evening import MAX_GUESTS

_SHORT_WAIT = ticks(0.6)
_LONG_WAIT = ticks(3)
"""When someone may still want to join."""
_WAYS = {Button.LEFT: (-1, 0), Button.RIGHT: (1, 0), Button.UP: (0, -1), Button.DOWN: (0, 1)}


class LobbyScene(Scene):
    def __init__(
        self,
        stage: Stage,
        programme: Programme,
        *,
        start: Callable[[], None],
        learn: Callable[[], None],
        try_deck: TryDeck,
        back: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self.programme, self.roster = programme, programme.roster
        self._start, self._learn, self._back = start, learn, back
        self._try_deck = try_deck
        self._board = LobbyBoard(stage, programme)
        self._menus: dict[Guest, GuestMenu] = {}
        self._cursors: dict[Device, Hashable] = {}
        self._ready: set[Device] = set()
        self._doubted: list[Device] = []
        """Pads that asked for a place while they seemed to be echoes."""
        self._newcomers: set[Device] = set()
        self._waited = 0
        self._deck_name: Words = ""
        self.cells: list[Cell] = []
        self.uncover()

    @property
    def _game(self) -> Game:
        return self.programme.games_ahead[0]

    def uncover(self) -> None:
        self._ready.clear()
        self._deck_name = tr("Usual deck")
        if deck := chosen_deck(self.stage.home, self._game):
            try:
                name = self._game.describe_deck(deck)[0]
                self._deck_name = tr(name) if deck.parent == self._game.decks else name
            except BadInput:
                self._deck_name = deck.name  # The deck menu says what is wrong with it.
        self._lay_out()

    def close(self) -> None:
        self.stage.devices.typing = False

    def drop(self, path: Path) -> None:
        add_deck(self.stage, path, self._game)
        self.uncover()

    def update(self) -> None:
        stage = self.stage
        stage.sound.music("menu")
        self._board.update(list(self._menus.values()), self._ready)
        if self._type():
            self._lay_out()
        elif stage.devices.escape or stage.devices.mouse.right_clicked:
            stage.sound.play("back")
            self._back()
            return
        self._sort_out_echoes()
        for device in stage.devices.all:
            if device in self.roster.devices:
                self._steer(device)
            elif device.pressed(Button.SOUTH) and not device.has_screen:
                self._join(device)
            elif device.pressed(Button.EAST) and not self.roster.devices:
                self._back()
            if device.presses:
                self._lay_out()
            if stage.changes:
                break
        else:
            if stage.devices.mouse.clicked:
                self._click()
            self._lay_out()
            self._count_down()
        stage.devices.typing = self._typist is not None and not stage.changes

    @property
    def _typist(self) -> GuestMenu | None:
        """The keyboard is lent to one name at a time."""
        menus = self._menus.values()
        return next((m for m in menus if m.draft and m.guest.device and m.guest.device.types), None)

    def _type(self) -> bool:
        devices, typist = self.stage.devices, self._typist
        if typist is None:
            return False
        typist.write(devices.typed, devices.erased)
        if devices.entered:
            typist.finish()
        elif devices.escape or devices.mouse.right_clicked:
            typist.close()
        return True

    def _sort_out_echoes(self) -> None:
        """An echo gets no place. A pad that was taken for one has its place once it is cleared."""
        roster = self.roster
        for device in self.stage.devices.pads:
            if device.surely_echo and device in roster.devices:
                for guest in roster.people:
                    if guest.device is device:
                        roster.forget(guest)
                self._doubted.append(device)
            elif device in self._doubted:
                if not device.echo_of:
                    self._doubted.remove(device)
                    if device not in roster.devices:
                        device.flush()  # The press that cleared it was not aimed at its buttons.
                        self._join(device)
                elif not device.surely_echo and device.echo_of in self._newcomers:
                    self._seat_together(device)
            elif Button.SOUTH in device.echoed and device not in roster.devices:
                self._doubted.append(device)

    def _seat_together(self, device: Device) -> None:
        """Two who join on one press may well be two people, so both step up for now."""
        if not self.roster.full and not self.roster.stranded:
            self._doubted.remove(device)
            self._join(device)

    def _join(self, device: Device) -> None:
        if not self.roster.join(device, self.roster.free(self.stage.devices)):
            self.stage.sound.play("refuse")
            self.stage.tell(tr("The bar holds {count} guests.", count=MAX_GUESTS))
            return
        self._cursors.pop(device, None)
        self._newcomers.add(device)
        self._lay_out()
        self.stage.sound.play("join")
        device.rumble(0.4, 0.4, 0.15)

    def _steer(self, device: Device) -> None:
        cell = self.cursor(device)
        own = [menu for guest, menu in self._menus.items() if guest.device is device]
        menu = next((menu for menu in own if menu.guest is cell.guest), own[-1] if own else None)
        if menu is None:
            return
        if device.pressed(Button.EAST):
            self._retreat(device, menu)
        elif device.pressed(Button.START):
            if menu.draft:
                menu.finish()
            elif not menu.busy:
                self._toggle_ready(device)
        elif device.pressed(Button.SOUTH):
            self._press(cell, device)
        for button, way in _WAYS.items():
            if device.repeated(button) and (near := cell.neighbour(way, self.reach(device))):
                self._cursors[device] = near.key
                self._ready.discard(device)
                self.stage.sound.play("move")

    def _retreat(self, device: Device, menu: GuestMenu) -> None:
        self.stage.sound.play("back" if device in self._ready or menu.busy else "leave")
        if device in self._ready:
            self._ready.remove(device)
        elif menu.busy:
            menu.back()
        else:
            self.roster.leave(menu.guest)

    def reach(self, device: Device) -> list[Cell]:
        """The cells that a device's cursor can visit. In the middle of a name, only those."""
        mine = [cell for cell in self.cells if cell.owner in (None, device)]
        busy = (
            guest for guest, menu in self._menus.items() if menu.busy and guest.device is device
        )
        return (
            [cell for cell in mine if cell.guest is guest] if (guest := next(busy, None)) else mine
        )

    def cursor(self, device: Device) -> Cell:
        """Where the device's cursor is, or else on its own Ready."""
        mine, wanted = self.reach(device), self._cursors.get(device)
        home = next((c for c in mine if c.owner and c.choice.key == READY), mine[0])
        return next((cell for cell in mine if cell.key == wanted), home)

    def _click(self) -> None:
        cell = next((c for c in self.cells if c.area.collidepoint(self.stage.pointer)), None)
        if cell and (self.roster.devices or cell.guest):
            self._press(cell, cell.owner or next(iter(self.roster.devices), self.stage.chooser))
        elif self.roster.stranded or not self.roster.devices:
            keys = [device for device in self.roster.free(self.stage.devices) if device.types]
            for device in keys[:1]:
                self._join(device)

    def _press(self, cell: Cell, device: Device) -> None:
        self.stage.sound.play("confirm")
        self._board.press(cell)
        if cell.choice.key != READY:
            self._ready.discard(device)
        cell.choice.act(device)

    def _toggle_ready(self, device: Device) -> None:
        self._ready ^= {device}
        self._cursors.pop(device, None)

    def _count_down(self) -> None:
        roster = self.roster
        everyone = roster.devices and not roster.stranded and self._ready.issuperset(roster.devices)
        self._waited = self._waited + 1 if everyone else 0
        if self._waited >= self._wait:
            self._ready.clear()
            self._start()

    @property
    def _wait(self) -> int:
        roster = self.roster
        idle_pad = any(not device.types for device in roster.free(self.stage.devices))
        slow = (idle_pad and not roster.full) or len(roster.present) == 1
        return _LONG_WAIT if slow else _SHORT_WAIT

    def _lay_out(self) -> None:
        roster, programme = self.roster, self.programme
        roster.shed_bots(programme.most_seats)
        if isinstance(programme, Night):
            programme.fit_length()
        roster.fit_keyboard(self.stage.devices)
        self._ready.intersection_update(roster.devices)
        self._menus = {
            guest: self._menus.get(guest) or GuestMenu(self.stage, programme, guest)
            for guest in roster.present
        }
        self.cells = top_cells(self._table_choices())
        spots = places_for(self._menus.values(), full=roster.full)
        for (guest, menu), place in zip(self._menus.items(), spots, strict=False):
            rows = menu.rows(self._toggle_ready, ready=guest.device in self._ready)
            self.cells += (page_cells if menu.busy else menu_cells)(place, rows, guest)
        if not roster.full:
            self.cells += menu_cells(spots[len(self._menus)], self._gap_rows(), None)

    def _opener(self, scene: Callable[..., Scene], *arguments: object) -> Callable[[Device], None]:
        return lambda _: self.stage.push(scene(self.stage, *arguments))

    def _table_choices(self) -> list[Choice]:
        programme, game, opener = self.programme, self._game, self._opener
        found = []
        if isinstance(programme, Night):
            edit = opener(choices.playlist_menu, programme)
            found.append(Choice("playlist", tr("Playlist"), edit, "icons/party"))
        elif len(modes := box_of(game).games) > 1:
            title, chosen = tr("Way to play"), programme.planned[0]
            pick = opener(choices.game_menu, title, modes, chosen, self._choose_mode)
            found.append(Choice("mode", title, pick, "icons/die"))
        if game.decks:
            decks = opener(choices.DeckMenu, game, self._try_deck)
            found.append(Choice("deck", self._deck_name, decks, "icons/cards"))
        if choices.options_ahead(programme):
            rules = opener(choices.rules_menu, programme)
            found.append(Choice("rules", tr("House rules"), rules, "icons/gear"))
        if any(each.help_steps for each in programme.games_ahead):
            on = programme.evener.on
            icon = "icons/check" if on else "icons/star"
            found.append(Choice("even", tr("Even it out"), self._switch_evening_out, icon, on))
        if find_presentation(game).lesson and not self.roster.stranded:
            found.append(
                Choice("learn", tr("Learn to play"), lambda _: self._learn(), "icons/book")
            )
        return [
            *found,
            Choice("phones", USE_PHONES, lambda _: use_phones(self.stage), "icons/phone"),
            Choice("back", tr("Back"), lambda _: self._back(), "icons/door"),
        ]

    def _switch_evening_out(self, _: Device) -> None:
        evener = self.programme.evener
        evener.on = not evener.on
        if evener.on:
            self.stage.tell(tr("Whoever falls behind gets helps, which ease off as they catch up."))

    def _choose_mode(self, game: Game) -> None:
        self.programme.playlist[0] = game.key

    def _gap_rows(self) -> list[Row]:
        def share(device: Device) -> None:
            self._cursors.pop(device, None)
            if device.has_screen:
                self.stage.tell(tr("A phone shows a hand, so it cannot be shared."))
            else:
                ask_who_has_come(self.stage, device)

        def add_bot(device: Device) -> None:
            self._cursors.pop(device, None)
            self.roster.add_bot("easy")

        rows: list[Row] = [[Choice("share", tr("Share with me"), share, "icons/people")]]
        if len(self.roster.present) < self.programme.most_seats:
            rows.append([Choice("bot", tr("Add a bot"), add_bot, "icons/robot")])
        return rows

    def warm(self, canvas: Canvas) -> None:
        # The menus that open over the lobby have no transition to hide behind.
        if choices.options_ahead(self.programme):
            choices.rules_menu(self.stage, self.programme).draw(canvas)
        canvas.backdrop(LOUNGE)
        self._board.warm(canvas, list(self._menus.values()))

    def draw(self, canvas: Canvas) -> None:
        cursors = {device: self.cursor(device) for device in self.roster.devices}
        left = -(-(self._wait - self._waited) // TICKS_PER_SECOND)
        countdown = left if self._waited and self._wait == _LONG_WAIT else None
        menus = list(self._menus.values())
        self._board.draw(canvas, Scenery(menus, self.cells, cursors, self._ready, countdown))
