"""What a way to play adds to the table that they all share."""

from game.blend_off.rules.actions import Move
from game.blend_off.rules.view import View
from game.core.match import Event
from game.stage.draw.canvas import Canvas
from game.stage.page import Page


class TablePart:
    """The table calls each of these on all its parts. The drawing goes from back to front.

    At the bar that is dice, then prompts, jars, cooks, name plates, what flies, and captions.
    """

    def moves(self) -> list[tuple[int, Move]]:
        return []

    def page(self, seat: int) -> Page | None:
        """What this seat's phone shows, if that is this part's to say."""
        return None

    def answer(self, event: Event) -> None:
        """The table's view is still the one from before the event."""

    def follow(self, view: View) -> None:
        """The view has changed."""

    def update(self) -> None: ...

    def warm(self, canvas: Canvas) -> None: ...

    def draw_furniture(self, canvas: Canvas) -> None:
        """Cached pictures alone, of what never moves."""

    def draw_under(self, canvas: Canvas) -> None:
        """What lies on the bar, behind the cooks."""

    def draw(self, canvas: Canvas) -> None: ...

    def draw_over(self, canvas: Canvas) -> None:
        """What passes in front of other parts."""
