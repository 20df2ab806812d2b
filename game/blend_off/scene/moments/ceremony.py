"""The start and the finish, which fill the screen while nobody can play."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from game.blend_off.rules import events as ev
from game.blend_off.rules.actions import Move
from game.blend_off.rules.terms import Terms
from game.blend_off.rules.view import Countdown, View
from game.blend_off.scene.station.station import StationDisplay
from game.blend_off.scene.tables.effects import BlendEffects
from game.blend_off.scene.tables.layout import Layout
from game.blend_off.scene.tables.part import TablePart
from game.core.match import TICKS_PER_SECOND, Event, Match, ticks
from game.core.setup import Colour
from game.core.text import Words, tr
from game.stage.cast.actor import Actor, run_through
from game.stage.cast.acts import Act
from game.stage.cast.head import Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import GOLD, HEIGHT, PINK, SCREEN, SKY, WIDTH, Point, box
from game.stage.moments.headline import Headline, Stamp
from game.stage.moments.spotlight import draw_spotlight, lights_down
from game.stage.motion.easing import TICK, TICKS_A_DRAWING, between, clamp
from game.stage.motion.particles import Particles, rehearse_confetti

_LAST_SERVE, _FINISH, _SPOTLIGHT = ticks(1), ticks(1.1), ticks(2.2)
_NAMED = _LAST_SERVE + _FINISH + ticks(0.25)
_GO_SIZE, _UNPACKED_AHEAD = 420, 9
_GO_AT_BAR = 920, 350
"""Its level and size there, below the dice and the cooks' eyes."""
_LIGHTS_LEAD = 3
"""The ticks by which the lights come up before the go, since one frame has no time for both."""
_CONFETTI_WAITS = 0.07
_NEXT_WINNER = 0.07
_HERO, _FLOOR, _POOL = 500, 966, 480
_LEAP = ticks(0.45)
_GROWING = 0.625, 0.625, 0.75, 0.75, 0.875, 0.875
"""A winner's size as they leap, drawing by drawing."""
_BEATS = {
    "ready": (tr("Ready..."), PINK, 270),
    "set": (tr("Set..."), SKY, 300),
    "tiebreak": (tr("Tiebreak!"), PINK, 220),
}
_ENDINGS = {"finish": tr("Finish!"), "times-up": tr("Time's up!")}


class Ceremony(TablePart):
    def __init__(
        self,
        match: Match[Move, View],
        stations: Sequence[StationDisplay],
        layout: Layout,
        fx: BlendEffects,
    ) -> None:
        self._match, self.stations, self.layout, self.fx = match, stations, layout, fx
        self._headline: Headline | None = None
        self._beat: tuple[int, bool] | None = None
        self._last_word, self._timed = "finish", match.view(0).deadline is not None
        self._over_for = self._clock = 0
        self._rehearsed = False
        self._confetti = Particles(sparse=fx.calm)
        """It falls behind the cooks."""
        self._winners: list[tuple[Actor, Point]] = []

    @property
    def finished(self) -> bool:
        spotlight = _SPOTLIGHT * any(station.on_show for station in self.stations)
        return self._over_for >= _LAST_SERVE + _FINISH + spotlight

    @property
    def showing(self) -> bool:
        return self._headline is not None

    def counting(self, line: str) -> Headline:
        (words, colour, size), y = _BEATS[line], self.layout.count_level
        return Headline(
            words, math.inf, colour=colour, y=y, size=size, dims=False, calm=self.fx.calm
        )

    def go(self) -> Headline:
        """Play begins on it, so it keeps off the trays, and is gone before a die can land."""
        terms = Terms(self._match.setup)
        seconds = (terms.ticks(terms.timings.roll) - TICKS_A_DRAWING) * TICK
        y, size = _GO_AT_BAR if self.layout.counter else (self.layout.count_level, _GO_SIZE)
        return Stamp(tr("Blend!"), seconds, y=y, size=size, dims=False, calm=self.fx.calm)

    def _ending(self, line: str) -> Headline:
        return Headline(
            _ENDINGS[line],
            _FINISH / TICKS_PER_SECOND,
            y=self.layout.count_level if self.layout.counter else 690,
            size=300,
            dims=False,
            calm=self.fx.calm,
        )

    def answer(self, event: Event) -> None:
        if isinstance(event, ev.Go):
            self._headline = self.go()
            self.fx.say("blend")
            self.fx.play("go", SCREEN.center)
        elif isinstance(event, ev.Ended):
            self._last_word = "times-up" if self._timed and event.cause == "time-up" else "finish"

    def update(self) -> None:
        if countdown := self._match.view(0).countdown:
            self._count_in(countdown)
        if result := self._match.result:
            unpaid = self._over_for == _LAST_SERVE - 1 and any(s.owed for s in self.stations)
            self._over_for += not unpaid
            if self._over_for == _LAST_SERVE:
                self._headline = self._ending(self._last_word)
                self.fx.say(self._last_word)
                for station in self.stations if self.layout.counter else ():
                    act = Act.CHEER if station.index in result.winners else Act.SLUMP
                    react = partial(station.character.act, act)
                    self.fx.after(0.3 + _NEXT_WINNER * station.index, react)
            elif self._over_for == _LAST_SERVE + _FINISH:
                self.crown(result.winners)
        if self.layout.counter:
            dark = bool(countdown) or self._over_for >= _LAST_SERVE
            for station in self.stations:
                station.lit = dark and not station.on_show
        for actor, _ in self._winners:
            actor.update()
        if result:
            self._confetti.update()
        self._clock += 1
        if self._headline and self._clock % TICKS_A_DRAWING == 0:
            for _ in range(TICKS_A_DRAWING):
                self._headline.update()
            self._headline = None if self._headline.done else self._headline

    def _count_in(self, countdown: Countdown) -> None:
        late = 2 * self._match.tick >= countdown.since + countdown.until
        if (countdown.since, late) != self._beat:
            self._beat = countdown.since, late
            line = "set" if late else "tiebreak" if countdown.occasion == "tiebreak" else "ready"
            self._headline = self.counting(line)
            self.fx.say(line)
            for station in self.stations:
                act = partial(station.character.act, Act.STEP_UP if late else Act.WAVE)
                self.fx.after(_NEXT_WINNER * (station.index + 1) + station.index * TICK, act)

    def crown(self, winners: Sequence[int]) -> None:
        """Someone alone has beaten nobody, and the results say how they did."""
        if len(self.stations) == 1 or not winners:
            return
        self.fx.play("spotlight", SCREEN.center)
        self.fx.play("confetti", SCREEN.center)
        for station in self.stations:
            if station.index not in winners:
                station.character.actor.habit = Act.SLUMP
                continue
            seat, plan = station.player.seat, station.plan
            floor = plan.feet if self.layout.counter else (plan.area.centerx, _FLOOR)
            floor = plan.ledge.center if plan.ledge else floor
            actor = Actor(seat.avatar, seat.colour, calm=self.fx.calm)
            actor.habit, actor.mood = Act.WIN, Mood.GLEE
            # One by one, since each is a large picture to make.
            wait = _NEXT_WINNER * list(winners).index(station.index)
            if not self.layout.winner_stays:
                self.fx.after(wait, partial(self._winners.append, (actor, floor)))
            station.on_show = True
            station.rumble(0.6, 0.6, 0.5)
        self.fx.after(_CONFETTI_WAITS, partial(self._confetti.fire_cannons, HEIGHT, 26))

    def warm(self, canvas: Canvas) -> None:
        view = self._match.view(0)
        endings = _ENDINGS if self._timed else ("finish",)
        beats = _BEATS if view.mode == "standard" and len(self.stations) > 1 else ("ready", "set")
        for headline in (*map(self.counting, beats), self.go(), *map(self._ending, endings)):
            headline.warm(canvas)
        if not self.layout.winner_stays:
            draw_spotlight(canvas, (0, _FLOOR), _POOL)
            for seat in (station.player.seat for station in self.stations):
                next(_rehearse(canvas, seat.avatar, seat.colour, self.fx.calm))
        for station in () if view.shift else self.stations:
            self._letter(canvas, _wins(station), sold_out=not self._timed)

    @property
    def counting_in(self) -> bool:
        return self._match.view(0).countdown is not None

    @property
    def judging(self) -> bool:
        return self._over_for >= _LAST_SERVE

    def _letter(self, canvas: Canvas, words: Words, *, sold_out: bool) -> None:
        """It is larger where the orders have left room."""
        y, size = (150, 240) if self.layout.counter and sold_out else (self.layout.shout[1], 150)
        canvas.logo_text(words, box((WIDTH / 2, y), WIDTH - 160, size * 4 / 3), size, GOLD)

    def draw_shade(self, canvas: Canvas) -> None:
        if countdown := self._match.view(0).countdown:
            lights_down(canvas, 0.7 * (countdown.until - self._match.tick > _LIGHTS_LEAD))
        elif self.judging:
            lights_down(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        result, countdown = self._match.result, self._match.view(0).countdown
        if countdown and countdown.until - self._match.tick == _UNPACKED_AHEAD:
            canvas.unpack(self.go().warm)
        if self._over_for == _LAST_SERVE - _UNPACKED_AHEAD:
            canvas.unpack(self._ending(self._last_word).warm)
        elif self._over_for == _LAST_SERVE + _FINISH - _UNPACKED_AHEAD:
            canvas.later(rehearse_confetti)
            if not self.layout.winner_stays:
                canvas.unpack(partial(draw_spotlight, floor=(0, _FLOOR), width=_POOL))
        if result and not (self._rehearsed or self.layout.winner_stays):
            self._rehearsed = True
            for seat in (self.stations[index].player.seat for index in result.winners):
                canvas.later(_rehearse, seat.avatar, seat.colour, self.fx.calm)
        if result:
            self._confetti.draw(canvas)
        for station in self.stations:
            if station.lit:
                station.character.draw(canvas)
        for _, floor in self._winners:
            draw_spotlight(canvas, floor, _POOL)
        since = self._over_for - _LAST_SERVE - _FINISH
        leapt = 1 if self.fx.calm else clamp((since - since % TICKS_A_DRAWING) / _LEAP)
        for actor, floor in self._winners:
            at, drawing = between(floor, floor, leapt, 220), since // TICKS_A_DRAWING
            if drawing < len(_GROWING) and not self.fx.calm:
                zoom = _GROWING[drawing]
                canvas.cached(_paint_winner, actor.avatar, actor.colour, at=at, zoom=zoom)
            else:
                actor.draw(canvas, at, _HERO)
        if self._over_for >= _NAMED:
            self._name_winner(canvas)
        elif self._over_for == _NAMED - _UNPACKED_AHEAD:
            canvas.unpack(self._name_winner)
        if self._headline:
            self._headline.draw(canvas)

    def _name_winner(self, canvas: Canvas) -> None:
        if shown := [station for station in self.stations if station.on_show]:
            words = tr("A tie!") if shown[1:] else _wins(shown[0])
            self._letter(canvas, words, sold_out=not self._match.view(0).orders)


def _paint_winner(canvas: Canvas, avatar: str, colour: Colour) -> None:
    next(_rehearse(canvas, avatar, colour, False))


def _rehearse(canvas: Canvas, avatar: str, colour: Colour, calm: bool) -> Iterator[None]:
    """A winner's large pictures. All but the first are made while the last smoothie is served."""
    return run_through(canvas, avatar, colour, Act.WIN, _HERO, False, calm)


def _wins(station: StationDisplay) -> Words:
    return tr("{name} wins!", name=station.player.seat.name)
