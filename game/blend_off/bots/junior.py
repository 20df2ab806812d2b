"""The bot for Junior. It plays slowly enough for a child to follow."""

import random

from game.blend_off.bots.deadlock import Deadlock
from game.blend_off.rules.actions import Dump, EndTurn, Move, Reroll, Throw
from game.blend_off.rules.advice.junior_advice import next_step, spend_dice
from game.blend_off.rules.pairs import DICE
from game.blend_off.rules.terms import Habits, Terms
from game.blend_off.rules.view import Turn, View
from game.core.match import Vantage

_PATIENCE = 4
"""Turns that bring nothing, with a fruit sold out, before it gives up a blender."""
_DEADLOCK = 6
"""Rounds in which no order leaves, before it makes way for whoever is nearest to one."""


class JuniorBot:
    def __init__(self, habits: Habits, terms: Terms, chance: random.Random) -> None:
        self._habits = habits
        self._terms = terms
        self._chance = chance
        self.wake = -1
        self._fruitless = 0
        self._deadlock = Deadlock(_DEADLOCK * terms.seats, EndTurn())
        self._stands_on = -1
        """The turn on which it chose not to reroll."""

    def act(self, vantage: Vantage[Move, View]) -> Move | None:
        tick = vantage.tick
        if tick > self.wake:
            self.wake = tick + self._terms.ticks(self._habits.junior_pause)
        if tick < self.wake:
            return None
        view = vantage.view()
        return self._decide(view, view.turn) if view.turn else None

    def _decide(self, view: View, turn: Turn) -> Move | None:
        move = next_step(view)
        hinted = self._terms.helps(turn.seat, "hint")
        if isinstance(move, Reroll) and self._stands_on == turn.number:
            move = spend_dice(view, turn)
        elif isinstance(move, Reroll) and not hinted and self._acts_on_a_whim():
            dice = tuple(die for die in range(DICE) if self._chance.random() < 0.5)
            self._stands_on = turn.number
            move = Reroll(dice) if dice else spend_dice(view, turn)
        if isinstance(move, Throw) and self._chance.random() >= self._habits.cheese:
            move = EndTurn()
        if isinstance(move, EndTurn):
            move = self._end_turn(view, turn)
        if move is None or not turn.dice:
            return move
        return self._deadlock.amend(move, view, turn.seat, turn.number)

    def _acts_on_a_whim(self) -> bool:
        return self._chance.random() < self._habits.junior_whim

    def _end_turn(self, view: View, turn: Turn) -> Move:
        station = view.seats[turn.seat]
        self._fruitless = 0 if turn.used else self._fruitless + 1
        held = [side for side, blender in enumerate(station.blenders) if blender.fruit]
        if held and self._fruitless >= _PATIENCE and not all(station.supply.values()):
            self._fruitless = 0
            return Dump(self._chance.choice(held))
        return EndTurn()
