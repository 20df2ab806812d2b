"""Typing a name and choosing an avatar, by keyboard, pad or mouse."""

from collections.abc import Callable
from enum import Enum

import pygame
from pygame import FRect

from game.core.errors import BadInput
from game.core.text import tr
from game.input.buttons import Button
from game.input.glyphs import key_glyph
from game.party.model.guest import AVATARS
from game.party.widgets.menu_scene import LOUNGE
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
from game.stage.ui.menu import cycled, draw_footer, draw_heading
from game.stage.ui.prompts import Prompt
from game.storage.history import MAX_NAME


class _Command(Enum):
    CASE = tr("Case", context="of letters")
    SPACE = tr("Space", context="key")
    ERASE = tr("Erase")
    DONE = tr("Done")


_ROWS: tuple[tuple[str | _Command, ...], ...] = (
    AVATARS,
    tuple("ABCDEFGHIJ"),
    tuple("KLMNOPQRST"),
    tuple("UVWXYZ-'.!"),
    tuple("1234567890"),
    tuple(_Command),
)
_FIELD = box((WIDTH / 2 + 80, 226), 1080, 130)
_KEYS = [
    columns(FRect(300, 330 + 108 * number, 1320, 94), len(row), 14)
    for number, row in enumerate(_ROWS)
]
_PAD: list[Prompt] = [
    (Button.SOUTH, tr("Choose")),
    (Button.EAST, tr("Erase")),
    (Button.START, tr("Done")),
]


class NameScene(Scene):
    def __init__(
        self, stage: Stage, name: str, avatar: str, save: Callable[[str, str], None]
    ) -> None:
        """`save` may raise BadInput, which keeps the scene open."""
        super().__init__(stage)
        self.name, self.avatar, self._save = name, avatar, save
        self._row, self._column = 1, 0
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
        for device in devices.all:
            right = device.repeated(Button.RIGHT) - device.repeated(Button.LEFT)
            down = device.repeated(Button.DOWN) - device.repeated(Button.UP)
            if device.types and right:
                self._wear(cycled(AVATARS, self.avatar, right))
            elif not device.types and (right or down):
                self._move(right, down)
        if devices.entered or stage.pressed(Button.START):
            self._press(_Command.DONE)
        elif stage.pressed(Button.EAST):
            self._press(_Command.ERASE)
        elif stage.pressed(Button.SOUTH) or (self._point() and devices.mouse.clicked):
            self._press(_ROWS[self._row][self._column])

    def _move(self, right: int, down: int) -> None:
        x = _KEYS[self._row][self._column].centerx
        self._row = (self._row + down) % len(_ROWS)
        keys = _KEYS[self._row]
        under = min(range(len(keys)), key=lambda column: abs(keys[column].centerx - x))
        self._column = (under + right) % len(keys)
        self.stage.sound.play("move")

    def _point(self) -> bool:
        mouse = self.stage.devices.mouse
        for row, keys in enumerate(_KEYS if mouse.moved or mouse.clicked else ()):
            for column, key in enumerate(keys):
                if key.collidepoint(self.stage.pointer):
                    self._row, self._column = row, column
                    return True
        return False

    def _press(self, key: str | _Command) -> None:
        match key:
            case _Command.DONE:
                self._finish()
            case _Command.CASE:
                self._other_case = not self._other_case
            case _Command.ERASE:
                self._write(self.name[:-1])
            case str() if key in AVATARS:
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
        self.stage.sound.play("type" if len(name) <= MAX_NAME else "refuse")
        self.name = name[:MAX_NAME]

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
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, tr("Who are you?"))
        canvas.panel(_FIELD)
        canvas.sprite(self.avatar, (_FIELD.x - 110, _FIELD.centery), 170)
        words = _FIELD.inflate(-80, -36).move(0, -3)
        shown = self.name or tr("Your name")
        canvas.text(shown, words, HEADING, MUTED if not self.name else INK, align="left")
        caret = (
            words.x + (fit(self.name, words.w, words.h, HEADING).width if self.name else -14) + 8
        )
        canvas.line((caret, words.y + 16), (caret, words.bottom - 16), PINK, 6)
        typist = self.stage.last_used.types
        for row, (labels, keys) in enumerate(zip(_ROWS, _KEYS, strict=True)):
            for column, (label, key) in enumerate(zip(labels, keys, strict=True)):
                chosen = (row, column) == (self._row, self._column)
                fill = {self.avatar: SKY, _Command.DONE: light(LEAF)}.get(label, CREAM)
                area = key.inflate(12, 12) if chosen else key
                canvas.panel(area, GOLD if chosen else fill, radius=20, stroke=7 if chosen else 4)
                if isinstance(label, str) and label in AVATARS:
                    canvas.sprite(label, (key.centerx, key.centery - 4), 80)
                else:
                    cap = self._cased(label) if isinstance(label, str) else label.value
                    canvas.text(cap, key.move(0, -3).inflate(-16, -24), LARGE)
        draw_footer(canvas, self.stage, _typing_prompts() if typist else _PAD)


def _typing_prompts() -> list[Prompt]:
    return [
        ((), tr("Type a name")),
        ((key_glyph(pygame.KSCAN_LEFT), key_glyph(pygame.KSCAN_RIGHT)), tr("Avatar")),
        ((key_glyph(pygame.KSCAN_RETURN),), tr("Done")),
        ((key_glyph(pygame.KSCAN_ESCAPE),), tr("Cancel")),
    ]
