"""Where people take seats. Everyone steers a cursor of their own, all at once."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from game.core.errors import BadInput
from game.core.game import Game
from game.core.match import TICKS_PER_SECOND, ticks
from game.core.setup import BOT_LEVELS, MAX_SEATS, Colour, Kind
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.device import Device
from game.party.lobby import choices
from game.party.lobby.board import Cell, LobbyBoard, seat_cards, seat_cell, top_cell
from game.party.lobby.decks import add_deck, chosen_deck
from game.party.model.party import Party
from game.party.players.profiles import profile_picker
from game.party.widgets.menu_scene import MenuScene
from game.registry import box_of, find_presentation
from game.stage.draw.canvas import Canvas
from game.stage.scene import Scene, Stage
from game.stage.table import Player
from game.stage.ui.menu import cycled

_SHORT_WAIT = ticks(0.6)
_LONG_WAIT = ticks(3)
"""When someone may still want to join."""
_COLOUR_NAMES = {
    Colour.RED: tr("Red"),
    Colour.BLUE: tr("Blue"),
    Colour.YELLOW: tr("Yellow"),
    Colour.GREEN: tr("Green"),
}
_BOT_LABELS: dict[Kind, Words] = {
    "easy": tr("Easy bot"),
    "normal": tr("Normal bot"),
    "hard": tr("Hard bot"),
    "expert": tr("Expert bot"),
    "champion": tr("Champion bot"),
    "random": tr("Random bot"),
}
_Button = tuple[Words, str, Callable[[Device], None] | None]
"""A label, an icon, and what it does. None is Ready."""
_WAYS = {Button.LEFT: (-1, 0), Button.RIGHT: (1, 0), Button.UP: (0, -1), Button.DOWN: (0, 1)}


class LobbyScene(Scene):
    def __init__(
        self,
        stage: Stage,
        party: Party,
        *,
        start: Callable[[], None],
        learn: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self.party, self._couch = party, party.couch
        self._start, self._learn, self._back = start, learn, back
        self._board = LobbyBoard(stage, party)
        self._cursors: dict[Device, Hashable] = {}
        self._ready: set[Device] = set()
        self._doubted: list[Device] = []
        """Pads that asked for a seat while they seemed to be echoes."""
        self._newcomers: set[Device] = set()
        self._waited = 0
        self._deck_name: Words = ""
        self.cells: list[Cell] = []
        self.uncover()

    @property
    def _capacity(self) -> int:
        return MAX_SEATS if self.party.night else self.party.game.seats[-1]

    def uncover(self) -> None:
        self._ready.clear()
        while len(self._couch.players) > self._capacity:
            self._couch.players.remove((self._couch.bots or self._couch.players)[-1])
        if not find_presentation(self.party.game).takes_turns:
            self._couch.stop_sharing()
        self._deck_name = tr("Usual deck")
        if deck := chosen_deck(self.stage.home, self.party.game):
            try:
                name = self.party.game.describe_deck(deck)[0]
                self._deck_name = tr(name) if deck.parent == self.party.game.decks else name
            except BadInput:
                self._deck_name = deck.name  # The deck menu says what is wrong with it.
        self._lay_out()

    def drop(self, path: Path) -> None:
        add_deck(self.stage, path, self.party.game)
        self.uncover()

    def update(self) -> None:
        stage = self.stage
        stage.sound.music("menu")
        self._board.update()
        if stage.devices.escape or stage.devices.mouse.right_clicked:
            stage.sound.play("back")
            self._back()
            return
        self._sort_out_echoes()
        for device in stage.devices.all:
            if device in self._couch.devices:
                self._steer(device)
            elif device.pressed(Button.SOUTH):
                self._join(device)
            elif device.pressed(Button.EAST) and not self._couch.devices:
                self._back()
            if device.presses:
                self._lay_out()
            if stage.changes:
                return
        if stage.devices.mouse.clicked:
            self._click()
        self._lay_out()
        self._count_down()

    def _sort_out_echoes(self) -> None:
        """An echo gets no seat. A pad that was taken for one has its seat once it is cleared."""
        couch = self._couch
        for device in self.stage.devices.pads:
            if device.surely_echo and device in couch.devices:
                couch.players[:] = [p for p in couch.players if p.device is not device]
                self._doubted.append(device)
            elif device in self._doubted:
                if not device.echo_of:
                    self._doubted.remove(device)
                    if device not in couch.devices:
                        device.flush()  # The press that cleared it was not aimed at its buttons.
                        self._join(device)
                elif not device.surely_echo and device.echo_of in self._newcomers:
                    self._seat_together(device)
            elif Button.SOUTH in device.echoed and device not in couch.devices:
                self._doubted.append(device)

    def _seat_together(self, device: Device) -> None:
        """Two who join on one press may well be two people, so both sit down for now."""
        if len(self._couch.players) < self._capacity and not self._couch.stranded:
            self._doubted.remove(device)
            self._join(device)

    def _join(self, device: Device) -> None:
        if not self._couch.join(device, self._capacity):
            self.stage.sound.play("refuse")
            self.stage.tell(tr("Every seat is taken."))
            return
        self._cursors.pop(device, None)
        self._newcomers.add(device)
        self._lay_out()
        self.stage.sound.play("join")
        device.rumble(0.4, 0.4, 0.15)

    def _steer(self, device: Device) -> None:
        cell = self.cursor(device)
        if device.pressed(Button.EAST):
            self.stage.sound.play("back" if device in self._ready else "leave")
            if device in self._ready:
                self._ready.remove(device)
            else:
                self._couch.leave([p for p in self._couch.people if p.device is device][-1])
        elif device.pressed(Button.START):
            self._toggle_ready(device)
        elif device.pressed(Button.SOUTH):
            self._press(cell, device)
        for button, way in _WAYS.items():
            if device.repeated(button):
                mine = [each for each in self.cells if each.owner in (None, device)]
                if neighbour := cell.neighbour(way, mine):
                    self._cursors[device] = neighbour.key
                    self._ready.discard(device)
                    self.stage.sound.play("move")

    def cursor(self, device: Device) -> Cell:
        """Where the device's cursor is, or else its own last button, which is Ready."""
        mine = [cell for cell in self.cells if cell.owner in (None, device)]
        home = next((cell for cell in mine if cell.key == (device, "ready")), mine[0])
        return next((cell for cell in mine if cell.key == self._cursors.get(device)), home)

    def _click(self) -> None:
        if not self._couch.devices:
            self._join(self.stage.devices.keyboards[0])
            return
        for cell in self.cells:
            if cell.area.collidepoint(self.stage.pointer):
                self._press(cell, cell.owner or self._couch.devices[0])
                return

    def _press(self, cell: Cell, device: Device) -> None:
        self.stage.sound.play("confirm")
        self._board.press(cell)
        if cell.act is None:
            self._toggle_ready(device)
        else:
            self._ready.discard(device)
            cell.act(device)

    def _toggle_ready(self, device: Device) -> None:
        self._ready ^= {device}
        self._cursors.pop(device, None)

    def _count_down(self) -> None:
        couch = self._couch
        everyone = couch.devices and not couch.stranded and self._ready.issuperset(couch.devices)
        self._waited = self._waited + 1 if everyone else 0
        if self._waited >= self._wait:
            self._ready.clear()
            while len(couch.players) < self.party.game.seats[0]:
                couch.seat("easy")
            self._start()

    @property
    def _wait(self) -> int:
        couch = self._couch
        idle_pad = any(not device.types for device in couch.free(self.stage.devices))
        room = len(couch.players) < self._capacity
        return _LONG_WAIT if room and (idle_pad or len(couch.players) == 1) else _SHORT_WAIT

    def _lay_out(self) -> None:
        couch = self._couch
        couch.fit_keyboard(self.stage.devices)
        self._ready.intersection_update(couch.devices)
        top = self._table_buttons()
        self.cells = [top_cell(index, len(top), *button) for index, button in enumerate(top)]
        cards = seat_cards(self._capacity)
        for index, card in enumerate(cards):
            if index < len(couch.players):
                buttons = self._seat_buttons(couch.players[index])
            else:
                buttons = self._empty_buttons() if index == len(couch.players) else []
            owner = couch.players[index].device if index < len(couch.players) else None
            owner = owner if owner and owner.connected else None
            for row, (label, icon, act) in enumerate(buttons[::-1]):
                first = owner and all(cell.key != (owner, "ready") for cell in self.cells)
                key = (owner, "ready") if act is None and first else (index, row)
                self.cells.append(seat_cell(key, card, row, label, icon, act, owner))

    def _opener(self, scene: Callable[..., Scene], *arguments: object) -> Callable[[Device], None]:
        return lambda _: self.stage.push(scene(self.stage, *arguments))

    def _own_opener(
        self, menu: Callable[..., MenuScene], *arguments: object
    ) -> Callable[[Device], None]:
        """For one seat's menu, which the others' presses must not steer."""
        return lambda device: self.stage.push(menu(self.stage, *arguments).kept_for(device))

    def _table_buttons(self) -> list[tuple[Words, str, Callable[[Device], None]]]:
        party, game, opener = self.party, self.party.game, self._opener
        modes = box_of(game).games
        buttons: list[tuple[Words, str, Callable[[Device], None]]] = []
        if party.night:
            buttons.append((tr("Playlist"), "icons/party", opener(choices.playlist_menu, party)))
        elif len(modes) > 1:
            menu = opener(choices.game_menu, tr("Way to play"), modes, party, self._choose_mode)
            buttons.append((tr("Way to play"), "icons/die", menu))
        if game.decks:
            buttons.append((self._deck_name, "icons/cards", opener(choices.DeckMenu, game)))
        if choices.options_ahead(party):
            buttons.append((tr("House rules"), "icons/gear", opener(choices.rules_menu, party)))
        if find_presentation(game).lesson and not self._couch.stranded:
            buttons.append((tr("Learn to play"), "icons/book", lambda _: self._learn()))
        return buttons

    def _choose_mode(self, game: Game) -> None:
        self.party.playlist[0] = game.key

    def _seat_buttons(self, player: Player) -> list[_Button]:
        couch, party, seat = self._couch, self.party, player.seat
        buttons: list[_Button] = []
        if player in couch.stranded:
            return [
                (tr("Give to a bot"), "icons/robot", lambda _: couch.hand_over(player, "normal"))
            ]
        if seat.kind == "human":
            picker = self._own_opener(profile_picker, couch, player)
            buttons.append(
                (tr("Guest") if seat.profile is None else tr("Profile"), "icons/people", picker)
            )
        else:
            level = cycled(BOT_LEVELS, seat.kind, 1) if seat.kind in BOT_LEVELS else "easy"
            label = _BOT_LABELS[seat.kind]
            buttons.append((label, "icons/robot", lambda _: couch.hand_over(player, level)))
        if not party.rounds:
            shape = f"icons/seat-{seat.colour}"
            buttons.append((_COLOUR_NAMES[seat.colour], shape, lambda _: couch.next_colour(player)))
        elif seat.kind == "human" and len(couch.devices) > 1:
            buttons.append(
                (tr("Give to a bot"), "icons/robot", lambda _: couch.hand_over(player, "normal"))
            )
        if offered := {assist.name for game in party.games_ahead for assist in game.assists}:
            count = len(offered.intersection(seat.assists))
            menu = self._own_opener(choices.helps_menu, party, player)
            buttons.append(
                (
                    tr("Helps: {count}", count=count) if count else tr("Helps: none"),
                    "icons/star",
                    menu,
                )
            )
        if seat.kind != "human":
            return [(tr("Remove"), "icons/bin", lambda _: couch.leave(player)), *buttons[::-1]]
        ready = player.device in self._ready
        return [
            *buttons,
            (tr("Ready!"), "icons/check", None) if ready else (tr("Ready?"), "icons/play", None),
        ]

    def _empty_buttons(self) -> list[_Button]:
        def add(kind: str, device: Device) -> None:
            if kind == "human":
                self._couch.seat("human", device)
            else:
                self._couch.seat("easy")
            self._cursors.pop(device, None)

        buttons: list[_Button] = []
        if find_presentation(self.party.game).takes_turns:
            buttons.append((tr("Share with me"), "icons/people", partial(add, "human")))
        return [*buttons, (tr("Add a bot"), "icons/robot", partial(add, "bot"))]

    def draw(self, canvas: Canvas) -> None:
        cursors = {device: self.cursor(device) for device in self._couch.devices}
        left = -(-(self._wait - self._waited) // TICKS_PER_SECOND)
        countdown = left if self._waited and self._wait == _LONG_WAIT else None
        self._board.draw(canvas, self._capacity, self.cells, cursors, self._ready, countdown)
