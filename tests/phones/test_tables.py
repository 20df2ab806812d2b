"""Each game's page, on a real table, with a wire in place of the network."""

import json
import random
from contextlib import contextmanager

import pytest

from game.blend_off.rules.actions import Roll, Take
from game.core.setup import Colour, Seat
from game.kittens.rules.cards import Zone
from game.party.play.live_match import LiveMatch, unplayed
from game.phones.messages import Hello, Holding, Press
from game.phones.phone import Phone
from game.registry import find_game, find_presentation
from game.stage.table import Player
from tests.phones.players import blend_off_keys, kittens_key


class Wire:
    """A link that keeps what it is sent."""

    open = True

    def __init__(self):
        self.sent = []
        self.send = self.sent.append
        self.phone = Phone("token")
        self.phone.attach(self, Hello())

    @property
    def pages(self):
        return [data for data in self.sent if data.startswith(b'{"type":"page"')]

    @property
    def keys(self):
        panels = json.loads(self.pages[-1])["page"]["panels"]
        return {key["name"]: key for panel in panels for key in panel["keys"]}

    def card(self, word):
        return next(name for name in self.keys if name.startswith("card") and word in name)

    def touch(self, key, flick=None):
        self.phone.hear(Press(1, key, flick=flick))
        self.phone.hear(Holding())


class PhoneTable:
    def __init__(self, rig, key, kinds, seed=1, **more):
        game = find_game(key)
        seats = [
            Seat(kind, colour, f"P{colour}", avatar="avatars/fox")
            for kind, colour in zip(kinds, Colour, strict=False)
        ]
        self.wires = [Wire() for kind in kinds if kind == "human"]
        self.players = list(map(Player, seats))
        for player, wire in zip(self.players, self.wires, strict=False):
            player.device = wire.phone
        begun = unplayed(game, game.set_up(seats, seed, **more))
        self.live = LiveMatch(rig.stage, begun, self.players, find_presentation(game).table)
        self.match, self.table = self.live.match, self.live.table
        self.step()

    def step(self, ticks=1):
        for _ in range(ticks):
            for wire in self.wires:
                wire.phone.tick()
            self.live.tick()
        for seat, wire in enumerate(self.wires):
            wire.phone.show(self.table.page(seat))

    def touch(self, key, flick=None, seat=0):
        self.wires[seat].touch(key, flick)
        self.step(2)

    def until(self, condition):
        for _ in range(2000):
            if condition():
                return
            self.step(4)
        raise AssertionError("it never happened")


def kittens(rig, *hands, **scenario):
    scenario["hands"] = [[*hand, "move-2", "blend"] for hand in hands]
    table = PhoneTable(rig, "kittens", ["human"] * len(hands), scenario=scenario)
    table.until(lambda: "confirm" not in table.wires[0].keys)
    return table


@contextmanager
def redealt(table, seats, chance):
    """Those seats' hands and the deck, shuffled together, both in the rules and on the table."""
    match, shown = table.match, table.table.shown
    before = match.hands, match.pile, shown.hands
    cards = [*match.pile, *(card for seat in seats for card in match.hands[seat])]
    chance.shuffle(cards)
    match.hands = [
        [cards.pop() for _ in hand] if seat in seats else hand
        for seat, hand in enumerate(match.hands)
    ]
    match.pile = cards
    shown.hands = [match.hands[n] if n in seats else hand for n, hand in enumerate(shown.hands)]
    yield
    match.hands, match.pile, shown.hands = before


def test_redealing_the_cards_that_a_phone_cannot_see_changes_none_of_its_bytes(rig):
    table = PhoneTable(rig, "kittens", ["human"] * 3, options={"length": "short"})
    chance, own, twin, control = random.Random(1), Wire(), Wire(), Wire()
    while table.match.result is None:
        own.phone.show(table.table.page(0))
        for wire, seats in ((twin, (1, 2)), (control, (0, 1, 2))):
            with redealt(table, seats, chance):
                wire.phone.show(table.table.page(0))
        for seat, wire in enumerate(table.wires):
            assert sum(map(bool, table.table.faces(seat))) <= 1, "a hand is on the big screen"
            if key := kittens_key(wire.keys, chance):
                wire.touch(key)
        table.step(8)
        assert table.match.tick < 100_000
    assert len(own.pages) > 50
    assert twin.sent == own.sent != control.sent


def test_a_card_is_tapped_aimed_put_back_and_played(rig):
    table = kittens(rig, ["own"], [])
    wire, choice = table.wires[0], table.table.choice
    table.touch(wire.card("red"))
    table.touch("aim counter")
    assert [hop.target for hop in choice.effect.hops] == [Zone.COUNTER]
    table.touch("undo")
    assert choice.effect is None and not table.live.log
    for key in (wire.card("red"), "aim blender", "confirm"):
        table.touch(key)
    assert list(table.match.places.values()) == [Zone.BLENDER]


@pytest.mark.parametrize(
    ("flick", "zone"),
    [((-0.7, -0.7), Zone.BLENDER), ((0, -1), Zone.COUNTER), ((0.7, -0.7), Zone.BOX)],
)
def test_a_flicked_kitten_goes_where_it_was_flicked(rig, flick, zone):
    table = kittens(rig, ["own"], [])
    table.touch(table.wires[0].card("red"), flick)
    assert list(table.match.places.values()) == [zone]


def test_a_card_touched_out_of_turn_does_nothing(rig):
    table = kittens(rig, ["own"], ["own"])
    table.touch(table.wires[1].card("blue"), (0, -1), seat=1)
    assert not table.live.log and table.table.choice.picked is None


def test_pulse_lights_up_only_for_who_has_one_and_stops_the_blend(rig):
    table = kittens(rig, [], ["blend-pulse"], [], blender=["blue"])
    table.touch(table.wires[0].card("blend"), (0, -1))
    assert [wire.keys["pulse"]["lit"] for wire in table.wires[1:]] == [True, False]
    table.touch("pulse", seat=1)
    assert table.match.view(0).window is None and not table.match.blended


def test_a_phone_cannot_roll_faster_than_the_die_allows_nor_see_its_face_early(rig):
    table = PhoneTable(rig, "blend-off", ["human", "easy"])
    table.until(lambda: not table.match.view(0).countdown)
    idle, ready = table.wires[0].keys["roll"], []
    for _ in range(150):
        table.touch("roll")
        die = table.match.view(0).seats[0].die
        assert die.outcome or table.wires[0].keys["roll"] == idle
        if (die.rolled, die.ready) not in ready:
            ready.append((die.rolled, die.ready))
    assert len(ready) > 3
    assert [rolled for rolled, _ in ready[1:]] == [then for _, then in ready[:-1]]


@pytest.mark.parametrize("key", ["blend-off", "race"])
def test_a_phone_takes_wilds_and_fills_an_order(rig, key):
    table = PhoneTable(rig, key, ["human", "human"])
    wilds = []

    def play():
        for name in blend_off_keys(table.match, 0):
            table.step()
            assert name in table.wires[0].keys
            table.touch(name)
            wilds.extend(name.split()[1:])
        return table.match.view(0).seats[0].filled and wilds

    table.until(play)
    actions = [entry.action for entry in table.live.log]
    assert Roll() in actions
    assert [each.fruit for each in actions if isinstance(each, Take) and each.fruit] == wilds


def test_a_child_who_taps_what_is_lit_fills_an_order_in_junior(rig):
    table = PhoneTable(rig, "junior", ["human", "easy"])

    def play():
        if lit := [name for name, key in table.wires[0].keys.items() if key["lit"]]:
            table.touch(lit[0])
        table.step(10)
        return table.match.view(0).seats[0].filled

    table.until(play)


def test_a_swipe_of_the_roll_card_throws_junior_s_dice_that_way(rig):
    table = PhoneTable(rig, "junior", ["human", "easy"])
    table.until(lambda: table.step() or "roll" in table.wires[0].keys)
    table.touch("roll", (-1, 0))
    assert table.match.view(0).turn.tumbling
    assert sum(die.body.velocity.x for die in table.live.table.tray.dice) < 0


def test_a_phone_passes_fruit_in_rush_hour(rig):
    table = PhoneTable(rig, "rush-hour", ["human", "human"])

    def play():
        for name in blend_off_keys(table.match, 0):
            table.step()
            table.touch(name)
        return any(blender.fruit for blender in table.match.view(0).seats[0].blenders)

    table.until(play)
    table.touch("call")
    assert any(blender.fruit for blender in table.match.view(0).seats[1].blenders)
