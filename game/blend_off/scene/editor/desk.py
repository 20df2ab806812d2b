"""What the editor's screens share: the draft, its file, and its faults for each way to play."""

from collections.abc import Callable, Sequence

import msgspec
from pygame import FRect

from game.blend_off.box import GAMES
from game.blend_off.content.draft import NEEDS, Draft, faults
from game.blend_off.rules.cards import Deck
from game.core.errors import BadInput
from game.core.game import Game
from game.core.match import ticks
from game.core.names import tidy_name
from game.core.text import Words, tr
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import ALERT, DARK_TEAL, LEAF, PAPER, SMALL
from game.stage.scene import Stage
from game.stage.table import TryDeck
from game.stage.ui.text_entry import TextEntry
from game.storage.decks import DeckFile

WAYS = tuple(game for game in GAMES if game.key in NEEDS)
_LONGEST_NAME = 40
"""Of one that is typed here. It is more than a ticket shows."""
_RETRY_TICKS = ticks(3)
_FAULT_HEIGHT = 80


class Desk:
    def __init__(
        self, stage: Stage, game: Game, try_deck: TryDeck, deck: Deck, file: DeckFile
    ) -> None:
        self._stage, self._try_deck, self.file = stage, try_deck, file
        self.game = game
        """The way to play whose faults show."""
        self.draft = Draft(deck, file.save)
        self._ticks = 0
        self._checked: tuple[Deck | None, dict[Game, tuple[Words, ...]]] = None, {}

    def update(self) -> None:
        self._ticks += 1
        if self.file.failure and self._ticks % _RETRY_TICKS == 0:
            self.file.retry()

    def faults(self, game: Game) -> tuple[Words, ...]:
        if (deck := self.draft.deck) is not self._checked[0]:
            self._checked = deck, {way: faults(deck, way.key) for way in WAYS}
        return self._checked[1][game]

    def mark(self, game: Game) -> str:
        return "icons/warning" if self.faults(game) else "icons/check"

    def try_out(self, game: Game) -> None:
        if self.faults(game):
            raise BadInput(tr("{game} cannot use this deck yet.", game=game.title))
        deck = msgspec.json.decode(msgspec.json.encode(self.draft.deck))
        self._try_deck(game, game.content(None, {}) | {"deck": deck})

    def ask_name(self, question: Words, old: str, keep: Callable[[str], None]) -> None:
        """The box starts empty, so that a pad need not erase. Left so, the old name stays."""

        def save(typed: str, _: str) -> None:
            keep(tidy_name(typed) or old)

        self._stage.push(
            TextEntry(
                self._stage,
                question,
                "",
                save,
                hint=old,
                longest=_LONGEST_NAME,
                avatar="icons/cards",
            )
        )

    def draw_faults(self, canvas: Canvas, area: FRect) -> None:
        """A failure to save matters more than any fault of the deck."""
        title, lines = self.game.title, self.faults(self.game)
        heading = tr("To mend for {game}", game=title)
        if failure := self.file.failure:
            heading = tr("Not saved: {cause}", cause=failure)
            lines = (tr("Your edits are kept while the game is open, and it will keep trying."),)
        elif not lines:
            heading = tr("Ready for {game}", game=title)
        saved = tr("Every change is saved as you make it.")
        canvas.cached(_paint_faults, area, heading, lines or (saved,), not lines)


def _paint_faults(
    canvas: Canvas, area: FRect, heading: Words, lines: Sequence[Words], ready: bool
) -> None:
    canvas.panel(area, PAPER)
    icon, tint = ("icons/check", LEAF) if ready else ("icons/warning", ALERT)
    canvas.sprite(icon, (area.x + 46, area.y + 40), 48, tint=tint)
    room = max(1, int((area.h - 76) // _FAULT_HEIGHT))
    if len(lines) > room:
        heading = tr(
            "{heading} ({shown} of {total})", heading=heading, shown=room, total=len(lines)
        )
    top = FRect(area.x + 80, area.y + 16, area.w - 104, 48)
    canvas.text(heading, top, SMALL + 4, DARK_TEAL if ready else ALERT, align="left")
    pitch = min(110, (area.h - 76) // min(room, len(lines)))
    for row, line in enumerate(lines[:room]):
        place = FRect(area.x + 26, area.y + 62 + row * pitch, area.w - 52, pitch)
        canvas.text(line, place, SMALL, align="left")
