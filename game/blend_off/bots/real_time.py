"""The bot for the modes without turns. Each press follows a reaction time."""

import random

from game.blend_off.bots.contest import ContestPlan, costliest_hit
from game.blend_off.bots.course import CoursePlan
from game.blend_off.bots.deadlock import Deadlock
from game.blend_off.bots.finals import narrowed
from game.blend_off.rules.actions import Blend, Call, Dump, Move, Roll, Spill, Take
from game.blend_off.rules.advice import hints
from game.blend_off.rules.advice.plan import Plan
from game.blend_off.rules.fruit import ANY, FRUITS, Mix
from game.blend_off.rules.terms import Habits, Terms
from game.blend_off.rules.view import Die, Station, View
from game.core.match import Vantage, ticks

_QUICKEST = ticks(0.25)
"""No bot reacts sooner than a person can, at any speed of the game."""
_WORTH_A_SPILL = 5
"""Fruit in rivals' blenders, for each rival."""
_PATIENCE = 12
"""Rolls that bring nothing, with a fruit sold out, before it gives up a blender."""
_DEADLOCK = 40
"""Seconds in which no order leaves, before it makes way for whoever is nearest to one."""


class RealTimeBot:
    def __init__(self, habits: Habits, terms: Terms, chance: random.Random) -> None:
        self._habits = habits
        self._terms = terms
        self._chance = chance
        self._pace = habits.reaction * (1 + chance.uniform(-1, 1) * habits.form)
        self.wake = -1
        self._fruitless = 0
        self._holding_roll = False
        self._deadlock = Deadlock(terms.ticks(_DEADLOCK), Roll())

    def act(self, vantage: Vantage[Move, View]) -> Move | None:
        tick = vantage.tick
        if tick < self.wake:
            return None
        view, seat = vantage.view(), vantage.seat
        station = view.seats[seat]
        die = station.die
        if tick > self.wake or station.blending or station.frozen or (die and not die.outcome):
            # Newly seated, back from a countdown, or busy: it has yet to look at the table.
            busy = station.blending or station.frozen
            self.wake = max(tick, busy.until if busy else 0, die.lands if die else 0)
            self.wake += self._reaction()
            return None
        if self._holding_roll and die:
            return self._keep_holding(view, seat, die, tick)
        return self._press(self._decide(view, seat, tick), station, seat, tick)

    def _reaction(self) -> int:
        spread = self._chance.uniform(-1, 1) * self._habits.scatter
        return max(_QUICKEST, self._terms.ticks(self._pace * (1 + spread)))

    def _press(self, move: Move | None, station: Station, seat: int, tick: int) -> Move | None:
        timings, lasts = self._terms.timings, 0
        if isinstance(move, Roll):
            if station.die and tick < station.die.ready:
                self.wake = station.die.ready
                return None
            self._fruitless += 1
            self._holding_roll = self._terms.helps(seat, "hold-to-roll")
            lasts = self._terms.ticks(timings.roll)
        elif isinstance(move, Blend):
            lasts = self._terms.ticks(timings.blend)
        elif isinstance(move, Take | Dump):
            self._fruitless = 0
        self.wake = tick + lasts + (1 if self._holding_roll else self._reaction())
        return move

    def _keep_holding(self, view: View, seat: int, die: Die, tick: int) -> Move | None:
        """With hold-to-roll, a useless face costs no decision, as it costs a person none."""
        station = narrowed(view, seat)
        self._holding_roll = False
        settled = any(blender.stale or blender.match is not None for blender in station.blenders)
        if hints.stops_rolling(view, seat) or settled or station.out or self._starved(station):
            self.wake = tick + self._reaction()
            return None
        self._holding_roll = True
        return self._press(Roll(), station, seat, tick)

    def _decide(self, view: View, seat: int, tick: int) -> Move | None:
        station = narrowed(view, seat)
        if station.out:
            return self._call(view, seat, tick)
        if any(blender.match is not None for blender in station.blenders):
            return self._blend(station, tick)
        if move := self._call(view, seat, tick) or self._spill(view, seat):
            return move
        if any(blender.blunder for blender in station.blenders) and not self._notices():
            return Roll()
        plan = self._plan(view, seat, station, tick)
        move = self._use_die(view, seat, plan) or plan.tidy() or self._give_way(station) or Roll()
        return self._deadlock.amend(move, view, seat, tick)

    def _plan(self, view: View, seat: int, station: Station, tick: int) -> Plan:
        if self._habits.shrewd and view.supply is not None:
            return ContestPlan(view, seat)
        if self._habits.shrewd and station.orders and len(station.blenders) == 1:
            return CoursePlan(station)
        return Plan(station)

    def _blend(self, station: Station, tick: int) -> Move | None:
        """It cannot pounce on an order sooner than it can react to it."""
        matched = [blender.match for blender in station.blenders]
        seen = tick - max(_QUICKEST, self._terms.ticks(self._pace * (1 - self._habits.scatter)))
        ready = any(order.id in matched and order.since <= seen for order in station.targets)
        return Blend() if ready else None

    def _notices(self) -> bool:
        return self._chance.random() < self._habits.vigilance

    def _call(self, view: View, seat: int, tick: int) -> Move | None:
        """Like a person, it gets a fair look only once the blunder has had time to smoke."""
        seen = tick - self._terms.ticks(self._terms.timings.smoke + self._pace)
        caught = any(blunder.seat != seat and blunder.since <= seen for blunder in view.blunders)
        return Call() if caught and self._notices() else None

    def _spill(self, view: View, seat: int) -> Move | None:
        if view.seats[seat].spill != "ready" or view.tied:
            return None
        rivals = [station for other, station in enumerate(view.seats) if other != seat]
        held = sum(len(blender.fruit) for rival in rivals for blender in rival.blenders)
        last_chance = len(view.orders) == 1 and held > len(rivals)
        return Spill() if held >= _WORTH_A_SPILL * len(rivals) > 0 or last_chance else None

    def _use_die(self, view: View, seat: int, plan: Plan) -> Move | None:
        die = view.seats[seat].die
        if die is None or die.offer in (None, "blank"):
            return None
        loves_cheese = self._terms.scenario.cheese_lover
        if die.offer == "cheese":
            throws = loves_cheese or self._chance.random() < self._habits.cheese
            aim = costliest_hit if self._habits.shrewd else hints.cheese_aim
            return aim(view, seat) if throws else None
        fruits: Mix = FRUITS if die.face == ANY else (die.face,)
        if loves_cheese and (hoard := self._hoard(view.seats[seat], plan, fruits)):
            return hoard
        hinted = self._terms.helps(seat, "hint")
        if take := plan.best_take(fruits):
            overlooks = die.face != ANY and self._chance.random() < self._habits.overlook
            return None if overlooks and not hinted else take
        if die.face != ANY and not hinted and self._chance.random() < self._habits.slip:
            return Take(self._chance.randrange(len(plan.mixes)), die.face)
        return None

    @staticmethod
    def _hoard(station: Station, plan: Plan, fruits: Mix) -> Take | None:
        """A cheese lover takes the last of a pile whenever it fits, to bring the cheese out."""
        last = [fruit for fruit in fruits if station.supply[fruit] == 1]
        return max(plan.takes(last), key=lambda pair: pair[0], default=(0, None))[1]

    def _starved(self, station: Station) -> bool:
        return self._fruitless >= _PATIENCE and not all(station.supply.values())

    def _give_way(self, station: Station) -> Move | None:
        """When everyone holds a part of what everyone needs, somebody has to dump."""
        held = [side for side, blender in enumerate(station.blenders) if blender.fruit]
        if held and self._starved(station):
            return Dump(min(held, key=lambda side: len(station.blenders[side].fruit)))
        return None
