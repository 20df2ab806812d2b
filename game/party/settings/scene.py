"""Sound, comfort, and the way to keys and pads."""

from pygame import FRect

from game.core.switch import Switch
from game.core.text import Words, tr
from game.party.settings import previews
from game.party.settings.devices import DevicesScene
from game.party.settings.language import language_menu
from game.party.widgets.menu_scene import LOUNGE
from game.registry import all_boxes
from game.stage.draw.canvas import Canvas
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import OFF, Item, Menu, draw_footer, draw_heading, switch
from game.storage.settings import MAX_VOLUME

_MENU = FRect(110, 160, 790, 826)
_VOLUMES = {"music": tr("Music"), "effects": tr("Effects"), "voice": tr("Voice")}
_SWITCHES = {
    "rumble": tr("Rumble"),
    "single_joy_cons": tr("Single Joy-Cons"),
    "fullscreen": tr("Fullscreen"),
    "vsync": tr("Vsync"),
    "large_text": tr("Larger text"),
    "reduced_motion": tr("Reduced motion"),
}


class SettingsScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        own = [each for box in all_boxes() for each in box.switches]
        self._subjects: list[str | Switch] = [*_VOLUMES, *_SWITCHES, *own, "language", "bindings"]
        items = [
            *(self._volume(field, label) for field, label in _VOLUMES.items()),
            *(self._switch(field, label) for field, label in _SWITCHES.items()),
            *map(self._box_switch, own),
            Item(tr("Language"), lambda: stage.push(language_menu(stage)), icon="icons/globe"),
            Item(tr("Keys and pads"), lambda: stage.push(DevicesScene(stage)), icon="icons/pad"),
        ]
        self.menu = Menu(stage, items, _MENU, row=56)
        self._preview = previews.SettingPreview(stage)

    def _volume(self, field: str, label: Words) -> Item:
        stage = self.stage

        def change(step: int) -> None:
            setattr(stage.settings, field, max(0, min(MAX_VOLUME, level() + step)))
            self._changed()
            if field == "effects":
                stage.sound.play("plop")
            elif field == "voice":
                stage.sound.say("blend")

        def level() -> int:
            return int(getattr(stage.settings, field))

        return Item(
            label,
            value=lambda: str(level()) if level() else OFF,
            change=change,
            is_on=lambda: level() > 0,
        )

    def _switch(self, field: str, label: Words) -> Item:
        stage = self.stage

        def change(_: int) -> None:
            setattr(stage.settings, field, not getattr(stage.settings, field))
            self._changed()
            if field == "rumble":
                for pad in stage.devices.pads:
                    pad.rumble(0.6, 0.6, 0.25)

        return switch(label, lambda: getattr(stage.settings, field), change)

    def _box_switch(self, own: Switch) -> Item:
        settings = self.stage.settings

        def change(_: int) -> None:
            settings.turn(own, not settings.on(own))
            self._changed()

        return switch(own.label, lambda: settings.on(own), change)

    def _changed(self) -> None:
        self.stage.apply_settings()
        self._preview.pop()

    def update(self) -> None:
        self._preview.update()
        if self.stage.backed_out:
            self.stage.back_out()
        else:
            self.menu.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(LOUNGE)
        draw_heading(canvas, tr("Settings"))
        self.menu.draw(canvas)
        subject = self._subjects[self.menu.index]
        if isinstance(subject, Switch):
            self._preview.draw_switch(canvas, subject)
        else:
            self._preview.draw(canvas, subject, self.menu.current.label)
        draw_footer(canvas, self.stage)
