"""The tied leaders race for one order, each with a supply of their own."""

from msgspec import structs

from game.blend_off.rules import deal
from game.blend_off.rules import events as ev
from game.blend_off.rules.cards import plain_order
from game.blend_off.rules.fruit import most_of_a_kind
from game.blend_off.rules.match import BlendMatch
from game.blend_off.rules.parts.blenders import Blenders
from game.blend_off.rules.seat_state import full_supply
from game.blend_off.rules.view import Blending


class Tiebreak:
    def __init__(self, match: BlendMatch, blenders: Blenders) -> None:
        self._match = match
        self._blenders = blenders
        self.winners: list[int] = []

    def begin(self, leaders: tuple[int, ...]) -> None:
        match = self._match
        card = deal.tiebreak_card(match.terms.content.deck)
        match.pile = max(deal.PRIVATE_PILE, most_of_a_kind(card.fruit))
        match.tied, match.private, match.cheese = leaders, True, None
        match.row.slots = 1
        match.emit(ev.TiebreakBegan(leaders, match.row.lay(plain_order(card, since=match.tick))))
        for player in match.players:
            self._blenders.empty_all(player, "tiebreak")
        for player in match.players:
            player.supply = full_supply(match.pile)
            player.playing, player.spill = player.seat in leaders, "none"
            player.die = player.out = player.frozen = player.faulty_blend = None
        start = match.count_down("tiebreak")
        if self._timed():
            match.deadline = start + match.terms.ticks(match.timings.tiebreak)

    def _timed(self) -> bool:
        return self._match.terms.clocks

    def contested(self) -> int | None:
        """The order's id, if it was claimed on this very tick: such blends share the win."""
        blends = (player.blending for player in self._match.players)
        return next((b.order for b in blends if b and b.since == self._match.tick), None)

    def end_blend(self, blending: Blending) -> None:
        match = self._match
        order = structs.replace(match.row.orders.pop(blending.order), reserved_by=None)
        for winner in match.players:
            if winner.blending:
                self.winners.append(winner.seat)
                self._blenders.pour_glass(winner, winner.blending, order)
        shared = len(self.winners) > 1
        match.finish("tiebreak", "tiebreak-shared" if shared else "tiebreak-won")
