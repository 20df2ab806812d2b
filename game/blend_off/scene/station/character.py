"""A seat's character, whose face follows its fortunes."""

from pygame import FRect

from game.blend_off.rules.view import Station
from game.blend_off.scene.tables.effects import BlendEffects
from game.core.match import ticks
from game.stage.cast.actor import Actor
from game.stage.cast.acts import Act
from game.stage.cast.head import Mess, Mood
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BLEED, WIDTH, Point
from game.stage.table import Player

_USUAL_ACTS = (Act.SWAT,)
"""Every seat throws at once."""
_RARER_ACTS = (
    Act.TAKE,
    Act.SLAM,
    Act.LIFT,
    Act.CHEER,
    Act.FLINCH,
    Act.SUFFER,
    Act.HURL,
    Act.GLOAT,
    Act.POINT,
)
_MESSES = (Mess.CHEESE, Mess.JUICE, Mess.SOOT)
_CHEEK = 0.3
_GLANCE = ticks(1)
_TOUCHING = (Act.SWAT, Act.TAKE, Act.SLAM, Act.REACH)


class SeatCharacter:
    def __init__(self, player: Player, feet: Point, stature: float, fx: BlendEffects) -> None:
        self._player, self.feet, self.stature, self._fx = player, feet, stature, fx
        self.actor = Actor(player.seat.avatar, player.seat.colour, calm=fx.calm)
        self.seen: FRect = BLEED
        """All but what hides its legs."""
        self._faces_left = feet[0] > WIDTH / 2
        self._mess: Mess | None = None
        self._messy_for = 0
        self._frozen = self.holding = False
        self._mood = self._passing = Mood.IDLE
        self._passing_for = 0

    @property
    def face(self) -> Point:
        return self.feet[0], self.feet[1] - self.stature * 0.7

    def act(self, act: Act, towards: Point | None = None) -> None:
        """No press cuts short a blow: the room should see it land."""
        if self.actor.doing is Act.SUFFER and act is not Act.SUFFER:
            return
        if towards and not self.holding:
            self._faces_left = towards[0] < self.feet[0]
        self.actor.act(act, touch=towards and self._beside(towards) if act in _TOUCHING else None)

    def _beside(self, at: Point) -> Point:
        """A paw that went over its head would be lost behind it."""
        way = -1 if self._faces_left else 1
        return self.feet[0] + way * max(way * (at[0] - self.feet[0]), _CHEEK * self.stature), at[1]

    def aim(self, at: Point) -> None:
        """The fruit that it is taking has got this far."""
        if self.actor.doing is Act.TAKE:
            self.actor.aim(self._beside(at))

    def tend(self, die: Point, *, to_roll: bool) -> None:
        """Its paw is up while its die is there to be rolled, and goes with it as it leaves."""
        actor = self.actor
        actor.eager = to_roll and not self._messy_for
        if actor.doing is Act.SWAT:
            actor.aim(self._beside(die))
        elif to_roll and actor.at_rest and not self.holding:
            self._faces_left = die[0] < self.feet[0]

    def hold(self, front: Point | None = None, back: Point | None = None) -> None:
        """It turns to what its front paw is on. None lets go."""
        if front and not self.holding:
            self._faces_left = front[0] < self.feet[0]
        self.holding = front is not None
        self.actor.hold(front, back, stretch=True)

    def watch(self, at: Point) -> None:
        """Only to the left or right, since each way of looking is a large picture to make."""
        if not self._messy_for:
            self.actor.watch((at[0], self.face[1]))
            if self._mood is Mood.GLEE and not self._passing_for:  # Glee has its eyes shut.
                self._passing, self._passing_for = Mood.IDLE, _GLANCE

    def dread(self, source: Point, seconds: float = 0.1) -> None:
        """Something is coming its way."""
        self.gasp(source, seconds)
        if self.actor.doing is None:
            self.act(Act.FLINCH, source)

    def gasp(self, source: Point, seconds: float) -> None:
        """With its face alone, so that it hides neither die nor jar."""
        self.watch(source)
        self._passing, self._passing_for = Mood.SHOCK, max(self._passing_for, ticks(seconds))

    def envy(self, rival: Point, seconds: float) -> None:
        if not self._passing_for or self._passing is Mood.IDLE:
            self.watch(rival)
            self._passing, self._passing_for = Mood.SULK, ticks(seconds)

    def suffer(self, mess: Mess, seconds: float = 2.5) -> None:
        self._mess, self._messy_for = mess, ticks(seconds)
        self.actor.watch(None)
        self.act(Act.SUFFER)

    def follow(self, state: Station) -> None:
        self._frozen = self._frozen and state.frozen is not None
        self.actor.habit = Act.SLUMP if state.out else Act.CHEER if state.place else None
        if any(blender.blunder and blender.blunder.smoking for blender in state.blenders):
            self._mood = Mood.SHOCK
        elif state.blending or any(blender.match is not None for blender in state.blenders):
            self._mood = Mood.GLEE
        else:
            self._mood = Mood.IDLE if state.playing else Mood.SULK
        self.actor.mood = self._mood

    def stand(self, feet: Point, stature: float) -> None:
        self.feet, self.stature, self._faces_left = feet, stature, feet[0] > WIDTH / 2

    def freeze(self) -> None:
        """Until its seat thaws."""
        self._frozen = True

    def update(self) -> None:
        actor = self.actor
        actor.avatar, actor.calm = self._player.seat.avatar, self._fx.calm
        if actor.habit is not Act.SLUMP:
            self._messy_for = max(0, self._messy_for - 1)
        actor.mess = Mess.FROZEN if self._frozen else self._mess if self._messy_for else None
        if self._passing_for:
            self._passing_for -= 1
            actor.mood = self._passing if self._passing_for else self._mood
        actor.update()

    def warm(self, canvas: Canvas) -> None:
        self.actor.warm(canvas, self.stature, _USUAL_ACTS, later=_RARER_ACTS, messes=_MESSES)

    def draw_fingers(self, canvas: Canvas) -> None:
        """Over what it holds."""
        if self.holding:
            self.actor.draw_fingers(canvas, self.feet, self.stature, flip=self._faces_left)

    def draw(self, canvas: Canvas, shake: float = 0) -> None:
        x, y = self.feet
        feet = x + shake, y
        with canvas.clipped(self.seen):
            self.actor.draw(canvas, feet, self.stature, flip=self._faces_left)
