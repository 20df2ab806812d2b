"""The ways to lose a blender's fruit. The rules take it at once; here the blow is seen first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from game.blend_off.rules import events as ev
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.view import Blunder
from game.blend_off.scene.dice.wheel_art import draw_sights
from game.blend_off.scene.orders.fruit_art import CHEESE, CHEESE_COLOUR, JUICE
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.layout import JAR_WIDTH, JarPlan
from game.blend_off.scene.tables.mishap_art import (
    BANG_FRAMES,
    CREST_FRAMES,
    SOOT,
    Bang,
    Crest,
    Puddle,
)
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.shouts import BLUNDERER, CHEESED, SPILL, Shout, Shouts
from game.core.match import Event, ticks
from game.core.text import Words, tr
from game.stage.cast.acts import Act
from game.stage.cast.head import Mess
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import PINK, SKY, WIDTH, Point
from game.stage.motion.easing import TICK, between

ReturnFruit = Callable[[int, Fruit, Point, float], None]
"""Sends a seat's fruit from a point back to its crate, over some seconds."""

WIND_UP = 0.13
_CHEESE_FLIGHT, _CHEESE_SIZE = 0.45, 104
_WAVE_SPEED, _WAVE_WIDTH = 2100, 460
_BANG, _BANG_TICKS = 270, 4
_PUDDLE, _DRYING = 420, ticks(2.5)
_SMOKE = "#b5b0ba"


@dataclass
class _Wave:
    x: float
    way: int
    colour: str
    age: int = 0


class Mishaps(TablePart):
    def __init__(
        self,
        stations: Sequence[StationDisplay],
        return_fruit: ReturnFruit,
        shouts: Shouts,
        fx: BlendEffects,
    ) -> None:
        self._stations, self._return_fruit, self._shouts, self._fx = (
            stations,
            return_fruit,
            shouts,
            fx,
        )
        self._waves: list[_Wave] = []
        self._targets: list[JarPlan] = []
        self._bangs: dict[Point, int] = {}
        """The tick on which each began, as for the puddles."""
        self._puddles: dict[int, tuple[str, int]] = {}
        self._clock = 0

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
                fx.after(WIND_UP, partial(self._shout, SPILL, thrower))
                rivals = [station for station in stations if station is not thrower]
                self._flood(thrower.plan.feet[0], rivals, PINK, "spill")
            case ev.Rinsed():
                self._flood(-_WAVE_WIDTH / 2, stations, SKY, "rinse")
            case ev.BlendFailed(seat, side):
                stations[seat].character.act(Act.SLAM, stations[seat].jars[side].plan.button)
                fx.after(WIND_UP, partial(self._note, stations[seat], tr("Wrong blend!")))
                fx.after(WIND_UP, partial(self._blow_up, seat, side, "faulty"))
            case ev.Caught(caller, blunders):
                self._catch(caller, blunders)
            case ev.FalseCall(seat):
                stations[seat].character.act(Act.POINT, (WIDTH / 2, 0))
                fx.after(WIND_UP, partial(self._freeze, stations[seat]))

    def _shout(self, shout: Shout, station: StationDisplay) -> None:
        """Across its feet, below its face and its fruit."""
        station.lettered_for = ticks(shout.seconds)
        self._shouts.shout(shout, (station.plan.area.centerx, station.jars[0].plan.base[1]))

    def _note(self, station: StationDisplay, words: Words) -> None:
        station.note(words)

    def _turn_heads(self, at: Point) -> None:
        for station in self._stations:
            station.character.watch(at)

    def _throw_out(self, seat: int, side: int) -> list[Fruit]:
        lost = self._stations[seat].jars[side].strike()
        for index, (fruit, place) in enumerate(lost):
            self._return_fruit(seat, fruit, place, 0.4 + 0.04 * index)
        return [fruit for fruit, _ in lost]

    def _dump(self, station: StationDisplay, side: int) -> None:
        jar = station.jars[side]
        station.character.act(Act.FLING, jar.plan.centre)
        jar.tip(1 if jar.plan.centre[0] < station.plan.area.centerx else -1)
        station.rumble(0.3, 0, 0.1)
        self._fx.play("dump", jar.plan.centre)

    def _throw_cheese(self, thrower: StationDisplay, victim: int, side: int) -> None:
        mouth, start = self._stations[victim].jars[side].plan.mouth, thrower.character.face
        thrower.character.act(Act.FLING, mouth)
        self._targets.append(self._stations[victim].jars[side].plan)
        self._turn_heads(mouth)
        self._stations[victim].character.dread(start, WIND_UP + _CHEESE_FLIGHT)
        self._fx.play("cheese", start)
        self._fx.fly(CHEESE, _CHEESE_SIZE, thrower.fruit_source or start, start, WIND_UP, arc=0)
        self._fx.fly(
            CHEESE, _CHEESE_SIZE, start, mouth, _CHEESE_FLIGHT, wait=WIND_UP, arc=400, spin=360,
            swell=0.6, arrive=partial(self._splat, thrower, victim, side),
        )  # fmt: skip

    def _splat(self, thrower: StationDisplay, victim: int, side: int) -> None:
        station, fx = self._stations[victim], self._fx
        jar = station.jars[side]
        self._targets.pop(0)
        thrower.character.act(Act.GLOAT, jar.plan.mouth)
        self._throw_out(victim, side)
        jar.stain(CHEESE_COLOUR)
        station.jolt(Mess.CHEESE)
        self._shout(CHEESED, station)
        self._burst(jar.plan.mouth, "fx/splat", CHEESE_COLOUR)
        fx.splash(jar.plan.mouth, CHEESE_COLOUR, 14, 800)
        fx.play("splat", jar.plan.mouth)

    def _burst(self, at: Point, art: str, colour: str) -> None:
        if not self._fx.calm:
            self._fx.particles.burst(
                art, at, 1, tints=(colour,), size=260, speed=0, gravity=0, life=0.35
            )

    def _flood(
        self, start: float, victims: Sequence[StationDisplay], colour: str, cue: str
    ) -> None:
        fx = self._fx
        fx.play(cue, (start, 0))
        for way in sorted({1 if victim.plan.feet[0] > start else -1 for victim in victims}):
            fx.after(WIND_UP, partial(self._waves.append, _Wave(start, way, colour)))
        fx.after(WIND_UP, partial(fx.play, "wave", (start, 0)))
        for victim in victims:
            for side, jar in enumerate(victim.jars):
                gap = jar.plan.centre[0] - start
                seconds = WIND_UP + max(0, abs(gap) - _WAVE_WIDTH / 3) / _WAVE_SPEED
                victim.character.dread((start, 0), seconds)
                fx.after(seconds, partial(self._tip, victim, side, 1 if gap > 0 else -1, colour))

    def _tip(self, victim: StationDisplay, side: int, way: int, colour: str) -> None:
        jar = victim.jars[side]
        for fruit in self._throw_out(victim.index, side):
            self._fx.splash(jar.plan.mouth, JUICE[fruit], 2, 700)
        jar.tip(way)
        self._fx.splash(jar.plan.centre, colour, 5, 700)
        self._puddles[victim.index] = colour, self._clock
        victim.jolt(Mess.JUICE)

    def _catch(self, caller: int | None, blunders: Sequence[Blunder]) -> None:
        if caller is not None:
            station = self._stations[caller]
            station.character.act(Act.POINT, self._stations[blunders[0].seat].plan.feet)
            self._fx.after(2 * WIND_UP, partial(self._note, station, tr("Good call!")))
            self._fx.play("call", station.plan.note)
        for blunder in blunders:
            victim = self._stations[blunder.seat]
            self._turn_heads(victim.plan.feet)
            victim.character.dread(victim.jars[blunder.side].plan.centre, 2 * WIND_UP)
            self._fx.after(
                2 * WIND_UP, partial(self._blow_up, blunder.seat, blunder.side, "caught")
            )
            self._fx.after(3 * WIND_UP, partial(self._shout, BLUNDERER, victim))

    def _blow_up(self, seat: int, side: int, cue: str) -> None:
        station, fx = self._stations[seat], self._fx
        jar = station.jars[side].plan
        for each in range(len(station.jars)):
            self._throw_out(seat, each)
        station.jolt(Mess.SOOT)
        station.jars[side].stain(SOOT)
        x, y = jar.centre
        self._bangs[min(max(x, _BANG / 2), WIDTH - _BANG / 2), y] = self._clock
        fx.puff(jar.mouth, _SMOKE, 3, 420)
        landing = between(jar.base, station.plan.feet, 0.6)
        fx.fly(
            "bar/lid",
            JAR_WIDTH * jar.scale,
            jar.top,
            landing,
            0.7,
            arc=360,
            spin=720,
            tint=station.colour,
        )
        fx.play("lid-off", jar.mouth)
        fx.play(cue, jar.mouth)

    def _freeze(self, station: StationDisplay) -> None:
        if station.state.frozen:
            station.character.freeze()
        station.rumble(0.2, 1, 0.3)
        self._fx.splash(station.character.face, SKY, 10, 520)
        self._fx.play("false-call", station.plan.note)

    def update(self) -> None:
        self._clock = now = self._clock + 1
        if self._bangs or self._puddles:
            over = now - BANG_FRAMES * _BANG_TICKS
            self._bangs = {at: since for at, since in self._bangs.items() if since > over}
            self._puddles = {n: wet for n, wet in self._puddles.items() if now - wet[1] < _DRYING}
        for wave in list(self._waves):
            wave.age += 1
            wave.x += wave.way * _WAVE_SPEED * TICK
            if abs(wave.x - WIDTH / 2) > WIDTH / 2 + _WAVE_WIDTH:
                self._waves.remove(wave)

    def warm(self, canvas: Canvas) -> None:
        if any(station.state.spill == "ready" for station in self._stations):
            for frame, flip in product(range(CREST_FRAMES), (False, True)):
                canvas.sprite(Crest(frame), (0, 0), _WAVE_WIDTH, tint=PINK, flip=flip)
        canvas.sprite(CHEESE, (0, 0), _CHEESE_SIZE)

    def draw_floor(self, canvas: Canvas) -> None:
        for seat, (colour, since) in self._puddles.items():
            left, station = since + _DRYING - self._clock, self._stations[seat]
            at = station.plan.area.centerx, station.jars[0].plan.area.bottom - 22
            canvas.sprite(Puddle(), at, _PUDDLE, tint=colour, alpha=left // 6 / 6)

    def draw_over(self, canvas: Canvas) -> None:
        calm = self._fx.calm
        for jar in self._targets:
            draw_sights(canvas, jar.centre, jar.scale, CHEESE_COLOUR)
        for at, since in self._bangs.items():
            frame = BANG_FRAMES - 1 if calm else (self._clock - since) // _BANG_TICKS
            canvas.sprite(Bang(frame), at, _BANG)
        for wave in () if calm else self._waves:
            at = wave.x, self._stations[0].jars[0].plan.base[1] - 120
            crest = Crest(wave.age // 4 % CREST_FRAMES)
            canvas.sprite(crest, at, _WAVE_WIDTH, tint=wave.colour, flip=wave.way < 0)
