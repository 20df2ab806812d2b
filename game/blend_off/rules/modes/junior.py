"""Blend Off! Junior: turns, four dice, one reroll, and a fruit for each pair."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from msgspec import structs

from game.blend_off.rules import deal
from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Dump, EndTurn, Move, Pour, Reroll, Roll, Take, Throw
from game.blend_off.rules.fruit import FRUITS, Fruit
from game.blend_off.rules.match import BlendMatch, Deed, Timer, require
from game.blend_off.rules.pairs import DICE, pair_for
from game.blend_off.rules.parts.blenders import Blenders
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.seat_state import SeatState
from game.blend_off.rules.terms import LARGEST_PILE, Terms
from game.blend_off.rules.view import Blending, Cheese, Occasion, Turn, View
from game.core.match import Refused
from game.core.setup import Setup

_ALL_DICE = tuple(range(DICE))
_REROLLS = [Reroll(dice) for count in _ALL_DICE for dice in combinations(_ALL_DICE, count + 1)]


class Junior(BlendMatch):
    mode = "junior"

    def __init__(self, setup: Setup) -> None:
        terms = Terms(setup)
        super().__init__(setup, terms, pile=LARGEST_PILE, blenders=2)
        cards = deal.junior_cards(terms.content.deck, terms.seats, self._chance)
        self.row = deal.shuffled_row(terms, cards, self.pile, self._chance)
        self.turn = Turn(seat=setup.first % terms.seats, number=0)
        self._blenders = Blenders(self)
        self._quiet_from = 0
        """The first turn since the last blend or expiry."""

    def actors(self) -> Sequence[int]:
        busy = self.turn.tumbling or self.players[self.turn.seat].blending
        return () if self.countdown or self.result or busy else (self.turn.seat,)

    def _go(self, occasion: Occasion) -> None:
        super()._go(occasion)
        self.emit(ev.TurnBegan(self.turn.seat))

    def _rule(self, player: SeatState, action: Move) -> Deed:
        turn = self.turn
        require(player.seat == turn.seat, Reason.NOT_YOUR_TURN)
        require(not turn.tumbling, Reason.ROLLING)
        if isinstance(action, Reroll | Take | EndTurn):
            require(turn.dice, Reason.ROLL_FIRST)
        match action:
            case Roll():
                require(not turn.dice, Reason.ALREADY_ROLLED)
                return partial(self._roll, player, _ALL_DICE)
            case Reroll(dice):
                require(turn.can_reroll, Reason.NO_REROLL)
                require(dice and set(dice) <= set(_ALL_DICE), Reason.CHOOSE_DICE)
                return partial(self._roll, player, tuple(sorted(set(dice))))
            case Take(side, fruit):
                return self._take_rule(player, side, fruit)
            case Throw() if self.cheese:
                if not (pair := self._cheese_pair()):
                    raise Refused(Reason.NO_CHEESE)
                self._blenders.check_throw(player, action)
                return partial(self._pay_and_throw, player, action, pair)
            case Dump(side):
                return self._blenders.dump(player, side)
            case Pour(into):
                self._blenders.check_pour(player, into)
                return partial(self._blenders.pour, player, into)
            case Blend():
                if not (claim := self._blenders.claim(player)):
                    raise Refused(Reason.NO_MATCH)
                return partial(self._blenders.begin_blend, player, *claim)
            case EndTurn():
                return self._end_turn
        raise Refused(Reason.NOT_IN_THIS_GAME)

    def _take_rule(self, player: SeatState, side: int, fruit: Fruit | None) -> Deed:
        if fruit is None:
            raise Refused(Reason.CHOOSE_FRUIT)
        if not (pair := pair_for(self.turn.dice, fruit, self.turn.used)):
            raise Refused(Reason.NOT_ROLLED)
        self._blenders.check_take(player, side, fruit)
        return partial(self._pay_and_take, player, side, fruit, pair)

    def _candidates(self, player: SeatState) -> Iterator[Move]:
        yield Roll()
        yield from _REROLLS
        for side in range(len(player.mixes)):
            yield from (Take(side, fruit) for fruit in FRUITS)
        yield from self._blenders.throws(player)
        yield from self._blenders.candidates(player)
        yield EndTurn()

    def _timers(self) -> Iterator[Timer]:
        yield from self._blenders.timers(self._end_blend)
        yield from super()._timers()
        if self.turn.tumbling:
            yield self.turn.lands, self._land

    def _roll(self, player: SeatState, thrown: tuple[int, ...]) -> None:
        before = self.turn.dice
        dice = tuple(self.roll_face(player) if die in thrown else before[die] for die in _ALL_DICE)
        lands = self.after(self.timings.junior_roll)
        self.turn = structs.replace(
            self.turn,
            dice=dice,
            tumbling=thrown,
            rolled=self.tick,
            lands=lands,
            can_reroll=not before,
        )
        self.emit(ev.DiceRolled(player.seat, dice, thrown, lands))

    def _land(self) -> None:
        self.turn = structs.replace(self.turn, tumbling=())
        self.emit(ev.DiceLanded(self.turn.seat, self.turn.dice))

    def _pay(self, pair: tuple[int, int]) -> None:
        self.turn = structs.replace(self.turn, used=self.turn.used + pair, can_reroll=False)

    def _pay_and_take(
        self, player: SeatState, side: int, fruit: Fruit, pair: tuple[int, int]
    ) -> None:
        self._pay(pair)
        self._blenders.collect(player, side, fruit, pair)

    def _pay_and_throw(self, player: SeatState, throw: Throw, pair: tuple[int, int]) -> None:
        self._pay(pair)
        self._blenders.throw(player, throw)

    def _cheese_pair(self) -> tuple[int, int] | None:
        """Two wilds name no fruit, so they earn no cheese."""
        turn = self.turn
        for fruit in FRUITS:
            if self._blenders.earns_cheese(self.players[turn.seat], fruit):
                pair = pair_for(turn.dice, fruit, turn.used)
                if pair and turn.dice[pair[0]] == fruit:
                    return pair
        return None

    def _end_blend(self, player: SeatState, blending: Blending) -> None:
        order = self._blenders.end_blend(player, blending)
        self._quiet_from = self.turn.number + 1
        self.emit(*self.row.deal(order.slot, self.tick))
        if not self.row.orders:
            self.finish("last-order")

    def _turns_left(self) -> int:
        """Before the oldest order leaves, this turn included."""
        allowed = self.terms.content.junior_rounds * len(self.players)
        return allowed - (self.turn.number - self._quiet_from)

    def _end_turn(self) -> None:
        if self.terms.clocks and self._turns_left() == 1:
            self._quiet_from = self.turn.number + 1
            self.emit(*self.row.expire_oldest(self.tick))
            if not self.row.orders:
                self.finish("last-order")
                return
        self.turn = Turn(seat=(self.turn.seat + 1) % len(self.players), number=self.turn.number + 1)
        self.emit(ev.TurnBegan(self.turn.seat))

    def _look(self) -> View:
        turn, view = self.turn, super()._look()
        if self.terms.clocks:
            rounds = -(-self._turns_left() // len(self.players))
            turn = structs.replace(turn, rounds_left=min(rounds, self.terms.content.junior_rounds))
        if not turn.tumbling:
            stock = [fruit for fruit in FRUITS if self.players[turn.seat].supply[fruit]]
            pairs = {f: pair for f in stock if (pair := pair_for(turn.dice, f, turn.used))}
            turn = structs.replace(turn, pairs=pairs, cheese=self._cheese_pair())
        cheese = Cheese(holder=turn.seat) if turn.cheese else view.cheese
        return structs.replace(view, turn=turn, cheese=cheese)
