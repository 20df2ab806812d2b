"""The ways to lose a blender's fruit. The rules take it at once; here the blow is seen first."""

import math
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.blend_off.rules import events as ev
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.view import Blunder
from game.blend_off.scene.dice.wheel_art import draw_lob, draw_sights
from game.blend_off.scene.moments.bursts import BANG, CHEESE_SIZE, HOLD, SPLAT, Bursts
from game.blend_off.scene.moments.captions import Captions
from game.blend_off.scene.moments.mishap_art import (
    CREST_FRAMES,
    SOOT,
    Crest,
    Flood,
    Holler,
)
from game.blend_off.scene.moments.shouts import (
    BLUNDERER,
    CHEESED,
    RINSE,
    SPILL,
    Shout,
    Shouts,
)
from game.blend_off.scene.orders.fruit_art import CHEESE, CHEESE_COLOUR, JUICE
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects, warm_each
from game.blend_off.scene.tables.layout import JAR_WIDTH, JarPlan, Layout
from game.blend_off.scene.tables.part import TablePart
from game.core.match import Event, ticks
from game.core.text import Words, tr
from game.stage.cast.acts import Act
from game.stage.cast.head import Mess
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, HEIGHT, PINK, SKY, WIDTH, Point
from game.stage.motion.easing import TICK, between, clamp

ReturnFruit = Callable[[int, Fruit, Point, int], None]
"""Sends a seat's fruit from a point back to its crate, as the nth of a jarful."""

WIND_UP = 0.13
_CHEESE_FLIGHT, _CHEESE_ARC = 0.4, 270
_HELD_CHEESE = 130
_WHIFFS = 6
_HOSTS = 220
"""Becca and Kevin react within this far of each edge, so shouts keep clear."""
_WAVE_SPEED, _WAVE_RISES = 2400, 10
_WAVE, _WAVE_AT_BAR = (480, 200), (800, 470)
"""At the bar it is as high as the jars' rims."""
_ICE, _ICE_FLIGHT = 170, 0.28
_LID_FLIGHT, _LID_ARC = 0.6, 380
_WARNING = 0.3
"""The seconds for which a cook sees a wave coming."""
_FLOOD = 0.5, 0.45
"""The size of a length of it, as shares of the wave's."""
_DRAINS, _DRAINED = ticks(1.2), ticks(1.5)
_RIPPLE_SPEED = 4200
"""How fast a blow is felt along the bar."""
_SMOKE = "#b5b0ba"


@dataclass
class _Wave:
    x: float
    """Where it rose."""
    way: int
    colour: str
    thrower: StationDisplay | None
    age: int = 0

    @property
    def front(self) -> float:
        """Where its lip is."""
        return self.x + self.way * _WAVE_SPEED * TICK * self.age


class Mishaps(TablePart):
    def __init__(
        self,
        stations: Sequence[StationDisplay],
        layout: Layout,
        return_fruit: ReturnFruit,
        rattle: Callable[[float], None],
        shouts: Shouts,
        captions: Captions,
        fx: BlendEffects,
    ) -> None:
        """`rattle` shakes what hangs and stands behind the bar, outwards from an x."""
        self._stations, self._layout, self._shouts, self._fx = stations, layout, shouts, fx
        self._return_fruit, self._rattle, self._captions = return_fruit, rattle, captions
        self._waves: list[_Wave] = []
        self._targets: list[tuple[Point, JarPlan]] = []
        """Where each cheese in the air was thrown from, and at what."""
        self._wave_size = _WAVE_AT_BAR if layout.counter else _WAVE
        self._bursts = Bursts(layout)

    def answer(self, event: Event) -> None:
        fx, stations = self._fx, self._stations
        match event:
            case ev.Emptied(seat, side, _, cause) if cause != "blend":
                stations[seat].jars[side].doom()
                if cause in ("dump", "tiebreak"):
                    self._throw_out(seat, side)
                if cause == "dump":
                    self._dump(stations[seat], side)
            case ev.CheeseThrown(seat, victim, side):
                self._throw_cheese(stations[seat], victim, side)
            case ev.Spilled(seat):
                thrower = stations[seat]
                thrower.character.act(Act.SLAM)
                fx.after(WIND_UP + _WAVE_RISES * TICK, partial(self._shout, SPILL, [thrower]))
                self._flood(thrower, PINK, "spill")
            case ev.Rinsed():
                self._shout(RINSE, stations)
                self._flood(None, SKY, "rinse")
            case ev.BlendFailed(seat, side):
                stations[seat].character.act(Act.SLAM, stations[seat].jars[side].plan.button)
                fx.after(WIND_UP, partial(self._note, stations[seat], tr("Wrong blend!")))
                fx.after(WIND_UP, partial(self._blow_up, seat, side, "faulty"))
            case ev.Caught(caller, blunders):
                self._catch(caller, blunders)
            case ev.FalseCall(seat):
                self._throw_ice(stations[seat])

    def _shout(self, shout: Shout, subjects: Sequence[StationDisplay]) -> None:
        """On each cart that it is about, or towards the stations where they are not carts."""
        if subjects[0].plan.ledge:
            for station in subjects:
                self._captions.show(shout, station.index)
            if shout.line:
                self._fx.say(shout.line)
            return
        x = sum(station.plan.feet[0] for station in subjects) / len(subjects)
        clear = _HOSTS + shout.width / 2
        self._shouts.shout(shout, (clamp(x, clear, WIDTH - clear), self._layout.shout[1]))

    def _warm_shout(self, canvas: Canvas, shout: Shout) -> None:
        if self._stations[0].plan.ledge:
            self._captions.warm(canvas, shout)
        else:
            self._shouts.warm(canvas, (shout,))

    def _ripple(self, x: float, involved: Container[int | None]) -> None:
        """The whole room feels a blow, the nearest first."""
        self._rattle(x)
        for station in self._stations:
            if station.index not in involved:
                seconds = abs(station.plan.feet[0] - x) / _RIPPLE_SPEED
                self._fx.after(seconds, station.rattle)
                self._fx.after(seconds + 2 * WIND_UP, partial(station.character.dread, (x, 0), 0.6))

    def _note(self, station: StationDisplay, words: Words) -> None:
        station.note(words)

    def _turn_heads(self, at: Point) -> None:
        for station in self._stations:
            station.character.watch(at)

    def _throw_out(self, seat: int, side: int) -> list[Fruit]:
        lost = self._stations[seat].jars[side].strike()
        for index, (fruit, place) in enumerate(lost):
            self._return_fruit(seat, fruit, place, index)
        return [fruit for fruit, _ in lost]

    def _dump(self, station: StationDisplay, side: int) -> None:
        jar = station.jars[side]
        station.character.act(Act.TAKE, jar.plan.centre)
        jar.tip(-1 if jar.plan.flip else 1, heaving=True)
        station.rumble(0.3, 0, 0.1)
        self._fx.play("dump", jar.plan.centre)

    def _throw_cheese(self, thrower: StationDisplay, victim: int, side: int) -> None:
        mouth, cook = self._stations[victim].jars[side].plan.mouth, thrower.character
        (x, y), tall = cook.feet, cook.stature
        start = x + tall * (-0.4 if mouth[0] > x else 0.4), y - tall - CHEESE_SIZE / 4
        cook.act(Act.HURL, mouth)
        if self._fx.calm:  # It stays in their paw until it hits.
            start = x + tall * (0.48 if mouth[0] > x else -0.48), y - tall * 0.86
            cook.hold((start[0], start[1] + _HELD_CHEESE / 3))
            self._fx.after(WIND_UP + _CHEESE_FLIGHT, cook.hold)
        self._targets.append((start, self._stations[victim].jars[side].plan))
        self._turn_heads(mouth)
        self._stations[victim].character.dread(start, WIND_UP + _CHEESE_FLIGHT)
        self._fx.play("cheese", start)
        self._fx.fly(CHEESE, CHEESE_SIZE, thrower.fruit_source or start, start, WIND_UP, arc=0)
        self._fx.fly(
            CHEESE, CHEESE_SIZE, start, mouth, _CHEESE_FLIGHT, wait=WIND_UP, arc=_CHEESE_ARC,
            spin=360, arrive=partial(self._splat, thrower, victim, side),
        )  # fmt: skip
        for share in () if self._fx.calm else (n / (_WHIFFS + 1) for n in range(1, _WHIFFS + 1)):
            whiff = partial(self._whiff, between(start, mouth, share, _CHEESE_ARC))
            self._fx.after(WIND_UP + _CHEESE_FLIGHT * share + 0.05, whiff)

    def _whiff(self, at: Point) -> None:
        self._fx.particles.burst(
            "fx/puff", at, 1, tints=(CHEESE_COLOUR,), size=64, speed=0, gravity=0, life=0.4
        )

    def _splat(self, thrower: StationDisplay, victim: int, side: int) -> None:
        station, fx = self._stations[victim], self._fx
        jar = station.jars[side]
        self._targets.pop(0)
        fx.after(0.12, partial(thrower.character.act, Act.GLOAT, jar.plan.mouth))
        station.jolt(Mess.CHEESE)
        self._bursts.strike(SPLAT, station, jar.plan)
        fx.play("splat", jar.plan.mouth)
        fx.after(HOLD, partial(self._spatter, thrower, station, side))

    def _spatter(self, thrower: StationDisplay, station: StationDisplay, side: int) -> None:
        jar, fx = station.jars[side], self._fx
        self._throw_out(station.index, side)
        jar.stain(CHEESE_COLOUR)
        station.rattle()
        self._shout(CHEESED, [station])
        self._ripple(jar.plan.mouth[0], (thrower.index, station.index))
        if not fx.calm:
            fx.particles.burst(
                "fx/splat", jar.plan.mouth, 6, tints=(CHEESE_COLOUR,), size=60, speed=1200,
                spread=60, gravity=2600, life=0.55,
            )  # fmt: skip

    def _flood(self, thrower: StationDisplay | None, colour: str, cue: str) -> None:
        fx, start = self._fx, thrower.plan.feet[0] if thrower else BLEED.left
        victims = [station for station in self._stations if station is not thrower]
        fx.play(cue, (start, 0))
        for way in (-1, 1) if thrower else (1,):
            fx.after(WIND_UP, partial(self._waves.append, _Wave(start, way, colour, thrower)))
        fx.after(WIND_UP + 2 * _WAVE_RISES * TICK, partial(self._rattle, start))
        fx.after(WIND_UP, partial(fx.play, "wave", (start, 0)))

        def reaches(x: float) -> float:
            return WIND_UP + (abs(x - start) + self._wave_size[0] / 8) / _WAVE_SPEED

        for victim in victims:
            soaked = reaches(victim.plan.feet[0])
            seen = max(WIND_UP, soaked - _WARNING)
            fx.after(seen, partial(victim.character.dread, (start, 0), soaked - seen))
            fx.after(soaked, partial(victim.jolt, Mess.JUICE))
            for side, x in enumerate(jar.plan.centre[0] for jar in victim.jars):
                way = 1 if x > start else -1
                fx.after(reaches(x), partial(self._tip, victim, side, way, colour))

    def _tip(self, victim: StationDisplay, side: int, way: int, colour: str) -> None:
        jar = victim.jars[side]
        for fruit in self._throw_out(victim.index, side):
            self._fx.splash(jar.plan.mouth, JUICE[fruit], 2, 700)
        jar.tip(way)
        self._fx.splash(jar.plan.mouth, colour, 5, 700)

    def _catch(self, caller: int | None, blunders: Sequence[Blunder]) -> None:
        fx, victims = self._fx, [self._stations[blunder.seat] for blunder in blunders]
        if caller is not None:
            station = self._stations[caller]
            station.character.act(Act.POINT, victims[0].plan.feet)
            fx.after(2 * WIND_UP, partial(self._note, station, tr("Good call!")))
            fx.play("call", station.plan.note)
            x, y = station.character.face
            for end in (victim.character.face for victim in victims):
                way = 1 if end[0] > x else -1
                fx.fly(Holler(way), 160, (x + 130 * way, y), end, 1.8 * WIND_UP, arc=1, grows=True)
        for blunder, victim in zip(blunders, victims, strict=True):
            victim.character.dread(victim.jars[blunder.side].plan.centre, 2 * WIND_UP)
            fx.after(2 * WIND_UP, partial(self._blow_up, blunder.seat, blunder.side, "caught"))
        involved = {caller, *(victim.index for victim in victims)}
        fx.after(2 * WIND_UP + HOLD, partial(self._ripple, victims[0].plan.feet[0], involved))
        fx.after(2 * WIND_UP + HOLD, partial(self._shout, BLUNDERER, victims))

    def _blow_up(self, seat: int, side: int, cue: str) -> None:
        station, fx = self._stations[seat], self._fx
        jar = station.jars[side].plan
        station.jolt(Mess.SOOT)
        self._bursts.strike(BANG, station, jar)
        fx.play(cue, jar.mouth)
        fx.after(HOLD, partial(self._blow_out, station, side))

    def _blow_out(self, station: StationDisplay, side: int) -> None:
        """The lid stays within its own station, and falls off the screen's foot."""
        jar, fx = station.jars[side].plan, self._fx
        for each in range(len(station.jars)):
            self._throw_out(station.index, each)
        station.jars[side].stain(SOOT)
        station.rattle()
        fx.puff(jar.mouth, _SMOKE, 2, 120)
        end, lid = (jar.top[0], HEIGHT + JAR_WIDTH / 2), JAR_WIDTH * jar.scale
        arc = _LID_ARC if self._layout.counter else _LID_ARC / 3
        fx.fly("bar/lid", lid, jar.top, end, _LID_FLIGHT, arc=arc, spin=360, tint=station.colour)
        fx.play("lid-off", jar.mouth)

    def _throw_ice(self, station: StationDisplay) -> None:
        """The nearer of Becca and Kevin answers a false call."""
        cook, layout = station.character, self._layout
        host = layout.becca if cook.feet[0] < WIDTH / 2 else layout.kevin
        cook.act(Act.POINT, (WIDTH / 2, 0))
        freeze = partial(self._freeze, station)
        self._fx.fly(
            "icons/ice", _ICE, host.midbottom, cook.face, _ICE_FLIGHT, arc=110, tint=SKY,
            arrive=freeze, grows=True,
        )  # fmt: skip

    def _freeze(self, station: StationDisplay) -> None:
        if station.state.frozen:
            station.character.freeze()
        station.rumble(0.2, 1, 0.3)
        self._fx.splash(station.character.face, SKY, 10, 520)
        self._fx.play("false-call", station.plan.note)

    def update(self) -> None:
        self._bursts.update()
        for wave in list(self._waves):
            wave.age += 1
            if wave.age >= _DRAINED:
                self._waves.remove(wave)

    def warm(self, canvas: Canvas) -> None:
        if any(station.state.spill == "ready" for station in self._stations):
            self._warm_shout(canvas, SPILL)
            for frame in range(CREST_FRAMES):
                canvas.sprite(Crest(frame), (0, 0), *self._wave_size, tint=PINK)

    def warm_cheese(self, canvas: Canvas) -> None:
        self._warm_shout(canvas, CHEESED)
        warm_each(canvas, (CHEESE,), CHEESE_SIZE, spins=True)
        jar = self._stations[0].jars[0]
        jar.warm_stain(canvas, CHEESE_COLOUR)
        draw_sights(canvas, (0, 0), jar.plan.scale, CHEESE_COLOUR)
        self._bursts.warm(canvas, SPLAT)

    def warm_blunder(self, canvas: Canvas) -> None:
        self._warm_shout(canvas, BLUNDERER)
        self._stations[0].jars[0].warm_stain(canvas, SOOT)
        self._bursts.warm(canvas, BANG)

    def _draw_wave(self, canvas: Canvas, wave: _Wave, floor: float) -> None:
        """It rears up out of the floor. Its flood is no higher than the blenders' bases."""
        calm, way, (width, height) = self._fx.calm, wave.way, self._wave_size
        edge = BLEED.right if way > 0 else BLEED.left
        beyond = edge + way * width
        front = beyond if calm or way * (wave.front - beyond) > 0 else wave.front
        drained = 0 if calm else clamp((wave.age - _DRAINS) / (_DRAINED - _DRAINS))
        risen = 1 if calm else clamp(wave.age / _WAVE_RISES)
        stretch, depth, tail = width * _FLOOD[0], height * _FLOOD[1], front - way * width
        foot = floor + height * 0.7 * (1 - risen) + depth * drained
        lengths = math.ceil(way * (tail - wave.x) / stretch) if self._layout.counter else 0
        with canvas.clipped(FRect(min(wave.x, edge), 0, abs(edge - wave.x), floor)):
            # Each overlaps the next a little, or rounding would leave seams.
            for length in range(lengths):
                at = tail - way * stretch * (length + 0.5), foot - depth / 2
                canvas.sprite(Flood(), at, stretch + 4, depth, tint=wave.colour, flip=way < 0)
            if front != beyond:
                crest = Crest(wave.age // 4 % CREST_FRAMES)
                at = front - way * width / 2, foot - height / 2
                canvas.sprite(crest, at, width, height, tint=wave.colour, flip=way < 0)

    def draw(self, canvas: Canvas) -> None:
        """A wave passes behind the name plates, and behind whoever threw it."""
        for wave in self._waves:
            floor = self._stations[0].jars[0].plan.area.bottom + 6
            floor = max(canvas.visible.bottom, HEIGHT + 30) if self._layout.counter else floor
            self._draw_wave(canvas, wave, floor)
            if wave.thrower and wave.way > 0 and self._layout.counter:
                wave.thrower.character.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        calm = self._fx.calm
        for start, jar in self._targets:
            draw_sights(canvas, jar.centre, jar.scale, CHEESE_COLOUR)
            if calm:
                draw_lob(canvas, start, jar.mouth)
                canvas.sprite(CHEESE, start, _HELD_CHEESE)
        self._bursts.draw(canvas, calm=calm)
        for station in self._bursts.struck if self._layout.counter else ():
            station.character.draw(canvas, station.shake)  # Their face is the joke.
        if not calm:
            self._bursts.draw_missiles(canvas)
