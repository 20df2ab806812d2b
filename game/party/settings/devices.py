"""The list of keyboard seats and pads."""

from functools import partial

from game.core.text import tr
from game.input.pad import Pad
from game.party.settings.key_test import KeyTestScene
from game.party.settings.keyboard_picture import KeyboardPicture
from game.party.settings.keys import BOARD, LEGEND, KeysScene
from game.party.settings.layout import MENU, PICTURE, draw_page
from game.party.settings.pad_buttons import PadScene
from game.party.settings.pad_picture import draw_pad
from game.party.widgets.menu_scene import LOUNGE
from game.stage.draw.canvas import Canvas
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item, Menu, draw_footer, draw_heading


class DevicesScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._keyboard = KeyboardPicture(stage, BOARD)
        self._pads = stage.devices.pads
        self.menu = Menu(stage, self._items(), MENU, row=78)

    def _items(self) -> list[Item]:
        stage = self.stage

        def open_pad(pad: Pad) -> None:
            stage.push(PadScene(stage, pad))

        def open_keys(seat: int) -> None:
            stage.push(KeysScene(stage, seat))

        return [
            *(
                Item(tr("Pad {number}", number=number), partial(open_pad, pad), icon="icons/pad")
                for number, pad in enumerate(self._pads, start=1)
            ),
            *(
                Item(keys.name, partial(open_keys, seat), icon="icons/keyboard")
                for seat, keys in enumerate(stage.devices.keyboards)
            ),
            Item(tr("Key test"), lambda: stage.push(KeyTestScene(stage)), icon="icons/check"),
        ]

    def update(self) -> None:
        if self._pads != self.stage.devices.pads:
            self._pads = self.stage.devices.pads
            self.menu.replace(self._items())
        if self.stage.backed_out:
            self.stage.back_out()
        else:
            self.menu.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, tr("Keys and pads"))
        self.menu.draw(canvas)
        seat = self.menu.index - len(self._pads)
        if seat < 0:
            pad = self._pads[self.menu.index]
            words = (
                tr("Hold a button to see which pad this is.")
                if pad.known or pad.mapped
                else tr(
                    "The game does not know this pad, so it has guessed. Choose it to set it up."
                )
            )
            draw_page(canvas, pad.name, words)
            draw_pad(canvas, self.stage, pad, PICTURE)
        else:
            self._draw_keyboard(canvas, seat)
        draw_footer(canvas, self.stage)

    def _draw_keyboard(self, canvas: Canvas, seat: int) -> None:
        title = self.menu.current.label
        if seat < len(self.stage.devices.keyboards):
            draw_page(canvas, title, tr("Four people can share one keyboard, with a hand each."))
            self._keyboard.draw(canvas, only=seat)
        else:
            draw_page(
                canvas, title, tr("Many keyboards drop a key when several are down. Does yours?")
            )
            self._keyboard.draw(canvas)
        self._keyboard.draw_legend(canvas, LEGEND)
