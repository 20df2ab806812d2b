"""Handing a blender's fruit to a neighbour."""

from collections.abc import Iterator
from itertools import product

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Pass
from game.blend_off.rules.fruit import fits, matches
from game.blend_off.rules.match import BlendMatch, require
from game.blend_off.rules.neighbours import neighbours
from game.blend_off.rules.reasons import Reason
from game.blend_off.rules.seat_state import SeatState


class Passing:
    def __init__(self, match: BlendMatch) -> None:
        self._match = match

    def candidates(self, player: SeatState) -> Iterator[Pass]:
        sides = range(len(player.mixes))
        partners = neighbours(player.seat, len(self._match.players))
        return (Pass(*way) for way in product(sides, partners, sides))

    def check(self, player: SeatState, way: Pass) -> None:
        """A pass can only help: it never spoils a mix, or one that is ready to blend."""
        players, sides = self._match.players, range(len(player.mixes))
        require(way.to in neighbours(player.seat, len(players)), Reason.NOT_A_NEIGHBOUR)
        require(way.side in sides and way.into in sides, Reason.NO_SUCH_BLENDER)
        partner = players[way.to]
        given, held = player.mixes[way.side], partner.mixes[way.into]
        require(given, Reason.EMPTY)
        recipes = [o.recipe for o in self._match.visible(partner) if o.reserved_by is None]
        whirring = partner.blending and partner.blending.side == way.into
        ready = whirring or any(matches(held, recipe) for recipe in recipes)
        require(not ready and any(fits(held + given, r) for r in recipes), Reason.NO_USE)

    def hand_over(self, player: SeatState, way: Pass) -> None:
        given, player.mixes[way.side] = player.mixes[way.side], ()
        self._match.players[way.to].mixes[way.into] += given
        self._match.emit(ev.Passed(player.seat, way.side, way.to, way.into, given))
