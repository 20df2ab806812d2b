"""Sound, comfort, and the way to keys and pads."""

from pygame import FRect

from game.party.settings import previews
from game.party.settings.devices import DevicesScene
from game.party.widgets.menu_scene import LOUNGE
from game.stage.draw.canvas import Canvas
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item, Menu, draw_footer, draw_heading
from game.storage.settings import MAX_VOLUME

_MENU = FRect(110, 172, 790, 756)
_VOLUMES = {"music": "Music", "effects": "Effects", "voice": "Voice"}
_SWITCHES = {
    "rumble": "Rumble",
    "single_joy_cons": "Single Joy-Cons",
    "fullscreen": "Fullscreen",
    "vsync": "Vsync",
    "large_text": "Larger text",
    "reduced_motion": "Reduced motion",
    "gentle": "Gentle mode",
}
_FIELDS = (*_VOLUMES, *_SWITCHES, "bindings")


class SettingsScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        items = [
            *(self._volume(field, label) for field, label in _VOLUMES.items()),
            *(self._switch(field, label) for field, label in _SWITCHES.items()),
            Item("Keys and pads", lambda: stage.push(DevicesScene(stage)), icon="icons/pad"),
        ]
        self.menu = Menu(stage, items, _MENU, row=56)
        self._preview = previews.SettingPreview(stage)

    def _volume(self, field: str, label: str) -> Item:
        stage = self.stage

        def change(step: int) -> None:
            level = getattr(stage.settings, field) + step
            setattr(stage.settings, field, max(0, min(MAX_VOLUME, level)))
            self._changed()
            if field == "effects":
                stage.sound.play("plop")
            elif field == "voice":
                stage.sound.say("blend")

        return Item(
            label, value=lambda: str(getattr(stage.settings, field) or "Off"), change=change
        )

    def _switch(self, field: str, label: str) -> Item:
        stage = self.stage

        def change(_: int) -> None:
            setattr(stage.settings, field, not getattr(stage.settings, field))
            self._changed()
            if field == "rumble":
                for pad in stage.devices.pads:
                    pad.rumble(0.6, 0.6, 0.25)

        return Item(
            label, value=lambda: "On" if getattr(stage.settings, field) else "Off", change=change
        )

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
        draw_heading(canvas, "Settings")
        self.menu.draw(canvas)
        self._preview.draw(canvas, _FIELDS[self.menu.index], self.menu.current.label)
        draw_footer(canvas, self.stage)
