"""Sentences that slide in over any scene."""

from collections import deque
from dataclasses import dataclass

from game.core.text import Words, translated
from game.stage.draw.canvas import Canvas
from game.stage.draw.lettering import fit
from game.stage.draw.look import INK, SMALL, WIDTH, box
from game.stage.motion.easing import TICK, overshoot


@dataclass(frozen=True)
class Complaint:
    """A notice that is withdrawn, shown or not, when an `AllClear` follows it."""

    words: Words


@dataclass(frozen=True)
class AllClear:
    """A notice that says that what was complained of has now worked."""

    words: Words


Notice = Words | Complaint | AllClear


def _words(notice: Notice) -> Words:
    return notice.words if isinstance(notice, Complaint | AllClear) else notice


class Notices:
    """Shows one at a time, for as long as each takes to read. Storage posts to `inbox`."""

    def __init__(self, inbox: deque[Words]) -> None:
        self._inbox = inbox
        self.waiting: deque[Notice] = deque()
        self._shown: Notice = ""
        self._age = self._life = 0.0

    @property
    def text(self) -> str:
        """What is on screen, if anything."""
        return translated(_words(self._shown))

    def post(self, notice: Notice) -> None:
        self._collect()
        if isinstance(notice, AllClear):
            self.withdraw()
        self.waiting.append(notice)

    def withdraw(self) -> None:
        """Take back every complaint, shown or not."""
        self.waiting = deque(each for each in self.waiting if not isinstance(each, Complaint))
        if isinstance(self._shown, Complaint):
            self._age = self._life

    def clear(self) -> None:
        self._inbox.clear()
        self.waiting.clear()
        self._shown, self._life = "", 0

    def _collect(self) -> None:
        while self._inbox:
            self.waiting.append(self._inbox.popleft())

    def update(self) -> None:
        self._age += TICK
        self._collect()
        if self._age >= self._life:
            before, self._shown = self._shown, ""
            while self.waiting and not self._shown:
                if (notice := self.waiting.popleft()) != before:
                    self._shown = notice
                    self._age, self._life = 0, min(10, 2.5 + len(self.text) / 22)

    def draw(self, canvas: Canvas) -> None:
        if not self._shown:
            return
        fitted = fit(self.text, 1400, 200, SMALL)
        height = 50 + 34 * len(fitted.lines)
        slide = overshoot(min(self._age, self._life - self._age) / 0.3)
        area = box((WIDTH / 2, (height + 90) * slide - height / 2 - 70), fitted.width + 140, height)
        canvas.panel(area)
        canvas.sprite("icons/megaphone", (area.x + 52, area.centery - 3), 56)
        words = box((area.centerx + 36, area.centery - 3), fitted.width + 2, height - 36)
        canvas.text(self.text, words, SMALL, INK, align="left")
