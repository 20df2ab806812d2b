"""A glass blender: fruit tumbles in, lines up to be read, and whirls into a smoothie."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product

from msgspec import Struct
from pymunk import Body

from game.blend_off.rules.fruit import CAPACITY, FACES, FRUITS, Fruit, Mix, Recipe
from game.blend_off.rules.view import Blender
from game.blend_off.scene.orders.fruit_art import (
    JUICE,
    SMOOTHIES,
    art,
    in_order,
    smoothie_colour,
)
from game.blend_off.scene.station.pour import POUR
from game.blend_off.scene.tables.effects import BlendEffects, warm_each
from game.blend_off.scene.tables.layout import JAR_HEIGHT, JAR_WIDTH, JarPlan
from game.core.match import ticks
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, CHIP, GOLD, INK, PAPER, WHITE, Point, box, mix
from game.stage.motion.easing import between, clamp
from game.stage.motion.physics import Pen

INSIDE = ((28, 30), (172, 30), (152, 268), (48, 268))
_FRUIT_SIZE, _FRUIT_RADIUS = 76, 27
_FEW, _SIZE_OF_FEW = 4, 96
"""Up to this many fruit are larger, and stand one above another."""
_ZIGZAG = (90, 226), (125, 163), (75, 108), (127, 54)
_TUMBLE, _LINE_UP = ticks(0.36), ticks(0.12)
_ANGLE_STEP = 30
_FLIGHT = ticks(0.24)
_LEVELS, _SWIRLS = 4, 3
_SQUASHES = (0.1875,) * 4
_SHRINKING = (1.375, 1.375, 1.125, 1)
"""A fruit leaves the die as large as it was there."""
_RATTLE = (6, -6, 3, -3)
_SMOKE_EVERY, _SPIT_EVERY = 9, 10
_NUDGE, _JUMP = (6,) * 5, (-12, -12, -12, -22, -22, -22, -22, -10, -10, 5, 5, 5)
"""How far below its place a jar is, tick by tick. Each change repaints all of it."""
_LID_HOPS = (0, 12, 18, 6)
_SMOKES = ("#a9a4ae", "#d8d4db")
_TIP = (15, 15, 30, 30, *[45] * 18, 30, 30, 15, 15)
"""The angles of a jar that is knocked over and rights itself, tick by tick."""
_HEAVE = (30, 60, 84, *[100] * 14, 60, 60, 30, 30, 0, 0)
"""How high a cook lifts one, to throw out what it holds."""
_STAIN, _RUNS = ticks(3), 4
_STALE = "#e2dbe2"


class _Smoothie(Struct, frozen=True, cache_hash=True):
    level: int
    swirl: int

    def svg(self) -> str:
        top = 268 - 52 * self.level
        left = 48 - 20 * (268 - top) / 238
        right, dip, lean = 200 - left, 11 * self.level, 14 * (self.swirl - 1)
        streaks = "".join(
            f'<path d="M{100 - half} {y}Q100 {y + 22} {100 + half} {y - 8}" stroke="{colour}"/>'
            for n, y in enumerate(range(top + dip + 4 + 12 * self.swirl, 250, 18))
            for half, colour in [(24 + (250 - y) / 7, "#aa00aa" if n % 2 else "#ff88ff")]
        )
        return (
            f'<svg viewBox="0 0 200 280"><path fill="#ff00ff" d="M{left} {top}'
            f'Q{100 + lean} {top + 2 * dip} {right} {top}L152 268H48Z"/>'
            f'<g fill="none" stroke-width="7" stroke-linecap="round">{streaks}'
            f'<path stroke="#ff88ff" stroke-width="10" d="M{left + 4} {top + 2}'
            f'Q{100 + lean} {top + 2 * dip} {right - 4} {top + 2}"/></g></svg>'
        )


class _Stain(Struct, frozen=True, cache_hash=True):
    """A mess over the rim, running down the glass."""

    run: int

    def svg(self) -> str:
        drips = "".join(
            f"v{length}a11 11 0 0 1-22 0v{-length}a7 7 0 0 0-14 0"
            for reach in (4, 11, 3, 15)
            for length in [6 + reach * (self.run + 1)]
        )
        return (
            f'<svg viewBox="0 0 200 240"><path fill="#ff00ff" stroke="{INK}" '
            'stroke-width="5" stroke-linejoin="round" d="M18 26Q14 6 44 12Q66-4 96 10Q128-4 '
            f'150 12Q188 4 182 30Q182 46 176 52{drips}Q16 56 18 26Z"/>'
            '<path fill="#aa00aa" d="M58 26a8 6 0 1 0 1 0zM122 22a11 8 0 1 0 1 0z"/></svg>'
        )


class _Aura(Struct, frozen=True, cache_hash=True):
    """Round a jar that is ready to blend. It is dark inside light, to show against anything."""

    def svg(self) -> str:
        rings = "".join(
            f'<path d="M41 44H199L178 290H62Z" fill="{ink}" stroke="{ink}" stroke-width="{width}"/>'
            for ink, width in ((INK, 46), (GOLD, 38), (WHITE, 16))
        )
        return f'<svg viewBox="0 0 240 320"><g stroke-linejoin="round">{rings}</g></svg>'


def _seat(index: int, count: int) -> Point:
    """Two abreast from the bottom up, in the units of the art."""
    if count == _FEW:
        return _ZIGZAG[index]
    if count < _FEW:
        return 100, 224 - 80 * index
    row, alone = index // 2, index == count - 1 and count % 2
    return 100 + (0 if alone else (index % 2 * 2 - 1) * (28 + 3 * row)), 232 - 58 * row


def fruit_size(count: int, scale: float) -> int:
    return round((_SIZE_OF_FEW if count <= _FEW else _FRUIT_SIZE) * scale)


def _back(*, lit: bool) -> str:
    """An empty jar is clear, so that those with fruit stand out."""
    return "bar/jar-lit" if lit else "bar/jar-back"


@dataclass(slots=True)
class _Piece:
    fruit: Fruit
    place: Point
    """Where it lies, or where its flight began."""
    age: int = 0
    body: Body | None = None
    """None while it is still in the air."""
    squashed: int = 0
    angle: int = 0
    carried: bool = False
    """Whether something else draws its flight."""


class Jar:
    def __init__(self, plan: JarPlan, colour: str, blender: Blender, fx: BlendEffects) -> None:
        self.plan, self._colour, self._fx = plan, colour, fx
        self.blender = blender
        self.smoking = False
        self._dips: tuple[int, ...] = ()
        self.fruit_size = fruit_size(1, plan.scale)
        self._pen = Pen([plan.at(*corner) for corner in INSIDE], gravity=2600, bounce=0.3)
        self._pieces: list[_Piece] = []
        self._juice = colour
        self._whirl: tuple[int, int] | None = None
        """The tick of this jar's own clock on which a blend began, and how long it lasts."""
        self._unsettled = 0
        """The ticks until its fruit has tumbled and lined up."""
        self._lined_up: Recipe | None = ()
        """Its fruit, while all of that is at rest and so is one picture."""
        self._stain_colour = colour
        self._away = 0
        """The ticks until it is back on its base, after a pour."""
        self._doomed: list[_Piece] = []
        """Gone by the rules, but still shown until the blow that took them lands."""
        self._tipping = 0
        """Which way it leans, while it is knocked over or heaved."""
        self._heaving = False
        self._stained = self._clock = 0
        self._fill(blender.fruit)

    @property
    def fruit(self) -> Mix:
        return tuple(piece.fruit for piece in self._pieces)

    @property
    def awaiting(self) -> bool:
        """Whether any of its fruit is still in the air."""
        return self._lined_up is None and any(piece.body is None for piece in self._pieces)

    @property
    def expecting(self) -> bool:
        """Whether fruit from someone else is still on its way."""
        return any(piece.carried and piece.body is None for piece in self._pieces)

    @property
    def incoming(self) -> Point | None:
        """Where its newest fruit is, while that is in the air."""
        flying = self._lined_up is None and self._pieces and self._pieces[-1].body is None
        return self._place(self._pieces[-1]) if flying else None

    @property
    def bodies(self) -> list[Body]:
        return [piece.body for piece in self._pieces if piece.body]

    def _fill(self, fruit: Mix) -> None:
        """With no flight, for a table that is built in the middle of a match."""
        for kind in fruit:
            body = self._pen.add(self.plan.mouth, _FRUIT_RADIUS * self.plan.scale)
            self._pieces.append(_Piece(kind, self.plan.mouth, _FLIGHT, body))
        self._line_up(1)

    def catch(self, fruit: Fruit, start: Point, wait: int = 0) -> None:
        self._pieces.append(_Piece(fruit, start, -wait))
        self._lined_up = None

    def expect(self, fruit: Fruit, wait: int) -> None:
        """It drops in after `wait` ticks. Until then the caller draws it."""
        self._pieces.append(_Piece(fruit, self.plan.mouth, _FLIGHT - wait, carried=True))
        self._lined_up = None

    def empty(self) -> list[tuple[Fruit, Point]]:
        """Returns where each fruit was."""
        lost = [(piece.fruit, self._place(piece)) for piece in self._pieces]
        for body in self.bodies:
            self._pen.remove(body)
        self._pieces, self._whirl, self._lined_up, self._unsettled = [], None, (), 0
        return lost

    def doom(self) -> None:
        self._doomed += [replace(piece, place=self._place(piece)) for piece in self._pieces]
        self.empty()

    @property
    def doomed(self) -> Mix:
        return tuple(piece.fruit for piece in self._doomed)

    def strike(self) -> list[tuple[Fruit, Point]]:
        """Returns where each doomed fruit was."""
        doomed, self._doomed = self._doomed, []
        return [(piece.fruit, piece.place) for piece in doomed]

    def stain(self, colour: str) -> None:
        self._stained, self._stain_colour = _STAIN, colour

    def tip(self, way: int, *, heaving: bool = False) -> None:
        if not (self._away or self._whirl or self._fx.calm or self._pieces):
            self._away = len(_HEAVE if heaving else _TIP)
            self._tipping, self._heaving = way, heaving

    @property
    def grip(self) -> Point | None:
        """Where its cook holds it as it is heaved. They let go for the next fruit."""
        if not (self._heaving and self._away > 1) or self._pieces:
            return None
        (x, y), _ = self._tipped
        return x - self._tipping * 36, y + 40

    @property
    def _tipped(self) -> tuple[Point, int]:
        """Its middle and its angle."""
        lift = _HEAVE[-self._away] if self._heaving else 0
        angle = self._tipping * (lift // 33 * 15 if self._heaving else _TIP[-self._away])
        x, y = self.plan.centre
        return (x + angle * (0.3 if self._heaving else 0.8), y - lift - abs(angle) / 3), angle

    def whirl(self, fruit: Mix, length: int, age: int = 0) -> None:
        self._juice, self._whirl = smoothie_colour(fruit), (self._clock - age, length)
        self._lined_up = None

    def nudge(self) -> None:
        self._dips = self._dips or _NUDGE

    def jump(self) -> None:
        self._dips = _JUMP

    def lift(self) -> None:
        self._away, self._tipping, self._heaving = POUR, 0, False

    def _place(self, piece: _Piece) -> Point:
        if piece.body:
            return piece.place
        return between(piece.place, self.plan.mouth, clamp(piece.age / _FLIGHT), 20)

    @property
    def _blended(self) -> float:
        return clamp((self._clock - self._whirl[0]) / self._whirl[1]) if self._whirl else 0

    def update(self) -> None:
        self._clock += 1
        if self._away or self._stained:
            self._away, self._stained = max(0, self._away - 1), max(0, self._stained - 1)
        if self._dips:
            self._dips = self._dips[1:]
        if self._lined_up is None:
            self._move_fruit()
        if self._whirl and self._clock % _SPIT_EVERY == 0:
            self._fx.splash(self.plan.top, self._juice, 2, 620)
        if self.smoking and self._clock % _SMOKE_EVERY == 0:
            self._fx.particles.burst(
                "fx/puff", self.plan.mouth, 1, tints=_SMOKES, size=56, speed=110, spread=50,
                gravity=-80, life=0.6,
            )  # fmt: skip

    def _move_fruit(self) -> None:
        for piece in self._pieces:
            piece.age += 1
            piece.squashed = max(0, piece.squashed - 1)
            if piece.body is None and piece.age >= _FLIGHT and not self._away:
                self._drop(piece)
        if self._whirl:
            self._stir()
        if self._whirl or self._unsettled > _LINE_UP:
            self._tumble()
        elif self._unsettled:
            self._line_up(1 / self._unsettled)
        self._unsettled = max(0, self._unsettled - 1)

    def _line_up(self, share: float) -> None:
        """In the order that tickets use, by this share of the way that is left."""
        landed = [(piece, piece.body) for piece in self._pieces if piece.body]
        landed.sort(key=lambda each: FACES.index(each[0].fruit))
        for index, (piece, body) in enumerate(landed):
            piece.place = between(piece.place, self.plan.at(*_seat(index, len(landed))), share)
            body.position, body.velocity = piece.place, (0, 0)
            body.angle = body.angular_velocity = piece.angle = piece.squashed = 0
        if share == 1 and len(landed) == len(self._pieces):
            self._lined_up = in_order(self.fruit)

    def _tumble(self) -> None:
        for knock in self._pen.update():
            if knock.strength > 0.3 and not self._whirl:
                self._land(knock.body, knock.strength)
        for piece in self._pieces:
            if body := piece.body:
                x, y = body.position
                piece.place = round(x), round(y)
                piece.angle = round(math.degrees(body.angle) / _ANGLE_STEP) * _ANGLE_STEP

    def _drop(self, piece: _Piece) -> None:
        uniform = self._fx.chance.uniform
        radius = _FRUIT_RADIUS * self.plan.scale
        piece.body = self._pen.add(self.plan.mouth, radius, (uniform(-130, 130), 520))
        piece.body.angular_velocity = uniform(-4, 4)
        self._unsettled = _TUMBLE + _LINE_UP
        self._pen.stir()

    def _land(self, body: Body, strength: float) -> None:
        piece = next(piece for piece in self._pieces if piece.body is body)
        if not piece.squashed:
            piece.squashed = len(_SQUASHES)
            self._fx.play("plop", body.position, strength)
            if strength > 0.6:
                self._fx.splash(body.position, JUICE[piece.fruit], 2, 420)
                self.nudge()

    def _stir(self) -> None:
        middle = self.plan.at(100, 170)
        for body in self.bodies:
            out = body.position - middle
            body.velocity = out.perpendicular() * 15 - out * 3
            body.angular_velocity = 20
        self._pen.stir()

    def warm_fruit(self, canvas: Canvas) -> None:
        fruit, scale = [art(each) for each in FRUITS], self.plan.scale
        for picture, zoom in product(fruit, _SHRINKING):
            canvas.sprite(picture, (0, 0), round(self.fruit_size * zoom))
        for count in (1, CAPACITY):
            warm_each(canvas, fruit, fruit_size(count, scale), spins=True)
        swirls = [_Smoothie(level, 1) for level in range(1, _LEVELS)]
        swirls += [_Smoothie(_LEVELS, swirl) for swirl in range(_SWIRLS)]
        warm_each(canvas, swirls, JAR_WIDTH * scale, SMOOTHIES)

    def warm_stain(self, canvas: Canvas, colour: str) -> None:
        stains = [_Stain(run) for run in range(_RUNS)]
        warm_each(canvas, stains, JAR_WIDTH * self.plan.scale, (colour,))

    def warm(self, canvas: Canvas) -> None:
        for fruit in ((), FRUITS[:1]):
            paint_jar(canvas, fruit, self.plan.scale, self.plan.flip)
        canvas.later(_warm_tipping, self.plan.scale, self.plan.flip)
        canvas.sprite(_Aura(), (0, 0), 240 * self.plan.scale)
        canvas.sprite("bar/lid", self.plan.top, JAR_WIDTH * self.plan.scale, tint=self._colour)

    def draw(self, canvas: Canvas, shake: float) -> None:
        if not self._away:
            self._draw_glass(canvas, shake)
        elif self._tipping:
            self._draw_tipped(canvas)
        if self._stained:
            age, width = _STAIN - self._stained, JAR_WIDTH * self.plan.scale
            drips = _Stain(_RUNS - 1 if self._fx.calm else min(_RUNS - 1, age // 10))
            fade = min(1, (self._stained // 8 + 1) / 4)
            canvas.sprite(drips, self.plan.at(100, 120), width, tint=self._stain_colour, alpha=fade)
        if self.smoking or self.blender.stale or self.blender.match is not None:
            self._draw_badge(canvas)

    def _draw_tipped(self, canvas: Canvas) -> None:
        at, angle = self._tipped
        canvas.cached(paint_jar, (), self.plan.scale, self.plan.flip, at=at, angle=angle)

    def _draw_glass(self, canvas: Canvas, shake: float) -> None:
        plan = self.plan
        if self._whirl and not self._fx.calm:
            shake += _RATTLE[self._clock // 2 % len(_RATTLE)]
        dip = self._dips[0] if self._dips and not self._fx.calm else 0
        centre = plan.centre[0] + shake, plan.centre[1] + dip
        if self.blender.match is not None and not (self._whirl or self.awaiting):
            canvas.sprite(_Aura(), centre, 240 * plan.scale)
        if self._lined_up is not None and not self._doomed:
            canvas.cached(paint_jar, self._lined_up, plan.scale, plan.flip, at=centre)
            return
        width, blended = JAR_WIDTH * plan.scale, self._blended
        canvas.sprite(
            _back(lit=bool(self._doomed) or any(p.body for p in self._pieces)),
            centre,
            width,
            flip=plan.flip,
        )
        level = math.ceil(_LEVELS * min(1, 1.6 * blended))
        if level:
            swirl = self._clock // 3 % _SWIRLS if level == _LEVELS and not self._fx.calm else 1
            canvas.sprite(_Smoothie(level, swirl), centre, width, tint=self._juice)
        left = math.ceil(4 * clamp(1.5 - 1.7 * blended)) / 4
        ghost = 0.5 if self._pieces else 1
        for piece in self._doomed:
            size = fruit_size(len(self._doomed), plan.scale)
            canvas.sprite(art(piece.fruit), piece.place, size, angle=piece.angle, alpha=ghost)
        size = fruit_size(len(self._pieces), plan.scale)
        for piece in self._pieces:
            if piece.body:
                canvas.sprite(
                    art(piece.fruit),
                    piece.place,
                    size,
                    angle=piece.angle if left == 1 else 0,
                    zoom=left,
                    squash=_SQUASHES[piece.squashed - 1] if piece.squashed else 0,
                )
        canvas.sprite("bar/jar-front", centre, width, flip=plan.flip)
        if self._whirl:
            drop = 40 * (1 - clamp(blended * 8))
            drop += 0 if self._fx.calm else _LID_HOPS[self._clock // 2 % len(_LID_HOPS)]
            lid = centre[0], centre[1] - (JAR_HEIGHT / 2 + 4) * plan.scale - drop
            canvas.sprite("bar/lid", lid, width, tint=self._colour)

    def draw_flying(self, canvas: Canvas) -> None:
        for piece in self._pieces if self._lined_up is None else ():
            if piece.body is None and not piece.carried:
                zoom = _SHRINKING[min(max(0, piece.age) // 4, len(_SHRINKING) - 1)]
                canvas.sprite(art(piece.fruit), self._place(piece), round(self.fruit_size * zoom))

    def _draw_badge(self, canvas: Canvas) -> None:
        """On the rim, where it hides no fruit."""
        if self._whirl or self._away or self.awaiting:
            return
        fill, badge = (_STALE, "icons/zzz") if self.blender.stale else (WHITE, "icons/check")
        if self.smoking:
            fill, badge = mix(ALERT, PAPER, 0.55), "icons/warning"
        at = self.plan.at(26 if self.plan.flip else 174, 12)
        canvas.cached(_paint_badge, badge, fill, round(60 * self.plan.scale), at=at)


def _warm_tipping(canvas: Canvas, scale: float, flip: bool) -> Iterator[None]:
    for angle in set(_TIP):
        canvas.cached(paint_jar, (), scale, flip, angle=-angle if flip else angle)
        yield


def _paint_badge(canvas: Canvas, badge: str, fill: str, size: int) -> None:
    canvas.panel(box((0, 0), size, size), fill, radius=size / 2, style=CHIP)
    canvas.sprite(badge, (0, 0), size * 0.76)


def paint_base(canvas: Canvas, at: Point, scale: float, colour: str) -> None:
    width = JAR_WIDTH * scale
    canvas.sprite("fx/shadow", (at[0], at[1] + 37 * scale), width * 1.15, width * 0.2)
    canvas.sprite("bar/base", at, width, tint=colour)


Bases = tuple[tuple[Point, float], ...]


def bases_of(jars: Iterable[JarPlan]) -> Bases:
    return tuple((jar.base, jar.scale) for jar in jars)


def paint_bases(canvas: Canvas, bases: Bases, colour: str) -> None:
    for at, scale in bases:
        paint_base(canvas, at, scale, colour)


def paint_jar(canvas: Canvas, fruit: Recipe, scale: float, flip: bool) -> None:
    for side in (_back(lit=bool(fruit)), "bar/jar-front"):
        canvas.sprite(side, (0, 0), JAR_WIDTH * scale, flip=flip)
    for index, kind in enumerate(fruit):
        x, y = _seat(index, len(fruit))
        at = (x - JAR_WIDTH / 2) * scale, (y - JAR_HEIGHT / 2) * scale
        canvas.sprite(art(kind), at, fruit_size(len(fruit), scale))
