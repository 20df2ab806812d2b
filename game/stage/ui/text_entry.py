"""Typing a name, by keyboard, pad or mouse."""

import math
from collections.abc import Callable, Sequence
from enum import Enum

import pygame
from pygame import FRect

from game.core.errors import BadInput
from game.core.names import characters, shortened, without_last
from game.core.text import Words, tr, translated
from game.input.buttons import Button
from game.input.glyphs import key_glyph
from game.stage.draw import fonts
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import fit, text_width
from game.stage.draw.look import (
    CREAM,
    GOLD,
    HEADING,
    INK,
    LARGE,
    LEAF,
    MUTED,
    PINK,
    SKY,
    WIDTH,
    box,
    columns,
    light,
)
from game.stage.draw.runs import reads_right_to_left
from game.stage.scene import Scene, Stage
from game.stage.ui.grid import GridCursor, nudge
from game.stage.ui.menu import cycled, draw_footer, draw_heading
from game.stage.ui.prompts import Prompt


class _Command(Enum):
    CASE = tr("Case", context="of letters")
    SPACE = tr("Space", context="key")
    ERASE = tr("Erase")
    DONE = tr("Done")


_LETTERS = "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-'.!"
_DIGITS = "1234567890"
# Translators: not a word. List the capital letters that names in your language need besides A to
# Z, up to 39 and without spaces. They become keys for a pad.
OWN_LETTERS = tr("ÄÅÇÉÈÍÑÓÖØÜß", context="letters for the pad's grid")
_LONGEST_ROW, _MOST_OWN_ROWS = 13, 3
_FIELD = box((WIDTH / 2 + 80, 226), 1080, 130)
_KEYS, _GAP = FRect(300, 316, 1320, 612), 12
_PAD: list[Prompt] = [
    (Button.SOUTH, tr("Choose")),
    (Button.EAST, tr("Erase")),
    (Button.START, tr("Done")),
]


class TextEntry(Scene):
    """`save` takes the name and the picture. It may raise BadInput, which keeps the scene open."""

    def __init__(
        self,
        stage: Stage,
        question: Words,
        name: str,
        save: Callable[[str, str], None],
        *,
        hint: Words,
        longest: int,
        avatar: str,
        avatars: Sequence[str] = (),
    ) -> None:
        super().__init__(stage)
        self.name, self.avatar, self._avatars = name, avatar, avatars
        self._question, self._hint, self._longest, self._save = question, hint, longest, save
        rows: list[Sequence[str | _Command]] = [
            avatars,
            *_LETTERS,
            *_own_rows(),
            _DIGITS,
            list(_Command),
        ]
        self._rows = [row for row in rows if row]
        pitch = (_KEYS.h + _GAP) // len(self._rows)
        self._keys = [
            columns(FRect(_KEYS.x, _KEYS.y + pitch * number, _KEYS.w, pitch - _GAP), len(row), _GAP)
            for number, row in enumerate(self._rows)
        ]
        self._cursor = GridCursor(stage, row=bool(avatars))
        self._other_case = False
        corner, far = map(stage.canvas.to_pixels, (_FIELD.topleft, _FIELD.bottomright))
        pygame.key.set_text_input_rect((*corner, far[0] - corner[0], far[1] - corner[1]))
        stage.devices.typing = True

    def close(self) -> None:
        self.stage.devices.typing = False

    def update(self) -> None:
        stage, devices = self.stage, self.stage.devices
        devices.typing = True  # The scene beneath may have switched it off in its last tick.
        if (
            devices.escape
            or devices.mouse.right_clicked
            or (stage.pressed(Button.EAST) and not self.name)
        ):
            stage.back_out()
            return
        if devices.typed or devices.erased:
            self._write(without_last(self.name, devices.erased) + devices.typed)
        if (step := nudge(device for device in devices.all if device.types)[0]) and self._avatars:
            self._wear(cycled(self._avatars, self.avatar, step))
        self._cursor.move(self._keys, *nudge(device for device in devices.all if not device.types))
        if devices.entered or stage.pressed(Button.START):
            self._press(_Command.DONE)
        elif stage.pressed(Button.EAST):
            self._press(_Command.ERASE)
        elif self._cursor.chosen(self._keys):
            self._press(self._rows[self._cursor.row][self._cursor.column])

    def _press(self, key: str | _Command) -> None:
        match key:
            case _Command.DONE:
                self._finish()
            case _Command.CASE:
                self._other_case = not self._other_case
            case _Command.ERASE:
                self._write(without_last(self.name, 1))
            case str() if key in self._avatars:
                self._wear(key)
            case _:
                self._write(self.name + (self._cased(key) if isinstance(key, str) else " "))
                self._other_case = False

    def _cased(self, key: str) -> str:
        """Words start with a capital, unless Case was pressed."""
        capital = (not self.name or self.name.endswith(" ")) != self._other_case
        return key if capital else key.lower()

    def _wear(self, avatar: str) -> None:
        self.avatar = avatar
        self.stage.sound.play("tick")

    def _write(self, name: str) -> None:
        self.stage.sound.play("type" if len(name) <= self._longest else "refuse")
        self.name = shortened(name, self._longest)

    def _finish(self) -> None:
        try:
            self._save(self.name, self.avatar)
        except BadInput as fault:
            self.stage.sound.play("refuse")
            self.stage.tell(fault.words)
        else:
            self.stage.sound.play("join")
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("backdrops/lounge")
        draw_heading(canvas, self._question)
        self._draw_field(canvas)
        for row, (labels, keys) in enumerate(zip(self._rows, self._keys, strict=True)):
            for column, (label, key) in enumerate(zip(labels, keys, strict=True)):
                self._draw_key(canvas, label, key, chosen=(row, column) == self._cursor.place)
        typist = self.stage.last_used.types
        lacking = fonts.finder.lacking(self.name)
        warning = fonts.no_font_for(lacking) if lacking else ""
        draw_footer(canvas, self.stage, self._typing_prompts() if typist else _PAD, warning)

    def _draw_field(self, canvas: Canvas) -> None:
        canvas.panel(_FIELD)
        canvas.sprite(self.avatar, (_FIELD.x - 110, _FIELD.centery), 170)
        words = _FIELD.inflate(-80, -36).move(0, -3)
        whole = self.name + (composing := self.stage.devices.keyboard.composing)
        canvas.text(whole or self._hint, words, HEADING, INK if whole else MUTED, align="left")
        fitted = fit(whole, words.w, words.h, HEADING)
        end = words.x + (fitted.width if whole else -14)
        if composing:
            start = max(words.x, end - text_width(composing, fitted.size))
            canvas.line((start, words.bottom - 6), (end, words.bottom - 6), PINK, 6)
        caret = words.x - 8 if reads_right_to_left(whole) else end + 8
        canvas.line((caret, words.y + 16), (caret, words.bottom - 16), PINK, 6)

    def _draw_key(self, canvas: Canvas, label: str | _Command, key: FRect, *, chosen: bool) -> None:
        fill = {self.avatar: SKY, _Command.DONE: light(LEAF)}.get(label, CREAM)
        area = key.inflate(12, 12) if chosen else key
        canvas.panel(area, GOLD if chosen else fill, radius=20, stroke=7 if chosen else 4)
        if isinstance(label, str) and label in self._avatars:
            canvas.sprite(label, (key.centerx, key.centery - 4), key.h - 14)
        else:
            cap = self._cased(label) if isinstance(label, str) else label.value
            canvas.text(cap, key.move(0, -3).inflate(-16, -16), LARGE)

    def _typing_prompts(self) -> list[Prompt]:
        arrows = key_glyph(pygame.KSCAN_LEFT), key_glyph(pygame.KSCAN_RIGHT)
        return [
            ((), tr("Type a name")),
            *([(arrows, tr("Avatar"))] if self._avatars else []),
            ((key_glyph(pygame.KSCAN_RETURN),), tr("Done")),
            ((key_glyph(pygame.KSCAN_ESCAPE),), tr("Cancel")),
        ]


def own_letters() -> list[str]:
    """The capitals that the present language has besides A to Z."""
    return characters("".join(translated(OWN_LETTERS).split()))[: _LONGEST_ROW * _MOST_OWN_ROWS]


def _own_rows() -> list[list[str]]:
    letters = own_letters()
    count = math.ceil(len(letters) / _LONGEST_ROW)
    return [
        letters[len(letters) * row // count : len(letters) * (row + 1) // count]
        for row in range(count)
    ]
