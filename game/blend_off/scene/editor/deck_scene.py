"""A deck's cards on the rail, beside the ways to play that can use it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.blend_off.content.draft import first_change
from game.blend_off.scene.editor.card_art import paint_card, paint_new_card, paint_rail
from game.blend_off.scene.editor.card_scene import CardScene
from game.blend_off.scene.editor.desk import WAYS, Desk
from game.blend_off.scene.editor.tiles import BACKDROP, Look, Tile, draw_ring
from game.core.text import Words, tr
from game.input.buttons import Button
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import CREAM, DARK_TEAL, LEAF, SMALL, box, columns, light
from game.stage.scene import Scene, Stage
from game.stage.ui.grid import GridCursor, nudge
from game.stage.ui.menu import draw_footer, draw_heading
from game.stage.ui.prompts import Prompt

_ACROSS, _DOWN = 4, 2
_RAILS = [FRect(60, y, 1236, 276) for y in (178, 478)]
SLOTS = [slot for rail in _RAILS for slot in columns(rail, _ACROSS, 24)]
_SCROLL = {-1: box((1338, 230), 56, 100), 1: box((1338, 700), 56, 100)}
_FAULTS, _ALL_FAULTS = FRect(60, 772, 1290, 156), FRect(60, 160, 1290, 768)
_BOARD = FRect(1380, 156, 480, 770)
_GAP = 14


class DeckScene(Scene):
    def __init__(self, stage: Stage, desk: Desk) -> None:
        super().__init__(stage)
        self.desk, self._draft = desk, desk.draft
        self.index = 0
        """Of the card under the cursor. The one past the last is New card."""
        self.on_board = False
        """Whether the cursor is among the buttons instead."""
        self._top = 0
        self._cursor = GridCursor(stage)
        self._editing: CardScene | None = None
        self._adding = False
        self.uncover()

    @property
    def current(self) -> Tile:
        return self.rows[self._cursor.row][self._cursor.column]

    @property
    def _last(self) -> int:
        return len(self._draft.deck.cards)

    @property
    def _on_way(self) -> bool:
        return self.on_board and self._cursor.row < len(WAYS)

    def uncover(self) -> None:
        """After a new card, the cursor waits on New card again."""
        if self._editing:
            self.index, self._editing = self._editing.index + self._adding, None
        self._adding = False
        self._select(self.index)
        self.rows = self._board()
        self._areas = [[tile.area for tile in row] for row in self.rows]

    def close(self) -> None:
        self.desk.file.retry()
        self.stage.home.flush()

    def _board(self) -> list[list[Tile]]:
        desk, draft = self.desk, self._draft
        pitch = (_BOARD.h - 92) // (len(WAYS) + 3)
        *ways, name, history, done = (
            FRect(_BOARD.x + 24, _BOARD.y + 66 + row * pitch, _BOARD.w - 48, pitch - _GAP)
            for row in range(len(WAYS) + 3)
        )
        undo, redo = columns(history.move(0, 12), 2, _GAP)
        rename = partial(desk.ask_name, tr("Name this deck"), draft.deck.name, draft.rename)
        back = Look(tr("Undo"), "icons/again", enabled=draft.can_undo, mirrored=True)
        forth = Look(tr("Redo"), "icons/again", enabled=draft.can_redo)
        return [
            *(
                [
                    Tile(
                        area,
                        Look(way.title, desk.mark(way), listed=True),
                        partial(desk.try_out, way),
                        "" if desk.faults(way) else tr("Play it now, and come back here after."),
                        "confirm",
                    )
                ]
                for way, area in zip(WAYS, ways, strict=True)
            ),
            [Tile(name.move(0, 12), Look(tr("Name the deck"), "icons/cards", listed=True), rename)],
            [
                Tile(undo, back, partial(self._travel, draft.undo), sound="undo"),
                Tile(redo, forth, partial(self._travel, draft.redo), sound="undo"),
            ],
            [Tile(done.move(0, 12), Look(tr("Done"), fill=light(LEAF)), self.stage.pop)],
        ]

    def _travel(self, step: Callable[[], None]) -> None:
        before = self._draft.deck
        step()
        self.index = first_change(before, self._draft.deck, self.index)

    def _select(self, index: int) -> None:
        self.index = max(0, min(index, self._last))
        row = self.index // _ACROSS
        self._top = max(0, row - _DOWN + 1, min(self._top, row, self._last // _ACROSS - _DOWN + 1))

    def update(self) -> None:
        stage = self.stage
        self.desk.update()
        if stage.backed_out:
            stage.back_out()
            return
        self._steer(*nudge(stage.devices.all))
        clicked = self._follow_mouse() and stage.devices.mouse.clicked
        if self._on_way:
            self.desk.game = WAYS[self._cursor.row]
        if stage.pressed(Button.BACK):
            self._press(self.rows[-2][0])
        elif stage.pressed(Button.START):
            self._press(self.rows[WAYS.index(self.desk.game)][0])
        elif self.on_board and (clicked or stage.pressed(Button.SOUTH)):
            self._press(self.current)
        elif clicked or stage.pressed(Button.SOUTH):
            stage.sound.play("ticket")
            self._adding = self.index == self._last
            self._editing = CardScene(stage, self.desk, self.index)
            stage.push(self._editing)

    def _press(self, tile: Tile) -> None:
        tile.press(self.stage)
        self.uncover()

    def _steer(self, right: int, down: int) -> None:
        """Off either end of a rail is the board, and off either side of the board is the rail."""
        if not right and not down:
            return
        if self.on_board and 0 <= self._cursor.column + right < len(self.rows[self._cursor.row]):
            self._cursor.move(self._areas, right, down)
            return
        self.stage.sound.play("move")
        row, column = divmod(self.index, _ACROSS)
        if self.on_board:
            self.on_board = False
            self._select(row * _ACROSS + (_ACROSS - 1) * (right < 0))
        elif down:
            self._select((row + down) % (self._last // _ACROSS + 1) * _ACROSS + column)
        elif 0 <= column + right < _ACROSS and self.index + right <= self._last:
            self._select(self.index + right)
        else:
            self.on_board = True
            self._cursor = GridCursor(self.stage, row=WAYS.index(self.desk.game))

    def _follow_mouse(self) -> bool:
        """Whether it is on a card or a button."""
        mouse, pointer = self.stage.devices.mouse, self.stage.pointer
        arrows = [step for step, area in _SCROLL.items() if area.collidepoint(pointer)]
        if step := sum(arrows) * _DOWN * mouse.clicked - mouse.wheel:
            self.on_board = False
            self._top = max(0, self._top + step)
            self._select(self._top * _ACROSS + self.index % _ACROSS)
        if self._cursor.follow_mouse(self._areas):
            self.on_board = True
            return True
        for index, slot in self._shown() if mouse.moved or mouse.clicked else ():
            if slot.collidepoint(pointer):
                self.on_board, self.index = False, index
                return True
        return False

    def _shown(self) -> list[tuple[int, FRect]]:
        return list(zip(range(self._top * _ACROSS, self._last + 1), SLOTS, strict=False))

    def draw(self, canvas: Canvas) -> None:
        listing = self._on_way and len(self.desk.faults(self.desk.game)) > 1
        canvas.backdrop(BACKDROP)
        canvas.cached(_paint_furniture)
        draw_heading(canvas, self._draft.deck.name)
        if not listing:
            self._draw_cards(canvas)
        self.desk.draw_faults(canvas, _ALL_FAULTS if listing else _FAULTS)
        for row in self.rows:
            for tile in row:
                tile.draw(canvas, chosen=self.on_board and tile is self.current)
        count: Words = tr("{count} card", "{count} cards", count=self._last)
        about = self.current.about if self.on_board else count
        draw_footer(canvas, self.stage, self._prompts(), about)

    def _draw_cards(self, canvas: Canvas) -> None:
        cards = self._draft.deck.cards
        for index, slot in self._shown():
            if index == self.index and not self.on_board:
                draw_ring(canvas, slot if index < self._last else slot.inflate(0, -48).move(0, -24))
            if index < self._last:
                canvas.cached(paint_card, cards[index], index + 1, slot.size, at=slot.center)
            else:
                canvas.cached(paint_new_card, slot.size, at=slot.center)
        for step, more in ((-1, self._top > 0), (1, self._shown()[-1][0] < self._last)):
            if more:
                canvas.sprite("icons/arrow", _SCROLL[step].center, 52, tint=CREAM, angle=90 * step)

    def _prompts(self) -> list[Prompt]:
        prompts = (
            (Button.SOUTH, tr("Choose")),
            (Button.EAST, tr("Done")),
            (Button.START, tr("Try it")),
            (Button.BACK, tr("Undo")),
        )
        return [(button, label) for button, label in prompts if self.stage.last_used.has(button)]


def _paint_furniture(canvas: Canvas) -> None:
    for rail in _RAILS:
        paint_rail(canvas, rail.x + 14, rail.right + 20, rail.y - 6)
    canvas.panel(_BOARD, DARK_TEAL, radius=32)
    canvas.text(tr("Try it"), box((_BOARD.centerx, _BOARD.y + 36), 420, 48), SMALL + 4, CREAM)
