"""The ways to lose a blender's fruit. The rules take it at once; here the blow is seen first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from game.blend_off.rules import events as ev
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.view import Blunder
from game.blend_off.scene.orders.fruit_art import CHEESE, CHEESE_COLOUR, JUICE
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.layout import JAR_WIDTH
from game.blend_off.scene.tables.part import TablePart
from game.blend_off.scene.tables.shouts import BLUNDERER, SPILL, Shouts
from game.core.match import Event
from game.core.text import tr
from game.stage.cast.acts import Act
from game.stage.cast.head import Mess
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import AMBER, INK, PINK, SKY, WIDTH, Point
from game.stage.motion.easing import TICK, between

ReturnFruit = Callable[[int, Fruit, Point, float], None]
"""Sends a seat's fruit from a point back to its crate, over some seconds."""

WIND_UP = 0.13
_CHEESE_FLIGHT, _CHEESE_SIZE = 0.45, 104
_WAVE_SPEED, _WAVE_WIDTH = 2100, 460
_CRESTS = ((0.75, 0.62), (0, 1))
"""How far each runs behind the first, and its size, both in widths of the first."""
_SOOT = "#b5b0ba"


@dataclass(frozen=True)
class _Crest:
    """A breaking wave, going right."""

    def svg(self) -> str:
        return (
            f'<svg viewBox="0 0 380 260"><g stroke="{INK}" stroke-width="7" '
            'stroke-linejoin="round" stroke-linecap="round">'
            '<path fill="#ff00ff" d="M6 250Q90 232 140 140Q190 22 286 26Q362 34 360 104Q330 76 '
            '300 100Q268 134 296 190Q320 236 374 250Z"/>'
            '<path stroke="none" fill="#aa00aa" d="M120 246Q200 220 226 150Q250 84 312 86Q262 '
            '128 290 192Q310 230 350 246Z"/>'
            '<path fill="none" stroke="#ff88ff" stroke-width="10" d="M96 222Q140 190 166 136'
            'M160 222Q190 196 204 160"/>'
            '<path fill="#ffffff" d="M168 86Q160 52 196 48Q204 14 244 22Q276-2 306 20Q348 14 352 '
            "52Q382 70 368 104Q356 128 338 108Q330 84 308 88Q290 62 268 80Q244 60 226 86Q204 76 "
            '194 98Q174 106 168 86Z"/></g></svg>'
        )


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
        self._targets: list[Point] = []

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
                self._shouts.shout(
                    SPILL, (thrower.plan.area.centerx, thrower.jars[0].plan.row.centery - 10)
                )
                rivals = [station for station in stations if station is not thrower]
                self._flood(thrower.plan.feet[0], rivals, PINK, "spill")
            case ev.Rinsed():
                self._flood(-_WAVE_WIDTH / 2, stations, SKY, "rinse")
            case ev.BlendFailed(seat, side):
                stations[seat].character.act(Act.SLAM, stations[seat].jars[side].plan.centre)
                stations[seat].note(tr("Wrong blend!"))
                fx.after(WIND_UP, partial(self._blow_up, seat, side, "faulty"))
            case ev.Caught(caller, blunders):
                self._catch(caller, blunders)
            case ev.FalseCall(seat):
                stations[seat].character.act(Act.POINT)
                fx.after(WIND_UP, partial(self._freeze, stations[seat]))

    def _throw_out(self, seat: int, side: int) -> list[Fruit]:
        lost = self._stations[seat].jars[side].strike()
        for index, (fruit, place) in enumerate(lost):
            self._return_fruit(seat, fruit, place, 0.4 + 0.04 * index)
        return [fruit for fruit, _ in lost]

    def _dump(self, station: StationDisplay, side: int) -> None:
        jar = station.jars[side]
        station.character.act(Act.FLING, jar.plan.centre)
        station.rumble(0.3, 0, 0.1)
        self._fx.play("dump", jar.plan.centre)

    def _throw_cheese(self, thrower: StationDisplay, victim: int, side: int) -> None:
        mouth, start = self._stations[victim].jars[side].plan.mouth, thrower.character.face
        thrower.character.act(Act.FLING, mouth)
        self._targets.append(mouth)
        self._fx.play("cheese", start)
        self._fx.fly(CHEESE, _CHEESE_SIZE, thrower.fruit_source or start, start, WIND_UP, arc=0)
        self._fx.fly(
            CHEESE, _CHEESE_SIZE, start, mouth, _CHEESE_FLIGHT, wait=WIND_UP, arc=400, spin=360,
            swell=0.6, arrive=partial(self._splat, victim, side),
        )  # fmt: skip

    def _splat(self, victim: int, side: int) -> None:
        station, fx = self._stations[victim], self._fx
        jar = station.jars[side]
        self._targets.remove(jar.plan.mouth)
        self._throw_out(victim, side)
        jar.stain()
        station.jolt(Mess.CHEESE)
        station.note(tr("Cheesed!"))
        self._burst(jar.plan.mouth, "fx/splat", CHEESE_COLOUR)
        fx.splash(jar.plan.mouth, CHEESE_COLOUR, 14, 800)
        fx.play("splat", jar.plan.mouth)
        fx.say("cheese")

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
                fx.after(seconds, partial(self._tip, victim, side, 1 if gap > 0 else -1, colour))

    def _tip(self, victim: StationDisplay, side: int, way: int, colour: str) -> None:
        jar = victim.jars[side]
        for fruit in self._throw_out(victim.index, side):
            self._fx.splash(jar.plan.mouth, JUICE[fruit], 2, 700)
        jar.tip(way)
        self._fx.splash(jar.plan.centre, colour, 5, 700)
        victim.jolt(Mess.JUICE)

    def _catch(self, caller: int | None, blunders: Sequence[Blunder]) -> None:
        if caller is not None:
            station = self._stations[caller]
            station.character.act(Act.POINT, self._stations[blunders[0].seat].plan.feet)
            station.note(tr("Good call!"))
            self._fx.play("call", station.plan.note)
        for blunder in blunders:
            victim = self._stations[blunder.seat]
            self._shouts.shout(
                BLUNDERER, (victim.plan.area.centerx, victim.jars[0].plan.row.centery - 10)
            )
            self._fx.after(
                2 * WIND_UP, partial(self._blow_up, blunder.seat, blunder.side, "caught")
            )

    def _blow_up(self, seat: int, side: int, cue: str) -> None:
        station, fx = self._stations[seat], self._fx
        jar = station.jars[side].plan
        for each in range(len(station.jars)):
            self._throw_out(seat, each)
        station.jolt(Mess.SOOT)
        self._burst(jar.mouth, "fx/burst", AMBER)
        fx.puff(jar.mouth, _SOOT, 5, 620)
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
        for wave in list(self._waves):
            wave.age += 1
            wave.x += wave.way * _WAVE_SPEED * TICK
            if abs(wave.x - WIDTH / 2) > WIDTH / 2 + _WAVE_WIDTH:
                self._waves.remove(wave)

    def warm(self, canvas: Canvas) -> None:
        if any(station.state.spill == "ready" for station in self._stations):
            for (_, size), flip in product(_CRESTS, (False, True)):
                canvas.sprite(_Crest(), (0, 0), _WAVE_WIDTH * size, tint=PINK, flip=flip)
        canvas.sprite(CHEESE, (0, 0), _CHEESE_SIZE)
        canvas.sprite("fx/splat", (0, 0), 260, tint=CHEESE_COLOUR)
        canvas.sprite("fx/burst", (0, 0), 260, tint=AMBER)

    def draw_over(self, canvas: Canvas) -> None:
        for mouth in self._targets:
            canvas.sprite("fx/ring", mouth, 130, tint=CHEESE_COLOUR)
        level = self._stations[0].jars[0].plan.base[1] - 120
        for wave in () if self._fx.calm else self._waves:
            run = wave.age * _WAVE_SPEED * TICK / _WAVE_WIDTH
            for behind, size in _CRESTS:
                if run >= behind:
                    at = wave.x - wave.way * behind * _WAVE_WIDTH, level + 157 * (1 - size)
                    canvas.sprite(
                        _Crest(), at, _WAVE_WIDTH * size, tint=wave.colour, flip=wave.way < 0
                    )
