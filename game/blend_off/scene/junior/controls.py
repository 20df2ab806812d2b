"""Buttons and clicks into Junior's actions: one row of pictures, and a cursor along it."""

from collections.abc import Sequence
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

Kind = Literal["die", "roll", "again", "fruit", "cheese", "blend", "pour", "dump", "done", "jar"]


class JuniorChoice(NamedTuple):
    kind: Kind
    fruit: Fruit | None = None
    die: int = 0
    jar: tuple[int, int] = (0, 0)
    """Its seat and side."""


_PICTURES: dict[Kind, tuple[str, Words]] = {
    "roll": ("icons/die", tr("Roll")),
    "again": ("icons/again", tr("Again")),
    "cheese": (CHEESE, tr("Throw")),
    "blend": ("icons/blend", tr("Blend!")),
    "pour": ("icons/pour", tr("Pour")),
    "dump": ("icons/bin", tr("Dump")),
    "done": ("icons/arrow", tr("Done")),
}


def picture_of(choice: JuniorChoice) -> tuple[str, Words]:
    """Its art, and the word for it."""
    return (art(choice.fruit), tr("Take")) if choice.fruit else _PICTURES[choice.kind]


def dice_groups(view: View, turn: Turn, first: Sequence[int] = ()) -> list[tuple[int, ...]]:
    """The dice from left to right, in pairs and alone. `first` is a pair that must be one."""

    def merit(fruit: Fruit) -> tuple[int, bool]:
        return turn.dice.count(fruit), bool(hints.fitting_sides(view, turn.seat, fruit))

    groups = [pair for pair in (turn.used[:2], turn.used[2:], tuple(first)) if pair]
    for fruit in sorted(FRUITS, key=merit, reverse=True) * 2 if turn.dice else ():
        if pair := pair_for(turn.dice, fruit, [die for group in groups for die in group]):
            groups.append(pair)
    groups += [(die,) for die in range(DICE) if not any(die in group for group in groups)]
    return sorted(tuple(sorted(group)) for group in groups)


def choices(view: View, turn: Turn) -> list[JuniorChoice]:
    """Only what can be done now, from left to right."""
    station = view.seats[turn.seat]
    if view.phase != "play" or turn.tumbling or station.blending:
        return []
    row = [] if turn.dice else [JuniorChoice("roll")]
    if turn.can_reroll:
        row += (JuniorChoice("die", die=die) for group in dice_groups(view, turn) for die in group)
        row.append(JuniorChoice("again"))
    mixes = [blender.fruit for blender in station.blenders]
    row += [JuniorChoice("fruit", fruit) for fruit in turn.pairs if min(map(len, mixes)) < CAPACITY]
    possible: dict[Kind, object] = {
        "cheese": turn.cheese and hints.cheese_targets(view, turn.seat),
        "blend": any(blender.match is not None for blender in station.blenders),
        "pour": len(mixes) > 1 and all(mixes) and sum(map(len, mixes)) <= CAPACITY,
        "dump": any(mixes),
        "done": turn.dice,
    }
    return row + [JuniorChoice(kind) for kind, can in possible.items() if can]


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
        self.jars: dict[JuniorChoice, Move] = {}
        """While a blender is being chosen for `aiming`."""
        self.aiming: JuniorChoice | None = None
        self.cursor: JuniorChoice | None = None
        self.marks: set[int] = set()
        self.advised: Move | None = None
        self._view: View | None = None
        self._marked_throw = -1

    @property
    def open(self) -> list[JuniorChoice]:
        return list(self.jars) or self.row

    def follow(self, view: View) -> None:
        turn = view.turn
        if view is self._view or turn is None:
            return
        self._view, self.row, self.jars, self.aiming = view, choices(view, turn), {}, None
        hinted = self._hinted[turn.seat]
        if not (self.row and turn.can_reroll):
            self.marks = set()
        elif self._marked_throw != turn.rolled:
            self._marked_throw, self.marks = turn.rolled, first_marks(view, turn, hinted=hinted)
        self.advised = junior_advice.next_step(view) if hinted else None
        wishes = (choice_for(self.advised), *self._natural(view, turn), *self.row)
        self.cursor = next((wish for wish in wishes if wish in self.row), None)

    def _natural(self, view: View, turn: Turn) -> list[JuniorChoice]:
        """Where the cursor starts, so that one button alone gets a child through a turn."""
        stuck = any(blender.stale for blender in view.seats[turn.seat].blenders)
        return [
            JuniorChoice("blend"),
            *[JuniorChoice("dump")] * stuck,
            JuniorChoice("roll"),
            *[JuniorChoice("again")] * bool(self.marks),
            *(
                JuniorChoice("fruit", f)
                for f in turn.pairs
                if hints.fitting_sides(view, turn.seat, f)
            ),
            JuniorChoice("cheese"),
            JuniorChoice("done"),
        ]

    def step(self, way: int) -> None:
        if self.cursor in (row := self.open):
            self.cursor = row[max(0, min(len(row) - 1, row.index(self.cursor) + way))]

    def back(self) -> None:
        if self.aiming:
            self.cursor, self.aiming, self.jars = self.aiming, None, {}

    def pick(self, choice: JuniorChoice) -> Move | None:
        view = self._view
        if choice in self.jars:
            return self.jars[choice]
        if choice not in self.row or view is None or view.turn is None:
            return None
        self.back()
        self.cursor = choice
        if jars := jars_for(view, view.turn, choice):
            self.aiming, self.jars = choice, jars
            aim = self._first_aim(view, view.turn.seat, choice)
            self.cursor = next((jar for jar, move in jars.items() if move == aim), next(iter(jars)))
            return None
        if choice.kind == "die":
            self.marks ^= {choice.die}
            return None
        moves: dict[Kind, Move] = {
            "roll": Roll(),
            "again": Reroll(tuple(sorted(self.marks))),
            "blend": Blend(),
            "done": EndTurn(),
        }
        return moves.get(choice.kind) or hints.pour_choice(view, view.turn.seat)

    def throw(self) -> Move | None:
        return self.pick(JuniorChoice("roll")) or self.pick(JuniorChoice("again"))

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
        held = self.aiming or self.cursor
        if held is None:
            return None
        match button:
            case Button.SOUTH if self.cursor:
                return self.pick(self.cursor)
            case Button.EAST if self.aiming:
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
