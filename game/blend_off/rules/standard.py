"""The standard game and the Ultimate Showdown: Spill, the house clocks and the tiebreak."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from game.blend_off.rules import deal
from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move, Spill
from game.blend_off.rules.blunders import BlunderTable
from game.blend_off.rules.cards import Order, plain_order
from game.blend_off.rules.content import Terms
from game.blend_off.rules.fruit import FRUITS, most_of_a_kind
from game.blend_off.rules.player import Player, full_supply
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.table import Deed, Timer, require
from game.blend_off.rules.view import Blending, View
from game.core.match import ticks
from game.core.setup import Colour, Setup


class Standard(BlunderTable):
    mode = "standard"

    def __init__(self, setup: Setup, *, every_colour: bool = False) -> None:
        terms = Terms(setup)
        pile = deal.shared_pile(terms.seats, cheese=terms.on("cheese"))
        super().__init__(setup, terms, pile=pile, blenders=2)
        colours = list(Colour) if every_colour else [seat.colour for seat in setup.seats]
        cards = deal.standard_cards(terms.content.deck, colours)
        self.row = deal.shuffled_row(terms, cards, self.pile, self._chance)
        self._expiry_from = self._rinse_from = ticks(self.timings.countdown)
        self._expires: int | None = None
        self._rinse: int | None = None
        self._tiebreak_winners: list[int] = []

    def _rule(self, player: Player, action: Move) -> Deed:
        if isinstance(action, Spill) and not self.tied:
            require(not player.frozen, Reason.FROZEN)
            require(not player.out, Reason.SITTING_OUT)
            require(player.spill == "ready", Reason.NO_SPILL)
            return partial(self._spill, player)
        return super()._rule(player, action)

    def _candidates(self, player: Player) -> Iterator[Move]:
        yield from super()._candidates(player)
        yield Spill()

    def _spill(self, player: Player) -> None:
        player.spill = "spent"
        self._emit(ev.Spilled(player.seat))
        for rival in self.players:
            if rival is not player:
                if blending := rival.blending:
                    rival.blending = None
                    self.row.reserve(blending.order, None)
                    self._emit(ev.BlendCancelled(rival.seat, blending.side, blending.order))
                self._empty_all(rival, "spill")

    def _empty_all(self, player: Player, cause: ev.Loss) -> None:
        for side in range(len(player.mixes)):
            self._empty(player, side, cause)

    def _served(self, player: Player, order: Order) -> None:
        for rival in self.players:
            if rival.out and rival is not player:
                self._release(rival, "blend")
        self._expiry_from = self._rinse_from = self.tick
        self._expires = None
        if self._rinse is not None:
            self._call_off_rinse()
        self._orders_changed(self.row.deal(order.slot, self.tick))
        self._end_if_done()

    def _timers(self) -> Iterator[Timer]:
        yield from super()._timers()
        # A blend under way is about to reset both clocks, so they wait for it.
        if self.tied or any(player.blending for player in self.players):
            return
        if self.terms.clocks:
            if self._expires is None:
                quiet = self.timings.expiry - self.timings.expiry_warning
                yield self._expiry_from + self.terms.ticks(quiet), self._warn_of_expiry
            else:
                yield self._expires, self._expire
            if not self.cheese:
                yield from self._rinse_timers()
        elif not self.cheese and self._locked_out():
            yield self.tick, self._restart

    def _locked_out(self) -> bool:
        """Those sitting out wait for a blend, and hold fruit without which there can be none."""
        held = [fruit for p in self.players if p.out for mix in p.mixes for fruit in mix]
        return bool(held) and not any(
            len(order.recipe) <= len(FRUITS) * self.pile - len(held)
            and all(order.recipe.count(fruit) <= self.pile - held.count(fruit) for fruit in held)
            for order in self.row.orders.values()
        )

    def _rinse_timers(self) -> Iterator[Timer]:
        starved = not all(self.players[0].supply.values())
        if self._rinse is not None:
            yield (self._rinse, self._rinse_all) if starved else (self.tick, self._call_off_rinse)
        elif starved:
            quiet = self.timings.rinse - self.timings.rinse_warning
            yield self._rinse_from + self.terms.ticks(quiet), self._warn_of_rinse

    def _warn_of_expiry(self) -> None:
        self._expires = self._after(self.timings.expiry_warning)
        self._emit(ev.ExpiryWarned(self.row.oldest.id, self._expires))

    def _expire(self) -> None:
        self._expiry_from, self._expires = self.tick, None
        self._orders_changed(self.row.expire_oldest(self.tick))
        self._end_if_done()

    def _warn_of_rinse(self) -> None:
        self._rinse = self._after(self.timings.rinse_warning)
        self._emit(ev.RinseWarned(self._rinse))

    def _call_off_rinse(self) -> None:
        self._rinse = None
        self._emit(ev.RinseCalledOff())

    def _rinse_all(self) -> None:
        self._rinse_from, self._rinse = self.tick, None
        self._emit(ev.Rinsed())
        for player in self.players:
            self._empty_all(player, "rinse")

    def _end_if_done(self) -> None:
        if self.row.orders:
            return
        most = max(player.stars for player in self.players)
        leaders = tuple(player.seat for player in self.players if player.stars == most)
        if len(leaders) == 1 or self.terms.content.scenario:
            self._finish("last-order")
        else:
            self._begin_tiebreak(leaders)

    def _begin_tiebreak(self, leaders: tuple[int, ...]) -> None:
        card = deal.tiebreak_card(self.terms.content.deck)
        self.pile = max(deal.PRIVATE_PILE, most_of_a_kind(card.fruit))
        self.tied, self.private, self.cheese, self._rinse = leaders, True, None, None
        self.row.slots = 1
        self._emit(ev.TiebreakBegan(leaders, self.row.lay(plain_order(card, since=self.tick))))
        for player in self.players:
            self._empty_all(player, "tiebreak")
        for player in self.players:
            player.supply = full_supply(self.pile)
            player.playing, player.spill = player.seat in leaders, "none"
            player.die = player.out = player.frozen = player.faulty_blend = None
        self.deadline = self._count_down("tiebreak") + self.terms.ticks(self.timings.tiebreak)

    def _claimable(self, order: Order) -> bool:
        """In a tiebreak, blends on one tick share the win."""
        if self.tied and order.reserved_by is not None:
            first = self.players[order.reserved_by].blending
            return first is not None and first.since == self.tick
        return super()._claimable(order)

    def _end_blend(self, player: Player, blending: Blending) -> None:
        if not self.tied:
            super()._end_blend(player, blending)
            return
        order = structs.replace(self.row.orders.pop(blending.order), reserved_by=None)
        for winner in self.players:
            if winner.blending:
                self._tiebreak_winners.append(winner.seat)
                self._pour_glass(winner, winner.blending, order)
        shared = len(self._tiebreak_winners) > 1
        self._finish("tiebreak", "The tiebreak was a dead heat" if shared else "Won on a tiebreak")

    def _time_up(self) -> None:
        if self.tied:
            self._finish("time-up", "Nobody filled the tiebreak order")
        else:
            super()._time_up()

    def _standing(self, player: Player) -> tuple[int, tuple[int, bool]]:
        return player.stars, (player.stars, player.seat in self._tiebreak_winners)

    def _look(self) -> View:
        view = super()._look()
        orders = view.orders
        if self._expires is not None:
            doomed = structs.replace(self.row.oldest, expires=self._expires)
            orders = tuple(doomed if order.id == doomed.id else order for order in orders)
        return structs.replace(view, orders=orders, calls=not self.tied, rinse=self._rinse)
