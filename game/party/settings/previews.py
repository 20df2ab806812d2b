"""The picture beside the settings, which shows what the chosen one does."""

from pygame import FRect

from game.core import languages
from game.core.switch import Switch
from game.core.text import Words, tr
from game.party.widgets.menu_scene import ASIDE
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    BODY,
    CHIP,
    CREAM,
    DARK_PLUM,
    DARK_TEAL,
    FLAT,
    GOLD,
    INK,
    INSET,
    LARGE,
    LEAF,
    MUTED,
    PAPER,
    PINK,
    SAND,
    SKY,
    TEAL,
    box,
    columns,
    light,
)
from game.stage.motion.easing import Spring, wave
from game.stage.scene import Stage
from game.storage.settings import MAX_VOLUME

_WINDOW = FRect(ASIDE.x + 26, ASIDE.y + 26, ASIDE.w - 52, 410)
_TITLE = FRect(ASIDE.x + 40, ASIDE.y + 456, ASIDE.w - 80, 70)
_ABOUT = FRect(ASIDE.x + 50, ASIDE.y + 530, ASIDE.w - 100, 180)
_FRUIT = ("strawberry", "banana", "blueberry", "mango", "orange")
_MOST_LANGUAGES = 8
_WORDS = {
    "music": tr("The tunes in the menus and at the table."),
    "effects": tr("Dice, blenders, cards and kittens. Everything you hear is on screen too."),
    "voice": tr("The calls at the start and the end of play. They are always written out as well."),
    "rumble": tr("Pads shake when a die lands, a blender whirls or a blunder is caught."),
    "fullscreen": tr("Fill the whole screen. F11 or Alt+Enter switches at any time."),
    "vsync": tr(
        "Keeps in step with the screen, so nothing tears. Turn it off if play feels sluggish."
    ),
    "single_joy_cons": tr(
        "Each Joy-Con is a pad of its own. Restart the game after changing this."
    ),
    "large_text": tr("Bigger letters wherever there is room, for a small screen or a far couch."),
    "reduced_motion": tr(
        "Calms the screen: less shaking, swaying and flashing. The game is the same."
    ),
    "bindings": tr("Change any key or button, set up an unknown pad, or test your keyboard."),
    "language": tr(
        "For this screen. Each phone follows its own, and the announcer speaks English."
    ),
}


class SettingPreview:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._pop = Spring(1)

    def pop(self) -> None:
        if not self._stage.settings.reduced_motion:
            self._pop.kick(2)

    def update(self) -> None:
        self._pop.update()

    def draw(self, canvas: Canvas, field: str, title: Words) -> None:
        canvas.cached(_paint_frame, title, _WORDS[field])
        settings = self._stage.settings
        match field:
            case "music":
                self._volume(canvas, settings.music, "icons/speaker")
            case "effects":
                self._volume(canvas, settings.effects, "icons/die")
            case "voice":
                self._volume(canvas, settings.voice, "icons/megaphone")
            case "rumble":
                self._rumble(canvas, on=settings.rumble)
            case "fullscreen":
                self._screen(canvas, on=settings.fullscreen)
            case "vsync":
                self._tearing(canvas, synced=settings.vsync)
            case "single_joy_cons":
                self._joy_cons(canvas, single=settings.single_joy_cons)
            case "large_text":
                self._ticket(canvas)
            case "reduced_motion":
                self._bouncing_fruit(canvas)
            case "language":
                self._languages(canvas)
            case _:
                self._devices(canvas)

    def _volume(self, canvas: Canvas, level: int, icon: str) -> None:
        """A row of ever taller glasses, filled up to the level."""
        shelf = FRect(_WINDOW.x + 40, _WINDOW.bottom - 56, _WINDOW.w - 80, 0)
        for step, place in enumerate(columns(shelf, MAX_VOLUME, 12), start=1):
            height = 44 + 22 * step
            glass = FRect(place.x, place.y - height, place.w, height + 24)
            canvas.panel(glass, PINK if step <= level else PAPER, radius=16, stroke=4, shadow=5)
            if step <= level:
                bob = 5 * wave(self._stage.sway, 1.1, step / 5)
                zoom = self._pop.value if step == level else 1
                fruit = f"fruit/{_FRUIT[step % len(_FRUIT)]}"
                canvas.sprite(fruit, (glass.centerx, glass.y - 18 + bob), 68, zoom=zoom)
        centre = _WINDOW.x + 120, _WINDOW.y + 104
        canvas.sprite(icon, centre, 150, tint=GOLD, zoom=self._pop.value)
        if not level:
            canvas.sprite("icons/zzz", (centre[0] + 130, centre[1] - 20), 90)

    def _rumble(self, canvas: Canvas, *, on: bool) -> None:
        x, y = _WINDOW.center
        shaking = on and self._stage.sway % 1.2 < 0.4
        angle = 5 * wave(self._stage.sway, 0.2) if shaking else 0
        canvas.sprite("icons/pad", (x, y), 340, angle=angle, zoom=self._pop.value)
        for side in (-1, 1) if on else ():
            for reach, half in ((200, 64), (236, 44), (272, 24)):
                canvas.line((x + side * reach, y - half), (x + side * reach, y + half), PINK, 14)
        if not on:
            canvas.sprite("icons/zzz", (x + 210, y - 110), 110)

    def _screen(self, canvas: Canvas, *, on: bool) -> None:
        x, y = _WINDOW.centerx, _WINDOW.centery - 20
        canvas.panel(box((x, y + 170), 70, 60), MUTED, INSET, radius=6)
        canvas.panel(box((x, y + 194), 240, 28), MUTED, INSET, radius=14)
        canvas.panel(box((x, y), 560, 326), DARK_PLUM, INSET, radius=22)
        window = box((x, y - 3), 524, 286) if on else box((x, y + 6), 320, 180)
        if not on:
            canvas.panel(window.inflate(14, 44).move(0, -14), SAND, FLAT, radius=12)
            for dot, colour in enumerate((PINK, GOLD, LEAF)):
                canvas.dot((window.x + 16 + 22 * dot, window.y - 16), 7, colour)
        canvas.well(window, TEAL, radius=10)
        canvas.sprite("logo", window.center, window.w * 0.7, zoom=self._pop.value)

    def _tearing(self, canvas: Canvas, *, synced: bool) -> None:
        """Glasses slide across a screen, whole or torn at the waist."""
        x, y = _WINDOW.center
        canvas.panel(box((x, y), 560, 326), DARK_PLUM, INSET, radius=22)
        canvas.well(box((x, y - 3), 524, 286), TEAL, radius=10)
        slide = x + 40 * wave(self._stage.sway, 2.4)
        for offset, colour, fruit in zip((-140, 0, 140), (PINK, GOLD, SKY), _FRUIT, strict=False):
            at, tear = slide + offset, 0 if synced else 18
            for middle, top, bottom in ((at + tear, -40, 40), (at - tear, 40, 110)):
                upper, lower = 46 - top / 10, 46 - bottom / 10
                corners = ((-upper, top), (upper, top), (lower, bottom), (-lower, bottom))
                canvas.polygon([(middle + dx, y + dy) for dx, dy in corners], colour)
            canvas.sprite(f"fruit/{fruit}", (at + tear, y - 60), 96, zoom=self._pop.value)
        if not synced:
            canvas.line((x - 256, y + 40), (x + 256, y + 40), CREAM, 4)

    def _joy_cons(self, canvas: Canvas, *, single: bool) -> None:
        x, y = _WINDOW.center
        for side, colour in ((-1, SKY), (1, PINK)):
            bob = 8 * wave(self._stage.sway, 2) * (side if single else 1)
            half = (
                box((x + 170 * side, y + bob), 290, 130)
                if single
                else box((x + 68 * side, y + bob), 130, 290)
            )
            canvas.panel(half, colour, radius=50)
            across, down = (66, 0) if single else (0, -66 * side)
            canvas.dot((half.centerx - across, half.centery - down - 4), 30, INK)
            for dx, dy in ((-26, 0), (26, 0), (0, -26), (0, 26)):
                canvas.dot((half.centerx + across + dx, half.centery + down + dy - 4), 12, INK)

    def _ticket(self, canvas: Canvas) -> None:
        card = box(_WINDOW.center, 620, 300)
        canvas.panel(card, PAPER)
        canvas.text(tr("Sunrise Swirl"), box((card.centerx, card.y + 56), 580, 70), LARGE)
        for fruit, place in zip(_FRUIT, columns(card.inflate(-240, 0), 3), strict=False):
            canvas.sprite(f"fruit/{fruit}", place.center, 104, zoom=self._pop.value)
        words = box((card.centerx, card.bottom - 60), 590, 60)
        canvas.text(tr("Easy to read from the couch?"), words, BODY, DARK_TEAL)

    def _bouncing_fruit(self, canvas: Canvas) -> None:
        floor = _WINDOW.bottom - 70
        places = columns(_WINDOW.inflate(-80, 0), len(_FRUIT))
        for number, (fruit, place) in enumerate(zip(_FRUIT, places, strict=True)):
            lift = abs(wave(self._stage.sway, 1.6, number / 9)) if self._stage.sway else 0
            canvas.sprite("fx/shadow", (place.centerx, floor), 120, alpha=1 - lift / 2)
            canvas.sprite(f"fruit/{fruit}", (place.centerx, floor - 58 - 180 * lift), 130)

    def draw_switch(self, canvas: Canvas, switch: Switch) -> None:
        """A box's own setting: what it acts on, and what comes of that."""
        canvas.cached(_paint_frame, switch.label, switch.about)
        x, y = _WINDOW.center
        canvas.sprite(switch.icon, (x - 190, y), 260, tint=PINK)
        canvas.sprite("icons/arrow", (x - 10, y), 70, tint=GOLD)
        bob = 6 * wave(self._stage.sway, 1.8)
        art = switch.on_picture if self._stage.settings.on(switch) else switch.off_picture
        canvas.sprite(art, (x + 190, y + bob), 270, tint=CREAM, zoom=self._pop.value)

    def _languages(self, canvas: Canvas) -> None:
        x, y = _WINDOW.center
        canvas.sprite("icons/globe", (x - 200, y + 8 * wave(self._stage.sway, 2)), 280)
        names = "\n".join(map(languages.name_of, languages.codes()[:_MOST_LANGUAGES]))
        canvas.text(names, box((x + 180, y), 380, 360), LARGE + 10)

    def _devices(self, canvas: Canvas) -> None:
        x, y = _WINDOW.center
        bob = 8 * wave(self._stage.sway, 2)
        canvas.sprite("icons/keyboard", (x - 170, y + bob), 290, tint=PINK, angle=-5)
        canvas.sprite("icons/pad", (x + 170, y - bob), 290, angle=10)


def _paint_frame(canvas: Canvas, title: Words, about: Words) -> None:
    canvas.panel(ASIDE)
    canvas.panel(_WINDOW, light(SKY), CHIP, radius=20)
    canvas.text(title, _TITLE, LARGE + 6, DARK_TEAL)
    canvas.text(about, _ABOUT, BODY)
