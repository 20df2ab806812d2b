"""A list of choices that works by pad, keyboard or mouse, and the frame of a menu screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.core.text import Words, catalogue, tr, translated
from game.input.buttons import Button
from game.input.device import Device
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import text_width
from game.stage.draw.look import (
    BODY,
    CREAM,
    DARK_TEAL,
    GOLD,
    HEADING,
    INK,
    MUTED,
    PINK,
    SAND,
    SIGN,
    SMALL,
    TEAL,
    WIDTH,
    box,
)
from game.stage.motion.easing import Spring
from game.stage.scene import Stage
from game.stage.ui.prompts import Prompt, draw_prompts

CHOOSE_OR_BACK: tuple[Prompt, ...] = ((Button.SOUTH, tr("Choose")), (Button.EAST, tr("Back")))
ON, OFF = tr("On"), tr("Off")
GAP = 14
_NUDGE = 16
_EVEN_LABELS = 20
_MEASURED_LABELS = 30
"""In a long menu, only those with the most letters. A wider one shrinks to fit."""


T = TypeVar("T")


def cycled(choices: Sequence[T], current: T, step: int) -> T:
    return choices[(choices.index(current) + step) % len(choices)]


@dataclass
class Item:
    """A button if it has `act`; a setting if it has `value` and `change`, which takes -1 or 1."""

    label: Words
    act: Callable[[], None] | None = None
    value: Callable[[], Words] | None = None
    change: Callable[[int], None] | None = None
    icon: str | None = None
    about: Words = ""
    enabled: bool = True
    is_on: Callable[[], bool] | None = None
    """For a setting whose value is greyed while it is off."""
    key: str = ""
    """For finding it in any language."""


def switch(
    label: Words, is_on: Callable[[], bool], change: Callable[[int], None], about: Words = ""
) -> Item:
    return Item(
        label, value=lambda: ON if is_on() else OFF, change=change, about=about, is_on=is_on
    )


class _RowLook(NamedTuple):
    label: Words
    icon: str | None
    value: Words | None
    enabled: bool
    is_on: bool
    changes: bool
    chosen: bool


class Menu:
    """Rows from the top of `area`, which scroll when there are too many."""

    def __init__(
        self, stage: Stage, items: Sequence[Item], area: FRect, *, row: float = 84, size: int = BODY
    ) -> None:
        self._stage, self._area, self._row, self._size = stage, area, row, size
        self.items = list(items)
        self.index = 0
        self._top = 0
        self._shown = max(1, int((area.h + GAP) / (row + GAP)))
        self._pop = Spring()
        self._measured: tuple[object, float] = None, 0.0

    @property
    def current(self) -> Item:
        return self.items[self.index]

    def replace(self, items: Sequence[Item]) -> None:
        self.items = list(items)
        self.select(min(self.index, len(self.items) - 1))

    def select(self, index: int) -> None:
        self.index = index
        last_top = max(0, len(self.items) - self._shown)
        self._top = min(max(self._top, index - self._shown + 1), index, last_top)

    def update(self) -> bool:
        """Anyone may steer. Returns whether an item was used."""
        self._pop.update()
        step = self._steer()
        if step is not None:
            self._use(step)
        return step is not None

    def _steer(self) -> int | None:
        """At most one thing happens on a tick. 0 is a press, and -1 or 1 a change of value."""
        for device in self._stage.devices.all:
            if down := device.repeated(Button.DOWN) - device.repeated(Button.UP):
                self._move((self.index + down) % len(self.items))
                return None
            right = device.repeated(Button.RIGHT) - device.repeated(Button.LEFT)
            if right and self.current.change:
                return right
            if device.consume(Button.SOUTH):
                return 0
        return self._follow_mouse()

    def _follow_mouse(self) -> int | None:
        mouse, pointer = self._stage.devices.mouse, self._stage.pointer
        if mouse.wheel:
            self._move(max(0, min(len(self.items) - 1, self.index - mouse.wheel)))
        elif mouse.moved or mouse.clicked:
            for index, area in self._rows():
                if area.collidepoint(pointer):
                    self._move(index)
                    if mouse.clicked and self.current.change:
                        value = self._value_area(area)
                        return {0.0: -1, 2.0: 1}.get((pointer[0] - value.x) // (value.w / 3), 0)
                    if mouse.clicked:
                        return 0
        return None

    def _move(self, index: int) -> None:
        if index != self.index:
            self.select(index)
            self._pop.value = -_NUDGE
            self._stage.sound.play("move")

    def _use(self, step: int) -> None:
        item = self.current
        self._pop.kick(-160)
        if item.enabled and item.change and (step or not item.act):
            self._stage.sound.play("tick")
            item.change(step or 1)
        elif item.enabled and item.act:
            self._stage.sound.play("confirm")
            item.act()
        else:
            self._stage.sound.play("refuse")

    def _rows(self) -> list[tuple[int, FRect]]:
        x, y, width, _ = self._area
        visible = range(self._top, min(len(self.items), self._top + self._shown))
        pitch = self._row + GAP
        return [(i, FRect(x, y + (i - self._top) * pitch, width, self._row)) for i in visible]

    def _value_area(self, row: FRect) -> FRect:
        """As wide as the longest label allows, so that the values line up."""
        labels = [item.label for item in self.items if item.value]
        if (catalogue(), labels) != self._measured[0]:
            longest = nlargest(_MEASURED_LABELS, map(translated, labels), key=len)
            widest = max(text_width(label, self._size) for label in longest)
            self._measured = (catalogue(), labels), widest
        width = min(480, max(row.w * 0.4, row.w - self._measured[1] - 150))
        height = min(60, row.h - 30)
        return FRect(row.right - width - 18, row.centery - 3 - height / 2, width, height)

    def _alike(self, item: Item) -> tuple[Words, ...]:
        """The labels that share a size with this one. In a long list, each has its own."""
        if len(self.items) > _EVEN_LABELS:
            return ()
        return tuple(each.label for each in self.items if bool(each.value) == bool(item.value))

    def draw(self, canvas: Canvas, slid: float = 0) -> None:
        """`slid` is to the right, on a board that is still coming in."""
        for index, area in self._rows():
            self._draw_row(
                canvas, self.items[index], area.move(slid, 0), chosen=index == self.index
            )
        bottom = self._area.y + self._shown * (self._row + GAP)
        for more, y, angle in (
            (self._top > 0, self._area.y - 22, -90),
            (self._top + self._shown < len(self.items), bottom + 10, 90),
        ):
            if more:
                canvas.sprite(
                    "icons/arrow", (self._area.centerx + slid, y), 40, tint=CREAM, angle=angle
                )

    def _draw_row(self, canvas: Canvas, item: Item, area: FRect, *, chosen: bool) -> None:
        value = item.value() if item.value else None
        is_on = item.is_on is None or item.is_on()
        look = _RowLook(
            item.label, item.icon, value, item.enabled, is_on, bool(item.change), chosen
        )
        row = box((0, 0), area.w, area.h)
        slot = self._value_area(row) if item.value else row
        shift = _NUDGE + self._pop.value if chosen else 0
        at = area.centerx + shift, area.centery
        canvas.cached(_paint_row, look, row, slot, self._size, self._alike(item), at=at)
        if chosen:
            canvas.sprite("icons/arrow", (area.x - 20 + shift, area.centery - 2), 52, tint=PINK)


def _paint_row(
    canvas: Canvas, look: _RowLook, area: FRect, slot: FRect, size: int, among: Sequence[Words]
) -> None:
    canvas.panel(area, GOLD if look.chosen else CREAM if look.enabled else SAND)
    label = FRect(area.x + 30, area.y + 6, area.w - 60, area.h - 18)
    if look.icon:
        side = area.h - 26
        canvas.sprite(look.icon, (area.x + 22 + side / 2, label.centery), side, tint=PINK)
        label.x, label.w = label.x + side + 8, label.w - side - 8
    if look.value is not None:
        label.w = slot.x - label.x - 8
        canvas.well(slot, DARK_TEAL if look.enabled and look.is_on else MUTED)
        canvas.text(look.value, slot.inflate(-88 if look.changes else -20, 0), BODY, CREAM)
        for x, flip in ((slot.x + 26, True), (slot.right - 26, False)) if look.changes else ():
            canvas.sprite("icons/arrow", (x, slot.centery), 32, tint=CREAM, flip=flip)
    plain = look.value is None and not look.icon
    ink = INK if look.enabled else MUTED
    canvas.text(look.label, label, size, ink, align="centre" if plain else "left", among=among)


def draw_heading(canvas: Canvas, title: Words, y: float = 84) -> None:
    """A sign hung from the top of the screen."""
    canvas.cached(_paint_heading, title, at=(WIDTH / 2, y))


def _paint_heading(canvas: Canvas, title: Words) -> None:
    sign = box((0, 0), min(1700, text_width(title, HEADING)) + 130, 100)
    for x in (sign.x + 46, sign.right - 46):
        canvas.line((x, sign.y - 100), (x, sign.y + 10), INK, 13)
        canvas.line((x, sign.y - 100), (x, sign.y + 10), SAND, 6)
    canvas.panel(sign, TEAL, SIGN, radius=30)
    canvas.text(title, sign.inflate(-128, -20).move(0, -4), HEADING, CREAM, outline=INK)


def draw_footer(
    canvas: Canvas,
    stage: Stage,
    prompts: Sequence[Prompt] = CHOOSE_OR_BACK,
    about: Words = "",
    device: Device | None = None,
) -> None:
    """A line about the chosen item, and the buttons of a device, or of the one last used."""
    canvas.text(about, box((WIDTH / 2, 966), 1760, 68), SMALL, GOLD, outline=INK)
    draw_prompts(canvas, device or stage.last_used, prompts, (WIDTH / 2, 1034))
