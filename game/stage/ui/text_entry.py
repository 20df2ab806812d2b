"""Typing a name, by keyboard, pad or mouse."""

from collections.abc import Callable, Sequence
from enum import Enum

import pygame
from pygame import FRect

from game.core.errors import BadInput
from game.core.text import Words, tr
from game.input.buttons import Button
from game.input.glyphs import key_glyph
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import fit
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
from game.stage.scene import Scene, Stage
from game.stage.ui.grid import GridCursor, nudge
from game.stage.ui.menu import GAP, cycled, draw_footer, draw_heading
from game.stage.ui.prompts import Prompt


class _Command(Enum):
    CASE = tr("Case", context="of letters")
    SPACE = tr("Space", context="key")
    ERASE = tr("Erase")
    DONE = tr("Done")


_LETTERS = "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-'.!", "1234567890"
_FIELD = box((WIDTH / 2 + 80, 226), 1080, 130)
_KEYS = FRect(300, 330, 1320, 634)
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
        rows: list[Sequence[str | _Command]] = [avatars, *_LETTERS, list(_Command)]
        self._rows = [row for row in rows if row]
        pitch = (_KEYS.h + GAP) // len(self._rows)
        self._keys = [
            columns(FRect(_KEYS.x, _KEYS.y + pitch * number, _KEYS.w, pitch - GAP), len(row), GAP)
            for number, row in enumerate(self._rows)
        ]
        self._cursor = GridCursor(stage, row=bool(avatars))
        self._other_case = False
        stage.devices.typing = True

    def close(self) -> None:
        self.stage.devices.typing = False

    def update(self) -> None:
        stage, devices = self.stage, self.stage.devices
        if (
            devices.escape
            or devices.mouse.right_clicked
            or (stage.pressed(Button.EAST) and not self.name)
        ):
            stage.back_out()
            return
        if devices.typed or devices.erased:
            self._write(self.name[: max(0, len(self.name) - devices.erased)] + devices.typed)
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
                self._write(self.name[:-1])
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
        self.name = name[: self._longest]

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
        draw_footer(canvas, self.stage, self._typing_prompts() if typist else _PAD)

    def _draw_field(self, canvas: Canvas) -> None:
        canvas.panel(_FIELD)
        canvas.sprite(self.avatar, (_FIELD.x - 110, _FIELD.centery), 170)
        words = _FIELD.inflate(-80, -36).move(0, -3)
        shown = self.name or self._hint
        canvas.text(shown, words, HEADING, MUTED if not self.name else INK, align="left")
        caret = (
            words.x + (fit(self.name, words.w, words.h, HEADING).width if self.name else -14) + 8
        )
        canvas.line((caret, words.y + 16), (caret, words.bottom - 16), PINK, 6)

    def _draw_key(self, canvas: Canvas, label: str | _Command, key: FRect, *, chosen: bool) -> None:
        fill = {self.avatar: SKY, _Command.DONE: light(LEAF)}.get(label, CREAM)
        area = key.inflate(12, 12) if chosen else key
        canvas.panel(area, GOLD if chosen else fill, radius=20, stroke=7 if chosen else 4)
        if isinstance(label, str) and label in self._avatars:
            canvas.sprite(label, (key.centerx, key.centery - 4), key.h - 14)
        else:
            cap = self._cased(label) if isinstance(label, str) else label.value
            canvas.text(cap, key.move(0, -3).inflate(-16, -24), LARGE)

    def _typing_prompts(self) -> list[Prompt]:
        arrows = key_glyph(pygame.KSCAN_LEFT), key_glyph(pygame.KSCAN_RIGHT)
        return [
            ((), tr("Type a name")),
            *([(arrows, tr("Avatar"))] if self._avatars else []),
            ((key_glyph(pygame.KSCAN_RETURN),), tr("Done")),
            ((key_glyph(pygame.KSCAN_ESCAPE),), tr("Cancel")),
        ]
