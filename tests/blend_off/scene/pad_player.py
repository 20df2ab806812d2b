"""Someone who plays Blend Off! well, through the buttons of a virtual pad and nothing else."""

from game.blend_off.rules.actions import Blend, Call, Dump, Pass, Pour, Reroll, Roll, Take, Throw
from game.blend_off.rules.advice import hints, junior_advice
from game.blend_off.rules.advice.plan import Plan
from game.blend_off.rules.advice.team_plan import helpful_pass
from game.blend_off.rules.fruit import FRUITS, fits
from game.blend_off.scene.controls.real_time import has_match, is_busy
from game.blend_off.scene.dice import wheel
from game.blend_off.scene.intro import coach, setups
from game.blend_off.scene.junior import controls as junior_controls
from game.blend_off.scene.junior.controls import JuniorChoice

BUMPERS = ("leftshoulder", "rightshoulder")
TRIGGERS = ("left", "right")
TAPS = {Roll: "a", Blend: "y", Call: "b", Pour: "x", Pass: "b"}


class PadPlayer:
    """Call `act(match)` once a frame, while the match is on screen. It may be any match."""

    def __init__(self, pad, seat):
        self.pad, self.seat = pad, seat
        self._match = self._gestures = None

    def act(self, match):
        if match is not self._match:
            self.let_go()
            self._match, self._gestures = match, self._play(match)
        if match.result is None:
            next(self._gestures, None)
        else:
            self.let_go()

    def let_go(self):
        """Leave nothing held for the next screen."""
        self.pad.stick("left", 0, 0)
        for side in TRIGGERS:
            self.pad.trigger(side, 0)

    def _play(self, match):
        view = match.view(self.seat)
        if view.mode == "junior":
            return self._take_turns(match)
        if view.mode != "race" and any(order.name == setups.ORDER for order in view.orders):
            return self._learn(match)
        return self._rush(match)

    def _tap(self, button):
        self.pad.tap(button)
        yield

    def _do(self, move, view):
        if isinstance(move, Dump):
            self.pad.trigger(TRIGGERS[move.side], 1)
            yield
            self.let_go()
            yield
        elif isinstance(move, Take | Throw):
            if spokes := wheel.choices(view, self.seat):
                choice = move if isinstance(move, Throw) else move.fruit
                self.pad.stick("left", *wheel.spoke(spokes.index(choice), len(spokes)))
                yield
            yield from self._tap(BUMPERS[move.side])
            self.let_go()
        else:
            yield from self._tap(TAPS[type(move)])

    def _may(self, move, match):
        view = match.view(self.seat)
        station = view.seats[self.seat]
        if move is None or is_busy(view, station) or not station.playing:
            return False
        die = station.die
        return move != Roll() or die is None or (die.outcome and match.tick >= die.ready)

    def _rush(self, match):
        seen = move = None
        while True:
            view = match.view(self.seat)
            if view is not seen:
                seen, move = view, self._best(view)
            yield from self._do(move, view) if self._may(move, match) else [None]

    def _best(self, view):
        station = view.seats[self.seat]
        plan, offer = Plan(station), station.die and station.die.offer
        if has_match(station) and not self._can_do_better(station):
            return Blend()
        if any(blunder.smoking and blunder.seat != self.seat for blunder in view.blunders):
            return Call()
        if view.shift and (way := helpful_pass(view, self.seat)):
            return way
        if station.targets and (tidy := plan.tidy()):
            return tidy
        if offer == "cheese":
            return hints.cheese_aim(view, self.seat) or Roll()
        if offer in ("fruit", "wild"):
            return plan.best_take(FRUITS if offer == "wild" else [station.die.face]) or Roll()
        return Roll()

    @staticmethod
    def _can_do_better(station):
        """On the way to first place, a mix passes through the finals for lower ones."""
        blender = station.blenders[0]
        fitting = [o for o in station.targets if o.place and fits(blender.fruit, o.recipe)]
        return bool(fitting) and min(fitting, key=lambda order: order.place).id != blender.match

    def _learn(self, match):
        """It does as the coach says, and so has to keep count of the goals itself."""
        for goal in coach.course(match.view(self.seat)):
            while True:
                view = match.view(self.seat)
                move = coach.tip(goal, view, self.seat).move
                if not self._may(move, match):
                    yield
                    continue
                yield from self._do(move, view)
                if type(move).__name__.upper() == goal.name:
                    break

    def _take_turns(self, match):
        hinted = "hint" in match.setup.seats[self.seat].assists
        throw, marked = None, set()
        while True:
            view = match.view(self.seat)
            turn = view.turn
            move = junior_advice.next_step(view) if turn.seat == self.seat else None
            if move is None:
                yield
                continue
            if turn.can_reroll and throw != turn.rolled:
                throw, marked = turn.rolled, junior_controls.first_marks(view, turn, hinted=hinted)
            row = junior_controls.choices(view, turn)
            choice = junior_controls.choice_for(move)
            yield from self._tap("b")
            if choice not in row or isinstance(move, Reroll):
                asking = junior_controls.WILD if choice.fruit else choice
                yield from self._choose(row, asking)
                row = junior_controls.answers(view, turn, asking)
            if isinstance(move, Reroll):
                for die in marked ^ set(move.dice):
                    yield from self._choose(row, JuniorChoice("die", die=die))
            yield from self._choose(row, choice)
            if jars := junior_controls.jars_for(view, turn, choice):
                yield from self._choose(list(jars.values()), move)

    def _choose(self, row, choice):
        """The cursor stops at the ends, so it can be placed without seeing where it is."""
        for button in ["dpleft"] * (len(row) - 1) + ["dpright"] * row.index(choice) + ["a"]:
            yield from self._tap(button)
