"""The standard game and the Ultimate Showdown."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from game.blend_off.rules import deal
from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Blend, Call, Dump, Move, Pour, Roll, Spill, Take, Throw
from game.blend_off.rules.cards import Order
from game.blend_off.rules.fruit import Fruit
from game.blend_off.rules.match import BlendMatch, Deed, Timer, require
from game.blend_off.rules.parts import version_1
from game.blend_off.rules.parts.blenders import Blenders
from game.blend_off.rules.parts.blunders import Blunders
from game.blend_off.rules.parts.dice import Dice
from game.blend_off.rules.parts.house_clocks import HouseClocks
from game.blend_off.rules.parts.tiebreak import Tiebreak
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.seat_state import SeatState
from game.blend_off.rules.terms import Terms
from game.blend_off.rules.view import Blending, View
from game.core.match import Refused, rank
from game.core.setup import Colour, Setup


class Standard(BlendMatch):
    mode = "standard"

    def __init__(self, setup: Setup, *, every_colour: bool = False) -> None:
        terms = Terms(setup)
        pile = deal.shared_pile(terms.seats, cheese=terms.on("cheese"))
        super().__init__(setup, terms, pile=pile, blenders=2)
        colours = list(Colour) if every_colour else [seat.colour for seat in setup.seats]
        cards = deal.standard_cards(terms.content.deck, colours)
        self.row = deal.shuffled_row(terms, cards, self.pile, self._chance)
        self._blenders = Blenders(self, self._emptied)
        self._dice = Dice(self, self._blenders)
        self._blunders = Blunders(self, self._blenders, self._dice)
        clocks = version_1.HouseClocks if setup.rules == 1 else HouseClocks
        self._clocks = clocks(self, self._blenders, self._order_left)
        self._tiebreak = (version_1.Tiebreak if setup.rules == 1 else Tiebreak)(
            self, self._blenders
        )

    def _rule(self, player: SeatState, action: Move) -> Deed:
        require(not player.frozen, Reason.FROZEN)
        require(not player.out or isinstance(action, Call), Reason.SITTING_OUT)
        match action:
            case Roll():
                self._dice.check_roll(player)
                return partial(self._dice.roll, player)
            case Take(side, fruit):
                return partial(self._take, player, side, self._dice.check_take(player, side, fruit))
            case Dump(side):
                return self._blenders.dump(player, side)
            case Pour(into):
                self._blenders.check_pour(player, into)
                return partial(self._pour, player, into)
            case Blend():
                contested = self._tiebreak.contested() if self.tied else None
                if claim := self._blenders.claim(player, contested):
                    return partial(self._blenders.begin_blend, player, *claim)
                return partial(self._fail_blend, player, *self._blenders.mistake(player))
            case Throw() if self.cheese:
                self._dice.check_throw(player, action)
                return partial(self._dice.throw, player, action)
            case Call() if not self.tied:
                return self._blunders.call(player)
            case Spill() if not self.tied:
                require(player.spill == "ready", Reason.NO_SPILL)
                return partial(self._spill, player)
        raise Refused(Reason.NOT_IN_THIS_GAME)

    def _candidates(self, player: SeatState) -> Iterator[Move]:
        if player.frozen:
            return
        if player.out:
            yield Call()
            return
        yield from self._dice.candidates(player)
        yield from self._blenders.candidates(player)
        yield Call()
        yield Spill()

    def _timers(self) -> Iterator[Timer]:
        yield from self._blenders.timers(self._end_blend)
        yield from super()._timers()
        yield from self._dice.timers()
        yield from self._blunders.timers()
        # A blend under way is about to reset the house clocks, so they wait for it.
        if self.tied or any(player.blending for player in self.players):
            return
        if self.terms.clocks:
            yield from self._clocks.timers()
        elif not self.cheese and self._blunders.locked_out():
            yield self.tick, self._blunders.restart

    def _take(self, player: SeatState, side: int, fruit: Fruit) -> None:
        self._dice.take(player, side, fruit)
        if not self.tied:
            self._blunders.judge(player, side, "take")
            self._clocks.filled(player, side)

    def _pour(self, player: SeatState, into: int) -> None:
        mixed = bool(player.mixes[into])
        self._blenders.pour(player, into)
        if not self.tied:
            self._blunders.poured(player, into, mixed=mixed)
            self._clocks.filled(player, into)

    def _emptied(self, player: SeatState, side: int) -> None:
        self._blunders.emptied(player, side)

    def _fail_blend(self, player: SeatState, nearest: Order | None, side: int) -> None:
        mix = player.mixes[side]
        self._blenders.fail_blend(player, nearest, side)
        if not self.tied:
            self._blunders.blended_wrongly(player, side, mix)
            if nearest:
                self.emit(*self.row.put_back(nearest, self.tick))
                self._blunders.orders_changed()

    def _spill(self, player: SeatState) -> None:
        player.spill = "spent"
        self.emit(ev.Spilled(player.seat))
        for rival in self.players:
            if rival is not player:
                if blending := rival.blending:
                    rival.blending = None
                    self.row.reserve(blending.order, None)
                    self.emit(ev.BlendCancelled(rival.seat, blending.side, blending.order))
                self._blenders.empty_all(rival, "spill")

    def _end_blend(self, player: SeatState, blending: Blending) -> None:
        if self.tied:
            self._tiebreak.end_blend(blending)
            return
        order = self._blenders.end_blend(player, blending)
        self._blunders.served(player)
        self._clocks.served()
        self.emit(*self.row.deal(order.slot, self.tick))
        self._order_left()

    def _order_left(self) -> None:
        self._blunders.orders_changed()
        if self.row.orders:
            return
        most = max(player.stars for player in self.players)
        leaders = tuple(player.seat for player in self.players if player.stars == most)
        if len(leaders) == 1 or self.terms.content.scenario:
            self.finish("last-order")
        else:
            self._tiebreak.begin(leaders)

    def _time_up(self) -> None:
        if self.tied:
            self.finish("time-up", "tiebreak-unfilled")
        else:
            super()._time_up()

    def _standings(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        merits = [(player.stars, player.seat in self._tiebreak.winners) for player in self.players]
        return tuple(player.stars for player in self.players), rank(merits)

    def _look(self) -> View:
        view = super()._look()
        orders = view.orders
        if self._clocks.expires is not None:
            doomed = structs.replace(self.row.oldest, expires=self._clocks.expires)
            orders = tuple(doomed if order.id == doomed.id else order for order in orders)
        rinse = None if self.tied else self._clocks.rinse
        return structs.replace(view, orders=orders, calls=not self.tied, rinse=rinse)
