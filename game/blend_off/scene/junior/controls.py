"""Buttons and clicks into Junior's actions: one question at a time, and a cursor on its answers."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Literal, NamedTuple

from game.blend_off.rules.actions import Blend, Dump, EndTurn, Move, Reroll, Roll, Take, Throw
from game.blend_off.rules.advice import hints, junior_advice
from game.blend_off.rules.fruit import ANY, CAPACITY, FRUITS, Fruit
from game.blend_off.rules.pairs import DICE, pair_for
from game.blend_off.rules.view import Turn, View
from game.blend_off.scene.controls.schemes import Intent, scheme
from game.blend_off.scene.orders.fruit_art import CHEESE, art
from game.core.text import Words, tr
from game.input.buttons import DIRECTIONS, Button
from game.input.device import Device

Kind = Literal[
    "die", "roll", "again", "keep", "fruit", "wild", "cheese", "blend", "pour", "dump", "done",
    "jar",
]  # fmt: skip


class JuniorChoice(NamedTuple):
    kind: Kind
    fruit: Fruit | None = None
    die: int = 0
    jar: tuple[int, int] = (0, 0)
    """Its seat and side."""


AGAIN, KEEP, WILD = JuniorChoice("again"), JuniorChoice("keep"), JuniorChoice("wild")
_PICTURES: dict[Kind, tuple[str, Words]] = {
    "roll": ("icons/die", tr("Roll")),
    "again": ("icons/again", tr("Again")),
    "keep": ("icons/check", tr("Keep")),
    "wild": (art(ANY), tr("Choose")),
    "cheese": (CHEESE, tr("Throw")),
    "blend": ("icons/blend", tr("Blend!")),
    "pour": ("icons/pour", tr("Pour")),
    "dump": ("icons/bin", tr("Dump")),
    "done": ("icons/arrow", tr("Done")),
}


def picture_of(choice: JuniorChoice) -> tuple[str, Words]:
    """Its art, and the word for it."""
    return (art(choice.fruit), tr("Take")) if choice.fruit else _PICTURES[choice.kind]


def _free_wilds(turn: Turn) -> tuple[int, ...]:
    return tuple(die for die, face in enumerate(turn.dice) if face == ANY and die not in turn.used)


def dice_for(turn: Turn, choice: JuniorChoice | None) -> tuple[int, ...]:
    """The pair that a choice would spend."""
    if choice == WILD:
        return _free_wilds(turn)[-2:]
    if choice and choice.fruit:
        return turn.pairs.get(choice.fruit, ())
    return turn.cheese or () if choice and choice.kind == "cheese" else ()


def _rank(turn: Turn, die: int) -> tuple[int, int]:
    """Dice that are alike lie together, and the wilds come last."""
    if not turn.dice:
        return die, die
    return DICE if turn.dice[die] == ANY else turn.dice.index(turn.dice[die]), die


def dice_groups(view: View, turn: Turn, first: Sequence[int] = ()) -> list[tuple[int, ...]]:
    """The dice from left to right, in pairs and alone. `first` is a pair that must be one.

    Only a wild ever changes its place, so a pair stays under the mouse that points at it.
    """

    def merit(fruit: Fruit) -> tuple[int, bool]:
        return turn.dice.count(fruit), bool(hints.fitting_sides(view, turn.seat, fruit))

    groups = [pair for pair in (turn.used[:2], turn.used[2:], tuple(first)) if pair]
    wilds = _free_wilds(turn)
    # An even number of wilds keep to themselves, as the way to any other fruit.
    spared = () if len(wilds) % 2 else wilds
    for fruit in sorted(FRUITS, key=merit, reverse=True) * 2 if turn.dice else ():
        if pair := pair_for(turn.dice, fruit, [*chain(*groups), *spared]):
            groups.append(pair)
    alone = tuple(die for die in wilds if die not in chain(*groups))
    groups += [alone[at : at + 2] for at in range(0, len(alone), 2)]
    groups += [(die,) for die in range(DICE) if die not in chain(*groups)]
    rank = partial(_rank, turn)
    return sorted((tuple(sorted(group, key=rank)) for group in groups), key=lambda g: rank(g[0]))


def choices(view: View, turn: Turn) -> list[JuniorChoice]:
    """Only what can be done now, from left to right."""
    station = view.seats[turn.seat]
    if view.phase != "play" or turn.tumbling or station.blending:
        return []
    mixes = [blender.fruit for blender in station.blenders]
    fruits = turn.pairs if min(map(len, mixes)) < CAPACITY else {}
    pairs = [JuniorChoice("fruit", f) for f, pair in fruits.items() if turn.dice[pair[0]] == f]
    pairs += [WILD] * (len(pairs) < len(fruits))
    if turn.cheese and hints.cheese_targets(view, turn.seat):
        pairs.append(JuniorChoice("cheese"))
    pairs.sort(key=lambda choice: _rank(turn, dice_for(turn, choice)[0]))
    possible: dict[JuniorChoice, object] = {
        JuniorChoice("dump"): any(mixes),
        JuniorChoice("pour"): len(mixes) > 1 and all(mixes) and sum(map(len, mixes)) <= CAPACITY,
        JuniorChoice("blend"): any(blender.match is not None for blender in station.blenders),
        JuniorChoice("roll"): not turn.dice,
        **dict.fromkeys(pairs, True),
        AGAIN: turn.can_reroll,
        JuniorChoice("done"): turn.dice,
    }
    return [choice for choice, can in possible.items() if can]


def answers(view: View, turn: Turn, choice: JuniorChoice) -> list[JuniorChoice]:
    """To the question that a choice leads to: which dice, which fruit or which blender."""
    if choice == AGAIN:
        dice = chain(*dice_groups(view, turn))
        return [*(JuniorChoice("die", die=die) for die in dice), AGAIN, KEEP]
    if choice == WILD:
        return [JuniorChoice("fruit", fruit) for fruit in turn.pairs]
    return list(jars_for(view, turn, choice))


def jars_for(view: View, turn: Turn, choice: JuniorChoice) -> dict[JuniorChoice, Move]:
    """The blenders that a choice can be aimed at, from left to right."""
    seat, blenders = turn.seat, list(enumerate(view.seats[turn.seat].blenders))
    if choice.kind == "cheese":
        throws = hints.cheese_targets(view, seat)
        return {JuniorChoice("jar", jar=(throw.victim, throw.side)): throw for throw in throws}
    moves: list[Take | Dump] = []
    if choice.kind == "fruit":
        moves = [Take(side, choice.fruit) for side, b in blenders if len(b.fruit) < CAPACITY]
    elif choice.kind == "dump":
        moves = [Dump(side) for side, blender in blenders if blender.fruit]
    return {JuniorChoice("jar", jar=(seat, move.side)): move for move in moves}


def choice_for(move: Move | None) -> JuniorChoice | None:
    kinds: dict[type, Kind] = {
        Roll: "roll", Reroll: "again", Throw: "cheese", Blend: "blend", Dump: "dump",
        EndTurn: "done",
    }  # fmt: skip
    if isinstance(move, Take):
        return JuniorChoice("fruit", move.fruit)
    return JuniorChoice(kinds.get(type(move), "pour")) if move else None


def first_marks(view: View, turn: Turn, *, hinted: bool) -> set[int]:
    """The dice offered for a reroll: those in no useful pair, or with hints the best ones."""
    if hinted:
        return set(range(DICE)) - set(junior_advice.dice_to_keep(view))
    kept = {die for die, face in enumerate(turn.dice) if face == ANY} | set(turn.cheese or ())
    for fruit, pair in turn.pairs.items():
        if turn.dice.count(fruit) > 1 and hints.fitting_sides(view, turn.seat, fruit):
            kept.update(pair)
    return set(range(DICE)) - kept


class JuniorControls:
    def __init__(self, hinted: Sequence[bool]) -> None:
        self._hinted = hinted
        self.row: list[JuniorChoice] = []
        self.asking: JuniorChoice | None = None
        """The choice whose question is being answered."""
        self.open: list[JuniorChoice] = []
        """What the cursor moves along: that question's answers, or else the row."""
        self.cursor: JuniorChoice | None = None
        self.marks: set[int] = set()
        self.advised: Move | None = None
        self._view: View | None = None
        self._marked_throw = -1

    @property
    def held(self) -> JuniorChoice | None:
        """What the cursor is on, or what it is finding a blender for."""
        return self.asking if self.cursor and self.cursor.kind == "jar" else self.cursor

    def follow(self, view: View) -> None:
        turn = view.turn
        if view is self._view or turn is None:
            return
        self._view, self.row, self.asking = view, choices(view, turn), None
        hinted = self._hinted[turn.seat]
        if not (self.row and turn.can_reroll):
            self.marks = set()
        elif self._marked_throw != turn.rolled:
            self._marked_throw, self.marks = turn.rolled, first_marks(view, turn, hinted=hinted)
        self.advised = junior_advice.next_step(view) if hinted else None
        self._offer(self.row)
        if self.cursor == AGAIN:
            self.pick(AGAIN)

    def shown_as(self, choice: JuniorChoice | None) -> JuniorChoice | None:
        """A fruit that no die shows is reached through the wilds."""
        return WILD if choice and choice.fruit and choice not in self.open else choice

    def _offer(self, row: list[JuniorChoice], *, but: JuniorChoice | None = None) -> None:
        """The cursor starts where one button alone gets a child through a turn."""
        assert self._view and self._view.turn
        view, turn, self.open = self._view, self._view.turn, row
        stuck = any(blender.stale for blender in view.seats[turn.seat].blenders)
        useful = [
            JuniorChoice("fruit", f) for f in turn.pairs if hints.fitting_sides(view, turn.seat, f)
        ]
        wishes = (
            self.shown_as(choice_for(self.advised)),
            JuniorChoice("blend"),
            *[JuniorChoice("dump")] * stuck,
            JuniorChoice("roll"),
            *[AGAIN] * bool(self.marks),
            *sorted(useful, key=lambda choice: choice not in self.row),
            *[WILD] * bool(useful),
            JuniorChoice("cheese"),
            JuniorChoice("done"),
            AGAIN,
            *row,
        )
        self.cursor = next((wish for wish in wishes if wish in row and wish != but), None)

    def step(self, way: int) -> None:
        if self.cursor in (row := self.open):
            self.cursor = row[max(0, min(len(row) - 1, row.index(self.cursor) + way))]

    def back(self) -> None:
        asked, self.asking = self.asking, None
        if asked == AGAIN:
            self._offer(self.row, but=AGAIN)
        elif asked:
            self.open = self.row
            if asked not in self.row:
                self.pick(WILD)
            self.cursor = asked

    def pick(self, choice: JuniorChoice) -> Move | None:
        """A mouse or a phone may pick from the row, or a die, whatever is being asked."""
        view = self._view
        if view is None or view.turn is None:
            return None
        if choice.kind == "die" and AGAIN in self.row and self.asking != AGAIN:
            self.pick(AGAIN)
        if choice not in self.open and choice not in self.row:
            return None
        if choice.kind == "jar" and self.asking:
            return jars_for(view, view.turn, self.asking)[choice]
        self.cursor = choice
        if choice == KEEP:
            self.back()
            return None
        if choice.kind == "die":
            self.marks ^= {choice.die}
            return None
        if (choice, self.asking) != (AGAIN, AGAIN) and (asked := answers(view, view.turn, choice)):
            self.asking = choice
            self._offer(asked)
            aim = self._first_aim(view, view.turn.seat, choice)
            jars = jars_for(view, view.turn, choice).items()
            self.cursor = next((jar for jar, move in jars if move == aim), self.cursor)
            return None
        moves: dict[Kind, Move] = {
            "roll": Roll(),
            "again": Reroll(tuple(sorted(self.marks))),
            "blend": Blend(),
            "done": EndTurn(),
        }
        return moves.get(choice.kind) or hints.pour_choice(view, view.turn.seat)

    def throw(self) -> Move | None:
        if self.asking != AGAIN:
            self.pick(AGAIN)
        return self.pick(JuniorChoice("roll")) or self.pick(AGAIN)

    def _first_aim(self, view: View, seat: int, choice: JuniorChoice) -> Move | None:
        if choice_for(self.advised) == choice:
            return self.advised
        if choice.fruit:
            return Take((*hints.fitting_sides(view, seat, choice.fruit), 0)[0], choice.fruit)
        if choice.kind == "dump":
            return Dump(int(view.seats[seat].blenders[-1].stale))
        return hints.cheese_aim(view, seat)

    def read(self, device: Device) -> Move | None:
        """Besides the cursor, the buttons of the standard game do what they do there."""
        for way, button in ((-1, Button.LEFT), (1, Button.RIGHT)):
            if device.repeated(button):
                self.step(way)
        for tap in device.taps:
            if isinstance(tap.value, JuniorChoice):
                return self.pick(tap.value)
        if device.flick:
            return self.throw()
        keys = scheme(device)
        for button in device.presses:
            # Here the directions move the cursor, whatever they do in the standard game.
            meaning = None if button in DIRECTIONS else keys.meanings.get((button,))
            if move := self._press(button, meaning):
                return move
        return None

    def _press(self, button: Button, meaning: tuple[Intent, int] | None) -> Move | None:
        held = self.held
        if held is None:
            return None
        match button:
            case Button.SOUTH if self.cursor:
                return self.pick(self.cursor)
            case Button.EAST if self.asking:
                self.back()
            case Button.EAST if JuniorChoice("done") in self.row:
                self.cursor = JuniorChoice("done")
        match meaning:
            case "blend", _:
                return Blend()
            case "pour", _:
                return self.pick(JuniorChoice("pour"))
            case "take", side if held.fruit:
                return Take(side, held.fruit)
            case "dump", side:
                return Dump(side)
        return None
