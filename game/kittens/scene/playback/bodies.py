"""Every kitten on the table as a body: tossed, piled up, scrambling and pulling faces."""

import math
import random
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

import pymunk

from game.core.match import ticks
from game.core.setup import Colour
from game.kittens.rules.cards import Kitten, Zone
from game.kittens.rules.table import by_zone
from game.kittens.scene.art.kitten import KittenMood, draw_kitten
from game.kittens.scene.layout import (
    BOARD_LIFT,
    BOARD_TILT,
    CLOSE_UP,
    MIDDLES,
    PENS,
    WORKTOP,
    ZONE_AREAS,
)
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import Point, pan
from game.stage.motion.easing import between, clamp
from game.stage.motion.physics import Pen
from game.stage.scene import Stage

RADII = ((4, 73), (9, 62), (14, 51), (22, 42), (35, 33), (48, 28), (64, 24))
"""Kittens shrink to share a zone: up to this many, each has this radius."""
TOSS_TICKS = 30

_WIDTH_IN_RADII = 2.62
CROWD_WIDTH = round(RADII[1][1] * _WIDTH_IN_RADII)
_LIFT_IN_RADII = 0.2
_HOME_RADIUS = _SMALL_RADIUS = 42
_WRIGGLE_TICKS, _CHEER_TICKS, _CUDDLE_TICKS, _LEAP_TICKS = 7, 80, 42, 14
_GRAVITY = 2600
_FRICTION = 0.2
"""Any more, and they stand on each other's heads in towers."""
_TILT = 15
_SOMERSAULT_STEP = 60
_SQUASH = 0.125
_SQUASH_TICKS = 7
_BLINK_EVERY, _BLINK_TICKS = 260, 14
_SCRAMBLE_EVERY, _PANIC_EVERY = 220, 14
_WHIRL_PHASES = 0, 3.1, 1.6, 4.7
"""One for each kitten that is seen in the whirl, so that they never line up."""
_WHIRLING_RADIUS, _WHIRL_SPEED = 88, 0.3
_PRESSING = 2
"""How many press against the glass at once. More paws than theirs hide whose kittens are whose."""
_LANES = {colour: (index - 1.5) / 1.5 for index, colour in enumerate(Colour)}
"""Each colour lands in its own part of a zone, from -1 at the left to 1."""
# A new pose has to be rasterised, so a crowd takes turns at changing.
_LOOKS_A_TICK, _SMALL_CHANGES_A_TICK = 12, 6
_IDLE_LOOKS_A_TICK = 4
_MOODS = {
    Zone.BLENDER: KittenMood.WORRIED,
    Zone.COUNTER: KittenMood.CALM,
    Zone.BOX: KittenMood.SMUG,
}


class Depth(IntEnum):
    """The kittens are drawn in three goes, between the furniture."""

    OUTSIDE = auto()
    IN_JAR = auto()
    IN_AIR = auto()


_DEPTHS = tuple(Depth)


class KittenPose(NamedTuple):
    radius: int
    mood: KittenMood
    angle: int = 0
    squash: float = 0


class FlightLeg(NamedTuple):
    """Part of a flight. With no end, a wait."""

    end: Point | None
    ticks: int
    arc: float = 0


@dataclass(eq=False)
class KittenBody:
    kitten: Kitten
    zone: Zone | None
    """None once it has been scored and is on its way out."""
    at: Point
    pose: KittenPose
    quirk: int
    body: pymunk.Body | None = None
    route: deque[FlightLeg] = field(default_factory=deque)
    start: Point = (0, 0)
    flown: int = 0
    squashed_until: int = 0
    hopping_until: int = 0
    mood: KittenMood | None = None
    """Overrides the mood of its zone."""
    last_landed: Zone | None = None

    @property
    def width(self) -> int:
        return round(self.pose.radius * _WIDTH_IN_RADII)


def radius_for(zone: Zone, count: int) -> int:
    """Three always fit abreast, or they would stand in a tower."""
    radius = next(radius for most, radius in RADII if count <= most)
    *_, (right, _), (left, _) = PENS[zone]
    return min(radius, int(right - left) // 6 - 2) if count > 2 else radius


class KittenBodies:
    def __init__(self, stage: Stage, zones: Mapping[Zone, Sequence[Kitten]]) -> None:
        self._stage = stage
        self._chance = random.Random(0)
        self._pens = {zone: Pen(PENS[zone], gravity=_GRAVITY, bounce=0.3) for zone in Zone}
        self.cats: dict[Kitten, KittenBody] = {}
        self._owners: dict[pymunk.Body, KittenBody] = {}
        self._radii = {zone: radius_for(zone, len(zones[zone])) for zone in Zone}
        self._age = self._next_look = 0
        self._whirling: list[KittenBody] = []
        self._in_sight: list[KittenBody] = []
        self.alarmed = False
        """Whether the blender or the Dog has them in a fright."""
        self.carried: KittenBody | None = None
        """The one that dangles from the mouse."""
        self.tipped = 0.0
        """How far the Counter is. Those who wait to be thrown from it ride up with it."""
        self._landed: dict[Zone, tuple[Kitten, ...]] | None = None
        self._cheer_until = 0
        self._pressing: list[KittenBody] = []
        for zone, kittens in zones.items():
            grouped = sorted(kittens, key=lambda kitten: _LANES[kitten.colour])
            for kitten, at in zip(grouped, sorted(_stacked(zone, len(kittens))), strict=True):
                self._land(self._add(kitten, zone, at), (0, 0))
        self._count()

    @property
    def zones(self) -> dict[Zone, tuple[Kitten, ...]]:
        return by_zone({cat.kitten: cat.zone for cat in self.cats.values() if cat.zone})

    @property
    def landed(self) -> dict[Zone, tuple[Kitten, ...]]:
        """As `zones`, but one in the air counts where it came from."""
        if self._landed is None:
            cats = (cat for cat in self.cats.values() if cat.zone)
            self._landed = by_zone({cat.kitten: cat.last_landed for cat in cats if cat.last_landed})
        return self._landed

    @property
    def all_landed(self) -> bool:
        return len(self._owners) == len(self.cats)

    def kitten_at(self, point: Point) -> Kitten | None:
        placed = (cat for cat in self.cats.values() if cat.zone)
        cat = min(placed, key=lambda cat: math.dist(cat.at, point), default=None)
        return cat.kitten if cat and math.dist(cat.at, point) < cat.pose.radius * 1.3 else None

    def toss(self, kitten: Kitten, zone: Zone, origin: Point = (0, 0), delay: int = 0) -> None:
        """To a zone from wherever it is, or from `origin` if it is new to the table."""
        cat = self.cats.get(kitten) or self._add(kitten, zone, origin)
        cat.zone = zone
        self._count()
        (left, top), (right, _), *_ = PENS[zone]
        lane = 0.8 * _LANES[kitten.colour] + self._chance.uniform(-0.2, 0.2)
        end = MIDDLES[zone][0] + lane * (right - left) * 0.34, top + self._radii[zone]
        flight = FlightLeg(end, TOSS_TICKS, 110 + max(0, cat.at[1] - end[1]) * 0.4)
        self._fly(cat, FlightLeg(None, delay), flight)

    def carry(self, kitten: Kitten, at: Point) -> None:
        """Pick one up from its zone or, if it is new to the table, out of its card."""
        if (cat := self.cats.get(kitten)) is None:
            cat = self._add(kitten, Zone.COUNTER, at)
            cat.zone = None
        self._fly(cat)
        self.carried = cat

    def let_go(self) -> None:
        """The carried kitten scrambles back to where the rules have it."""
        cat, self.carried = self.carried, None
        if cat and cat.zone:
            self.toss(cat.kitten, cat.zone)
        elif cat:
            del self.cats[cat.kitten]

    def cheer(self) -> None:
        self._cheer_until = self._age + _CHEER_TICKS
        for cat in () if self._stage.settings.reduced_motion else self._owners.values():
            self._hop(cat, 560)

    def send_home(self, kitten: Kitten, home: Point, delay: int) -> None:
        cat = self._retire(kitten, KittenMood.CHEERING)
        flight, cuddle = FlightLeg(home, TOSS_TICKS + 6, 90), FlightLeg(None, _CUDDLE_TICKS)
        if self._stage.settings.reduced_motion:
            cat.at, cat.pose = home, KittenPose(_HOME_RADIUS, KittenMood.CHEERING)
            self._fly(cat, FlightLeg(None, delay + flight.ticks), cuddle)
        else:
            away = FlightLeg((home[0] + 90, -2 * _HOME_RADIUS), _LEAP_TICKS, 40)
            self._fly(cat, FlightLeg(None, delay), flight, cuddle, away)

    def whirl(self, kittens: Sequence[Kitten]) -> None:
        """Only a few are seen in it, and those large, since a crowd would be a blur.

        Under reduced motion they all turn dizzy where they sit.
        """
        self._whirling = [self._retire(kitten, KittenMood.DIZZY) for kitten in kittens]
        for cat in self._whirling:
            self._fly(cat)
        if self._stage.settings.reduced_motion:
            self._in_sight = sorted(self._whirling, key=lambda cat: -cat.at[1])
            return
        by_colour = sorted(self._whirling, key=lambda cat: _LANES[cat.kitten.colour])
        seen = min(len(kittens), len(_WHIRL_PHASES))
        self._in_sight = [by_colour[index * len(kittens) // seen] for index in range(seen)]
        self.spin()

    def end_whirl(self, *, gentle: bool) -> None:
        """They vanish or, gently, flop out onto the worktop and totter away."""
        count = len(self._whirling)
        for index, cat in enumerate(self._whirling):
            if gentle:
                x = MIDDLES[Zone.BLENDER][0] + (index - (count - 1) / 2) * min(120, 540 / count)
                y = WORKTOP - cat.pose.radius / 2
                legs = [
                    FlightLeg((x, y), 34, 380),
                    FlightLeg(None, 60),
                    FlightLeg((x - 1000, y), 90),
                ]
                if self._stage.settings.reduced_motion:
                    cat.at, legs = (x, y), [FlightLeg(None, 94)]
                self._fly(cat, *legs)
            else:
                del self.cats[cat.kitten]
        self._whirling, self._in_sight = [], []

    def sit_still(self) -> None:
        """For good. Upright, they are part of the ground, where the finish's darkness is cheap."""
        self.cats = {kitten: cat for kitten, cat in self.cats.items() if cat.zone}
        for cat in self.cats.values():
            cat.pose = KittenPose(cat.pose.radius, cat.pose.mood)

    def jolt(self) -> None:
        """The room shakes, and everyone is bounced off their feet."""
        for cat in () if self._stage.settings.reduced_motion else self._owners.values():
            self._hop(cat, 420)

    def startle(self, x: float) -> None:
        """Those on the Counter leap as the Dog passes."""
        for cat in () if self._stage.settings.reduced_motion else self._owners.values():
            if cat.zone is Zone.COUNTER and abs(cat.at[0] - x) < 40:
                self._hop(cat, 620)

    def update(self, pace: int) -> None:
        self._age += 1
        for cat in [cat for cat in self.cats.values() if cat.route]:
            self._travel(cat, pace)
        self._scramble()
        for zone, pen in self._pens.items():
            if not pen.resting:
                self._settle(zone, pen)
        self._change_poses()

    def _depth(self, cat: KittenBody) -> Depth:
        if cat is self.carried or (cat.route and (cat.zone is None or cat.route[0].end)):
            return Depth.IN_AIR
        return Depth.IN_JAR if cat.at[0] < ZONE_AREAS[Zone.BLENDER].right else Depth.OUTSIDE

    def layers(self) -> dict[Depth, list[KittenBody]]:
        """Each from the bottom of its pile."""
        layers: dict[Depth, list[KittenBody]] = {depth: [] for depth in _DEPTHS}
        for cat in sorted(self.cats.values(), key=lambda cat: -cat.at[1]):
            if cat not in self._whirling:
                layers[self._depth(cat)].append(cat)
        layers[Depth.IN_JAR] += self._in_sight
        return layers

    def _add(self, kitten: Kitten, zone: Zone, at: Point) -> KittenBody:
        pose = KittenPose(self._radii[zone], _MOODS[zone])
        self.cats[kitten] = KittenBody(kitten, zone, at, pose, self._chance.randrange(_BLINK_EVERY))
        return self.cats[kitten]

    def _count(self) -> None:
        zones = [cat.zone for cat in self.cats.values()]
        self._radii = {zone: radius_for(zone, zones.count(zone)) for zone in Zone}
        self._pressing = [cat for cat in self.cats.values() if cat.zone is Zone.BLENDER][:_PRESSING]

    def _retire(self, kitten: Kitten, mood: KittenMood) -> KittenBody:
        cat = self.cats[kitten]
        cat.zone, cat.mood, self._landed = None, mood, None
        self._count()
        return cat

    def _fly(self, cat: KittenBody, *legs: FlightLeg) -> None:
        self._lift(cat)
        if cat is self.carried:
            self.carried = None
        cat.route, cat.start, cat.flown = deque(leg for leg in legs if leg.ticks), cat.at, 0

    def _lift(self, cat: KittenBody) -> None:
        if cat.body is not None:
            next(pen for pen in self._pens.values() if pen.space is cat.body.space).remove(cat.body)
            del self._owners[cat.body]
            cat.body = None

    def _land(self, cat: KittenBody, velocity: Point) -> None:
        assert cat.zone is not None
        cat.last_landed, self._landed = cat.zone, None
        cat.body = self._pens[cat.zone].add(cat.at, cat.pose.radius, velocity)
        cat.body.moment = math.inf  # kittens keep their feet: they slide, and never roll
        for shape in cat.body.shapes:
            shape.friction = _FRICTION
        self._owners[cat.body] = cat

    def _travel(self, cat: KittenBody, pace: int) -> None:
        leg = cat.route[0]
        if leg.end and cat.zone and self._stage.settings.reduced_motion:
            cat.route.clear()
            cat.at = self._perch(cat.zone, leg.end[0], cat.pose.radius)
            self._land(cat, (0, 0))
            return
        cat.flown += pace
        if leg.end is not None:
            cat.at = between(cat.start, leg.end, clamp(cat.flown / leg.ticks), leg.arc)
        elif cat.last_landed is Zone.COUNTER and cat.zone and self.tipped:
            x, y = cat.start
            slope = (x - MIDDLES[Zone.COUNTER][0]) * math.tan(math.radians(BOARD_TILT))
            cat.at = x, y - (BOARD_LIFT + slope) * self.tipped
        if cat.flown < leg.ticks:
            return
        drift = clamp((cat.at[0] - cat.start[0]) / 2, -260, 260)
        cat.route.popleft()
        cat.start, cat.flown = cat.at, 0
        if cat.route:
            cat.squashed_until = self._age + _SQUASH_TICKS
        elif cat.zone is None:
            del self.cats[cat.kitten]
        else:
            self._land(cat, (drift, 700))

    def _perch(self, zone: Zone, x: float, radius: int) -> Point:
        """The lowest place where a kitten can be set down with no fall.

        They pack in from the wall nearer `x`, since one in the middle leaves no room beside it.
        """
        *_, (right, floor), (left, _) = PENS[zone]
        x = left if x < MIDDLES[zone][0] else right
        others = [cat for cat in self._owners.values() if cat.zone is zone]

        def level(across: float) -> float:
            gaps = ((cat.at[1], radius + cat.pose.radius, across - cat.at[0]) for cat in others)
            tops = [y - math.sqrt(far**2 - off**2) for y, far, off in gaps if abs(off) < far]
            return max(PENS[zone][0][1] + radius, min([floor - radius, *tops]))

        places = range(round(left) + radius, round(right) - radius + 1, 4)
        best = max(places, key=lambda across: (level(across), -abs(across - x)))
        return best, level(best)

    def spin(self) -> None:
        """One drawing of the whirl."""
        x, y = CLOSE_UP
        for index, cat in enumerate(self._in_sight):
            height = (index + 0.5) / len(self._in_sight) * 2 - 1
            phase = _WHIRL_PHASES[index % len(_WHIRL_PHASES)]
            swing = math.sin(self._age * _WHIRL_SPEED + phase) * (165 - 45 * height)
            cat.at = x + swing, y + height * 190

    def _scramble(self) -> None:
        every = _PANIC_EVERY if self.alarmed else _SCRAMBLE_EVERY
        if self._age % every or self._stage.settings.reduced_motion:
            return
        if trapped := [cat for cat in self._owners.values() if cat.zone is Zone.BLENDER]:
            highest = sorted(trapped, key=lambda cat: cat.at[1])[:8]
            self._hop(self._chance.choice(highest), 540)

    def _hop(self, cat: KittenBody, speed: float) -> None:
        """Not from the middle of another hop, or it would hang in the air."""
        assert cat.body is not None and cat.zone is not None
        if self._age < cat.hopping_until:
            return
        cat.hopping_until = self._age + ticks(2.4 * speed / _GRAVITY)
        cat.body.velocity = self._chance.uniform(-0.3, 0.3) * speed, -speed
        self._pens[cat.zone].stir()

    def _settle(self, zone: Zone, pen: Pen) -> None:
        landings = [knock for knock in pen.update() if knock.strength > 0.3]
        for knock in landings:
            self._owners[knock.body].squashed_until = self._age + _SQUASH_TICKS
        if landings:
            body, strength = max(landings, key=lambda knock: knock.strength)
            self._stage.sound.play("thud", pan(body.position.x), strength**2)
        for body, cat in self._owners.items():
            if cat.zone is zone:
                cat.at = body.position

    def _change_poses(self) -> None:
        cats, changes = list(self.cats.values()), 0
        at_rest = self.all_landed and not self.alarmed
        for _ in range(min(len(cats), _IDLE_LOOKS_A_TICK if at_rest else _LOOKS_A_TICK)):
            self._next_look = (self._next_look + 1) % len(cats)
            cat = cats[self._next_look]
            if (pose := self._pose(cat)) == cat.pose:
                continue
            resized, cat.pose = pose.radius != cat.pose.radius, pose
            if resized and cat.body is not None:
                velocity = cat.body.velocity
                self._lift(cat)
                self._land(cat, velocity)
            changes += 1
            if changes >= (_SMALL_CHANGES_A_TICK if pose.radius < _SMALL_RADIUS else 1):
                return

    @property
    def _somersaults(self) -> bool:
        """Not in a crowd, whose poses change too seldom for a turn to look smooth."""
        few = len(self.cats) <= 2 * _LOOKS_A_TICK and len(self.cats) - len(self._owners) <= 2
        return few and not self._stage.settings.reduced_motion

    def _feeling(self, zone: Zone) -> KittenMood:
        if self.alarmed:
            return KittenMood.AGAINST_GLASS if zone is Zone.BLENDER else KittenMood.HIDING
        return KittenMood.CHEERING if self._age < self._cheer_until else _MOODS[zone]

    def _pose(self, cat: KittenBody) -> KittenPose:
        radius = self._radii[cat.zone] if cat.zone else cat.pose.radius
        mood = cat.mood or self._feeling(cat.zone or Zone.COUNTER)
        calm = self._stage.settings.reduced_motion
        wriggle = not calm and (self._age + cat.quirk) // _WRIGGLE_TICKS % 2
        flailing = KittenMood.FLAILING if wriggle else KittenMood.TOSSED
        if cat is self.carried:
            return KittenPose(radius, flailing)
        if self._age < cat.squashed_until:
            mood = KittenMood.WORRIED if mood is KittenMood.AGAINST_GLASS else mood
            return KittenPose(radius, mood, 0, _SQUASH)
        if cat.zone and cat.route and (end := cat.route[0].end):
            if not self._somersaults:
                return KittenPose(radius, KittenMood.FLAILING)
            turn = round(360 * min(1, 1.25 * cat.flown / TOSS_TICKS) // _SOMERSAULT_STEP)
            way = 1 if end[0] > cat.start[0] else -1
            flailing = KittenMood.FLAILING if turn // 3 % 2 else KittenMood.TOSSED
            return KittenPose(radius, flailing, way * turn * _SOMERSAULT_STEP % 360)
        if cat.body is None:
            if calm:
                return KittenPose(radius, mood)
            if cat.mood is KittenMood.CHEERING and cat.flown > TOSS_TICKS * 0.7:
                radius = min(radius, _HOME_RADIUS)
            tilt = _TILT
            if cat in self._in_sight:
                radius, tilt = _WHIRLING_RADIUS, _TILT * (1 + cat.quirk % 4)
            elif cat in self._whirling:
                return cat.pose
            return KittenPose(radius, mood, tilt if cat.quirk % 2 else -tilt)
        beat = (self._age + cat.quirk) % _BLINK_EVERY
        if mood is KittenMood.SMUG and beat < _BLINK_EVERY / 4:
            mood = KittenMood.WAVING
        elif mood is KittenMood.WORRIED and beat > _BLINK_EVERY * 0.75:
            mood = KittenMood.AGAINST_GLASS
        elif beat < _BLINK_TICKS and mood in _MOODS.values():
            mood = KittenMood.BLINK
        if mood is KittenMood.AGAINST_GLASS and cat not in self._pressing:
            mood = KittenMood.WORRIED
        return KittenPose(radius, mood)


def draw_bodies(canvas: Canvas, cats: Sequence[KittenBody], skip: Kitten | None = None) -> None:
    for cat in cats:
        if skip is None or cat.kitten != skip:
            radius, mood, angle, squash = cat.pose
            centre = round(cat.at[0]), round(cat.at[1] + radius * (squash - _LIFT_IN_RADII))
            draw_kitten(
                canvas, cat.kitten.colour, cat.kitten.number, centre,
                cat.width, mood, angle=angle, squash=squash, token=radius < _SMALL_RADIUS,
            )  # fmt: skip


def _stacked(zone: Zone, count: int) -> list[Point]:
    """Places in a tidy pile, for a table that is built in the middle of a match."""
    *_, (right, floor), (left, _) = PENS[zone]
    radius = radius_for(zone, count)
    across = int((right - left) / (2 * radius))
    places: list[Point] = []
    row = 0
    while len(places) < count:
        here = min(across - row % 2, count - len(places))
        y = floor - radius * (1 + 1.74 * row)
        places += [((left + right) / 2 + (2 * n - here + 1) * radius, y) for n in range(here)]
        row += 1
    return places
