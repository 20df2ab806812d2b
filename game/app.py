"""The loop: events in, fixed ticks, one frame out."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import pygame

from game import heap
from game.core.text import ENGLISH, use_catalogue
from game.display import REPAINT_EVENTS, Display
from game.input.devices import Devices, prepare_sdl
from game.stage.audio.sound import Sound
from game.stage.draw import backdrops, fonts
from game.stage.draw.canvas import Canvas
from game.stage.draw.line_art import forget_fonts
from game.stage.motion.easing import TICK
from game.stage.scene import Scene, Stage
from game.stage.ui.curtain import Curtain
from game.storage.home import Home

_MOST_TICKS_A_FRAME = 5
_FRAMES_AVERAGED, _LIGHT = 60, 0.85
_LIGHT_FRAMES_A_SWEEP = 6
_STALL_SECONDS = 1.5
_IDLE_SECONDS = 2
_IDLE_FRAME = 3 * TICK
_POINTER_SECONDS = 3
_AUDIO_EVENTS = (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)
_QUIT_SIGNALS = [number for number in signal.Signals if number.name in ("SIGHUP", "SIGTERM")]
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App:
    def __init__(self, home: Home, size: tuple[int, int] | None = None, language: str = "") -> None:
        heap.keep_compact()
        heap.collect_rarely()
        prepare_sdl(single_joy_cons=home.settings.single_joy_cons)
        self.display = Display(size, vsync=home.settings.vsync)
        self._may_fill_screen = size is None or not home.settings.fullscreen
        self.stage = Stage(self.display.canvas, Devices(home.settings.bindings), Sound(), home)
        self.stage.passing_language = language
        self.stage.apply_settings(save=False)
        self.curtain = Curtain()
        self.notices = self.stage.notices
        self._warming: Iterator[object] | None = None
        self._in_play = False
        self._usual_work, self._light_frames = TICK / 10, 0
        self._owed = TICK / 2  # half a tick of slack, so that jitter never skips or doubles one
        self._touched = self._pointed = 0.0
        self._on_close = ExitStack()

    @property
    def scene(self) -> Scene:
        return self.stage.scenes[-1]

    def open(self, scene: Scene) -> None:
        """Start on this scene, with no transition."""
        self._swap(scene)
        self._follow_window()
        for _ in self._warm():
            pass
        self.draw()

    def run(self, frames: int | None, recover: Callable[[Stage, Exception], Scene]) -> None:
        """Play until the player quits. `recover` gives the scene to show after a fault."""
        self._quit_on_signals()
        shown, last = 0, time.perf_counter() - TICK
        while self.stage.running and shown != frames:
            start = time.perf_counter()
            try:
                self.frame(start - last)
            except Exception as error:
                self._warming, self.stage.arriving, self.curtain.closing = None, None, False
                self._swap(recover(self.stage, error))
            shown, last = shown + 1, start
            self._wait(start)

    def _quit_on_signals(self) -> None:
        """A closed terminal or a shutdown ends the game as Quit does, with everything written."""
        for number in _QUIT_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                before = signal.signal(number, lambda *_: self.stage.quit())
                self._on_close.callback(signal.signal, number, before)

    def _wait(self, start: float) -> None:
        """Sleep until the next tick is due. An untouched menu is drawn less often."""
        due = start + 1.5 * TICK - self._owed
        time.sleep(max(0, due - time.perf_counter()))
        still = self.curtain.open and not self.notices.text and self.scene.restful
        if still and self.stage.seconds - self._touched > _IDLE_SECONDS:
            while time.perf_counter() < start + _IDLE_FRAME - TICK / 2 and not pygame.event.peek():
                time.sleep(TICK)

    def frame(self, seconds: float = TICK, *, draw: bool = True) -> None:
        """One turn of the loop, `seconds` after the last."""
        began = time.perf_counter()
        for event in pygame.event.get():
            self._handle(event)
        if self._follow_window() and not self.curtain.closing:
            # A tick may copy the frame for a transition, before the next one is drawn.
            self.draw()
        if seconds > _STALL_SECONDS:
            self.scene.interrupt()
        self._owed += min(seconds, _MOST_TICKS_A_FRAME * TICK)
        while self._owed >= TICK:
            self._owed -= TICK
            self._tick()
        self._change_scene()
        if lacking := fonts.finder.collect():
            self.stage.tell(fonts.no_font_for(lacking))
        if draw:
            self.draw()
            self.display.present()
        if self.stage.phones:
            self.stage.phones.show()
        if not self.curtain.closing:
            self._tidy_up(time.perf_counter() - began)

    def _tidy_up(self, work: float) -> None:
        """A frame that was clearly lighter than usual has time to spare."""
        self._usual_work += (work - self._usual_work) / _FRAMES_AVERAGED
        if work > _LIGHT * self._usual_work:
            return
        self._light_frames += 1
        if self._light_frames % _LIGHT_FRAMES_A_SWEEP or not self._in_play:
            self.stage.canvas.do_chores()
        else:
            heap.sweep()

    def draw(self) -> None:
        self.draw_on(self.stage.canvas)

    def draw_on(self, canvas: Canvas) -> None:
        with canvas.frame():
            if not self.curtain.closing:
                self.scene.draw(canvas)
            self.curtain.draw(canvas, self.stage.sway)
            self.notices.draw(canvas)

    def _handle(self, event: pygame.Event) -> None:
        stage = self.stage
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            stage.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            stage.devices.release_all()
            stage.devices.handle(event)
            self.scene.interrupt()
        elif event.type in REPAINT_EVENTS:
            self.display.repaint_all()
        elif event.type in _AUDIO_EVENTS:
            if not event.iscapture:
                stage.sound.devices_changed()
        elif event.type == pygame.DROPFILE:
            self.scene.drop(Path(event.file))
        elif event.type == pygame.KEYDOWN and _toggles_fullscreen(event):
            stage.settings.fullscreen = not stage.settings.fullscreen
            stage.apply_settings()
        else:
            if event.type in _MOUSE_EVENTS:
                event.pos = self.display.to_canvas(event.pos)
                self._pointed = stage.seconds
            stage.devices.handle(event)

    def _follow_window(self) -> bool:
        """Returns whether the canvas is new, and so knows nothing of the last frame."""
        # An explicit --size wins over the stored setting until the player changes that.
        self._may_fill_screen |= not self.stage.settings.fullscreen
        self.display.set_fullscreen(self.stage.settings.fullscreen and self._may_fill_screen)
        self.display.set_vsync(self.stage.settings.vsync)
        self.display.show_pointer(self.stage.seconds - self._pointed < _POINTER_SECONDS)
        refitted = self.display.refit()
        if refitted:
            self.stage.canvas = self.display.canvas
            self.stage.apply_settings(save=False)
        return refitted

    def _tick(self) -> None:
        stage = self.stage
        stage.seconds += TICK
        if stage.phones:
            stage.phones.listen()
        stage.devices.tick()
        if stage.devices.active:
            self._touched = stage.seconds
            stage.note_presses()
        if not self.curtain.closing:
            self.scene.update()
        while stage.changes:
            stage.changes.pop(0)()
            stage.devices.flush()
        if stage.arriving is not None and not self.curtain.closing:
            self.curtain.close_over(stage.canvas)
            stage.sound.play("swoosh")
        self.curtain.update()
        self.notices.update()
        stage.sound.update(TICK)

    def _change_scene(self) -> None:
        """Behind the closed curtain, swap scenes and let the new one get its pictures ready."""
        if not (self.curtain.closed and self.curtain.closing):
            return
        if self.stage.arriving is not None:
            self._swap(self.stage.arriving, on_top=self.stage.arrives_on_top)
            self.stage.arriving = None
            self._warming = self._warm()
        elif self._warming is None:
            self.curtain.closing = False
        else:
            for _ in self._warming:
                return
            self._warming = None

    def _warm(self) -> Iterator[object]:
        scene, canvas = self.scene, self.stage.canvas

        def warm(canvas: Canvas) -> None:
            self.curtain.warm(canvas)
            scene.warm(canvas)

        if self.stage.seconds:  # At launch all there is, is the title's own backdrop.
            canvas.put_away()
            heap.give_back()
            yield None
        yield from scene.load()
        # Its backdrop first, which takes the most memory to make, while the store is still empty.
        yield from canvas.prepare(scene.draw)
        for _ in canvas.prepare(warm, keep=True):
            heap.give_back()
            yield None
        yield from canvas.prepare_first_frame(scene.draw)
        if not scene.restful:
            yield None
            heap.begin_play()
            self._in_play = True

    def _swap(self, scene: Scene, *, on_top: bool = False) -> None:
        if not on_top:
            self._clear_stage()
        self.stage.scenes.append(scene)
        self.stage.devices.flush()
        self._touched = self.stage.seconds

    def _clear_stage(self) -> None:
        heap.end_play()
        self._in_play = False
        self.stage.changes.clear()
        while self.stage.scenes:
            self.stage.scenes.pop().close()

    def close(self) -> None:
        try:
            self._clear_stage()
        finally:
            self.stage.home.close()
            if self.stage.phones:
                self.stage.phones.close()
            self.stage.sound.close()
            self.stage.devices.close()
            backdrops.finish()
            forget_fonts()
            use_catalogue(ENGLISH)
            self.display.close()
            pygame.quit()
            self._on_close.close()


def _toggles_fullscreen(event: pygame.Event) -> bool:
    alt_enter = event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT
    return bool(event.key == pygame.K_F11 or alt_enter)
