"""Two simple scripts for Blend Off! that stand in for people, to hold the bots against."""

import random
from collections.abc import Callable
from dataclasses import replace

from game.blend_off.rules.actions import Blend, Dump, Move, Roll, Take
from game.blend_off.rules.fruit import ANY, FRUITS, Mix, fits, lacking
from game.blend_off.rules.view import Station, View
from game.core.game import Game
from game.core.match import Bot, Vantage, ticks
from game.core.setup import Kind, OpenSetup


class _Script:
    """Takes a fixed time over each press, counted from when its die lands or its blend ends."""

    DECISION: int

    def __init__(self) -> None:
        self.wake = 0

    def act(self, vantage: Vantage[Move, View]) -> Move | None:
        if vantage.tick < self.wake:
            return None
        station = vantage.view().seats[vantage.seat]
        free = max(
            station.die.lands if station.die else 0,
            station.blending.until if station.blending else 0,
        )
        if not self.wake or vantage.tick < free + self.DECISION:
            self.wake = (free if self.wake else vantage.tick) + self.DECISION
            return None
        self.wake = vantage.tick + self.DECISION
        return self._decide(station) if station.targets else None

    def _decide(self, station: Station) -> Move:
        raise NotImplementedError

    @staticmethod
    def _on_offer(station: Station) -> Mix:
        die = station.die
        if not die or die.offer not in ("fruit", "wild"):
            return ()
        rolled = FRUITS if die.face == ANY else (die.face,)
        return tuple(fruit for fruit in rolled if station.supply[fruit])


class Novice(_Script):
    """Fills one order at a time in one blender, and never pours, calls or throws the cheese."""

    DECISION = ticks(0.9)

    def __init__(self) -> None:
        super().__init__()
        self._order: int | None = None

    def _decide(self, station: Station) -> Move:
        blender = station.blenders[0]
        if blender.match is not None:
            return Blend()
        fitting = [order for order in station.targets if fits(blender.fruit, order.recipe)]
        if not fitting:
            return Dump(0)
        order = max(fitting, key=lambda order: (order.id == self._order, -order.id))
        self._order = order.id
        for fruit in self._on_offer(station):
            if fits((*blender.fruit, fruit), order.recipe):
                return Take(0, fruit)
        return Roll()


class Greedy(_Script):
    """Puts any fruit that fits where it leaves least to collect. It never errs, and never calls."""

    DECISION = ticks(0.3)

    def _decide(self, station: Station) -> Move:
        if any(blender.match is not None for blender in station.blenders):
            return Blend()
        for side, blender in enumerate(station.blenders):
            if blender.stale:
                return Dump(side)
        takes = [
            (len(gap), -order.stars, side, fruit)
            for fruit in self._on_offer(station)
            for side, blender in enumerate(station.blenders)
            for order in station.targets
            if (gap := lacking((*blender.fruit, fruit), order.recipe)) is not None
        ]
        return Take(*min(takes)[2:]) if takes else Roll()


def with_script(game: Game, script: Callable[[], Bot[Move, View]]) -> Game:
    """The same game, in which the script plays every "normal" seat."""

    def bot(kind: Kind, setup: OpenSetup, chance: random.Random) -> Bot[Move, View]:
        return script() if kind == "normal" else game.bot(kind, setup, chance)

    return replace(game, bot=bot)
