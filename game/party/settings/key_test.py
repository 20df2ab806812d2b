"""Finding the keys that a keyboard drops.

A dropped key sends nothing at all, so the only way to see one is to ask for a known chord.
"""

from pygame import FRect

from game.core.match import ticks
from game.core.text import Words, joined, tr
from game.input.bindings import SEAT_SLOTS
from game.input.buttons import Button
from game.input.glyphs import key_glyph
from game.party.settings.keyboard_picture import KeyboardPicture
from game.party.settings.layout import SLOT_NAMES
from game.party.settings.uses import action_names
from game.party.widgets.menu_scene import LOUNGE
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, CREAM, DARK_TEAL, GOLD, INK, LARGE, SAND, SMALL, box, columns
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import draw_footer, draw_heading
from game.stage.ui.prompts import draw_glyph, glyph_width

STEADY = ticks(3)
"""How long part of a chord must be held before the rest counts as dropped."""
_FEWEST_HELD = 2
"""Every keyboard manages two keys at once."""
_MOST_NAMED = 4
_CHORDS = [slot for slot in SLOT_NAMES if slot in SEAT_SLOTS]
_PAGE = FRect(110, 156, 1700, 770)
_BOARD = FRect(300, 262, 1320, 440)
_CARDS = FRect(_PAGE.x + 30, 790, _PAGE.w - 60, 106)


class KeyTestScene(Scene):
    restful = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._picture = KeyboardPicture(stage, _BOARD)
        self._names = action_names(stage.devices.keyboards[0])
        self._turn = 0
        self._dropped: dict[str, list[int]] = {}
        """For each chord that has been tried."""
        self._held: set[int] = set()
        self._steady = 0
        self._judged = False

    @property
    def _slot(self) -> str:
        return _CHORDS[self._turn % len(_CHORDS)]

    @property
    def _chord(self) -> list[int]:
        return [keys[self._slot] for keys in self.stage.settings.bindings.keyboards]

    def update(self) -> None:
        stage, devices = self.stage, self.stage.devices
        pad_back = any(pad.pressed(Button.EAST) for pad in devices.pads)
        if devices.escape or devices.mouse.right_clicked or pad_back:
            stage.back_out()
            return
        held = devices.keyboard.held.keys() & self._chord
        self._steady = self._steady + 1 if held == self._held else 0
        self._held = held
        missing = [key for key in self._chord if key not in held]
        if not self._judged:
            if not missing or (len(held) >= _FEWEST_HELD and self._steady >= STEADY):
                self._judge(missing)
        elif not held:
            self._turn, self._judged = self._turn + 1, False
        elif len(missing) < len(self._dropped[self._slot]):
            self._judge(missing)  # It was only a slow finger.

    def _judge(self, missing: list[int]) -> None:
        self._dropped[self._slot], self._judged = missing, True
        self.stage.sound.play("refuse" if missing else "star")

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, tr("Key test"))
        canvas.panel(_PAGE, CREAM)
        self._draw_request(canvas, _PAGE.y + 56)
        crossed = [key for keys in self._dropped.values() for key in keys]
        self._picture.draw(canvas, ringed=self._chord, crossed=crossed)
        self._picture.draw_legend(canvas, box((_PAGE.centerx, _BOARD.bottom + 46), 1240, 48))
        for slot, card in zip(_CHORDS, columns(_CARDS, len(_CHORDS), 14), strict=True):
            self._draw_card(canvas, slot, card)
        device = self.stage.last_used
        leave = Button.START if device.types else Button.EAST
        draw_footer(canvas, self.stage, [(leave, tr("Back"))], self._advice())

    def _draw_request(self, canvas: Canvas, y: float) -> None:
        if self._judged:
            dropped = _names(self._dropped[self._slot])
            verdict = (
                tr("Your keyboard dropped {keys}", keys=dropped)
                if dropped
                else tr("All four came through!")
            )
            canvas.text(verdict, box((_PAGE.centerx, y), 1600, 64), LARGE, DARK_TEAL)
            return
        words = FRect(_PAGE.x, y - 32, _PAGE.w / 2 + 110, 64)
        canvas.text(tr("Hold down these four together:"), words, LARGE, DARK_TEAL, align="right")
        x = words.right + 24
        for glyph in map(key_glyph, self._chord):
            draw_glyph(canvas, glyph, (x + glyph_width(glyph) / 2, y))
            x += glyph_width(glyph) + 12

    def _draw_card(self, canvas: Canvas, slot: str, card: FRect) -> None:
        canvas.well(card, GOLD if slot == self._slot else SAND)
        dropped = self._dropped.get(slot)
        icon = "keyboard" if dropped is None else "cross" if dropped else "check"
        canvas.sprite(f"icons/{icon}", (card.x + 46, card.centery), 60, tint=CREAM)
        name = FRect(card.x + 88, card.y + 8, card.w - 94, 46)
        canvas.text(self._names[slot], name, BODY, align="left")
        state = tr("not tried") if dropped is None else tr("fine")
        if dropped:
            state = tr("{count} dropped", "{count} dropped", count=len(dropped))
        canvas.text(state, name.move(0, 42), SMALL, INK, align="left")

    def _advice(self) -> Words:
        if dropped := [key for keys in self._dropped.values() for key in keys]:
            return tr(
                "Dropped: {keys}. Give those seats other keys, or tap and don't hold.",
                keys=_names(dropped),
            )
        if len(self._dropped) == len(_CHORDS):
            return tr("Nothing was dropped. Try any other mix: a held key that stays pale is lost.")
        return tr(
            "Every key that reaches the game turns dark. One that stays pale is being dropped."
        )


def _names(keys: list[int]) -> Words:
    named = joined([tr("“{key}”", key=key_glyph(key).words) for key in keys[:_MOST_NAMED]], " ")
    return tr("{keys} and more", keys=named) if keys[_MOST_NAMED:] else named
