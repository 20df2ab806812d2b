"""The editor's first screen: which deck to start from, and what to do with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from msgspec import structs
from pygame import FRect

from game.blend_off.content.deck_file import read_deck
from game.blend_off.content.deck_writer import written_deck
from game.blend_off.content.levels import DECKS
from game.blend_off.rules.cards import MAX_NAME, Card, Deck
from game.blend_off.scene.editor.card_art import paint_card, paint_new_card, paint_rail
from game.blend_off.scene.editor.deck_scene import DeckScene
from game.blend_off.scene.editor.desk import WAYS, Desk
from game.blend_off.scene.editor.tiles import BACKDROP
from game.core.errors import BadInput, faults_of
from game.core.files import MAX_TOML_BYTES, read_text
from game.core.game import Game
from game.core.names import shortened, tidy_name
from game.core.text import Words, tr, translated
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, TEAL, columns
from game.stage.scene import Scene, Stage
from game.stage.table import TryDeck
from game.stage.ui.menu import Item, Menu, draw_footer, draw_heading
from game.storage.decks import DeckFile

_MENU, _ASIDE = FRect(110, 176, 790, 740), FRect(960, 176, 860, 740)
_SAMPLES = 4
_NEAR = 8
"""Reading a deck takes milliseconds, so one is read a tick, and only this near the cursor."""


@dataclass
class _Source:
    path: Path
    unsaved: DeckFile | None = None
    deck: Deck | None = None
    by_hand: bool = False
    fault: Words = ""

    @property
    def shipped(self) -> bool:
        return self.path.parent == DECKS

    @property
    def name(self) -> Words:
        if self.deck is None:
            return self.path.name
        return tr(self.deck.name) if self.shipped else self.deck.name

    def read(self) -> None:
        try:
            text = self.unsaved and self.unsaved.text
            written = written_deck(text or read_text(self.path, MAX_TOML_BYTES))
            self.deck, self.by_hand = written or read_deck(self.path), not written
        except BadInput as error:
            self.deck, self.fault = None, faults_of(error)[0]


class ShelfScene(Scene):
    def __init__(self, stage: Stage, game: Game, try_deck: TryDeck) -> None:
        super().__init__(stage)
        self._game, self._try_deck = game if game in WAYS else WAYS[0], try_deck
        self.uncover()

    def uncover(self) -> None:
        decks = self.stage.home.decks
        unsaved = decks.unsaved()
        stale = {file.path for file in unsaved if file.on_disk}
        self._sources = [
            *(_Source(file.path, file) for file in unsaved),
            *(_Source(path) for path in decks.list() if path not in stale),
            *map(_Source, sorted(DECKS.glob("*.toml"))),
        ]
        self._asking: _Source | None = None
        self.menu = Menu(self.stage, self._items(), _MENU)
        for _ in range(_NEAR):
            self._read_nearest()

    def _items(self) -> list[Item]:
        fresh = Item(tr("Start from nothing"), self._start_afresh, icon="icons/plus", key="new")
        return [fresh, *map(self._item, self._sources)]

    def _item(self, source: _Source) -> Item:
        if source.deck is None:
            return Item(source.name, icon="icons/warning" if source.fault else None, enabled=False)
        if source.shipped:
            label = tr("Copy {deck}", deck=source.name)
            return Item(
                label, partial(self._copy, source), icon="icons/cards", key=source.path.name
            )
        return Item(
            source.name, partial(self._ask, source), icon="icons/book", key=source.path.name
        )

    def _read_nearest(self) -> None:
        here = self.menu.index
        for source in self._sources[max(0, here - _NEAR) : here + _NEAR]:
            if source.deck is None and not source.fault:
                source.read()
                self.menu.replace(self._items())
                return

    def update(self) -> None:
        if not self.stage.backed_out:
            self.menu.update()
        elif self._asking:
            self.stage.sound.play("back")
            self.uncover()
        else:
            self.stage.back_out()
        if not self._asking:
            self._read_nearest()

    def _ask(self, source: _Source) -> None:
        """A file that somebody wrote is offered as a copy first."""

        def item(label: Words, act: Callable[[_Source], None], icon: str, about: Words) -> Item:
            return Item(label, partial(self._attempt, act, source), icon=icon, about=about)

        copy = item(tr("Edit a copy"), self._copy, "icons/cards", tr("This deck stays as it is."))
        items = [item(tr("Edit this deck"), self._edit, "icons/book", ""), copy]
        if source.by_hand:
            about = tr("Its comments and layout are lost. The old file is kept beside it.")
            items = [copy, item(tr("Overwrite the file"), self._edit, "icons/warning", about)]
        if not source.unsaved:
            about = tr("It leaves the list. Its file is kept, with the ending .bak.")
            items.append(item(tr("Remove this deck"), self._remove, "icons/bin", about))
        self._asking = source
        self.menu = Menu(self.stage, items, _MENU.inflate(0, -280), row=120)

    def _attempt(self, act: Callable[[_Source], None], source: _Source) -> None:
        try:
            act(source)
        except BadInput as fault:
            self.stage.tell(fault.words)
            self.uncover()

    def _start_afresh(self) -> None:
        name = self._unused(tr("My deck"))
        self._open(Deck(name, ()), self.stage.home.decks.create(name))

    def _copy(self, source: _Source) -> None:
        assert source.deck
        name = self._unused(tr("{deck} (copy)", deck=source.name))
        self._open(structs.replace(source.deck, name=name), self.stage.home.decks.create(name))

    def _edit(self, source: _Source) -> None:
        """The file may have changed since it was listed, and then the question is put again."""
        decks, offered = self.stage.home.decks, (source.deck, source.by_hand)
        file = source.unsaved or decks.open(source.path)
        source.read()
        if not source.deck or (source.deck, source.by_hand) != offered:
            raise BadInput(tr("{file} has just changed. Choose it again.", file=source.path.name))
        if source.by_hand:
            decks.back_up(source.path)
        self._open(source.deck, file)

    def _remove(self, source: _Source) -> None:
        kept = self.stage.home.decks.back_up(source.path, remove=True)
        self.stage.tell(
            tr("Removed {deck}. It is kept as {file}.", deck=source.name, file=kept.name)
        )
        self.uncover()

    def _unused(self, words: Words) -> str:
        name = tidy_name(shortened(translated(words), MAX_NAME - 5))
        taken = {source.deck.name for source in self._sources if source.deck}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(each for each in names if each not in taken)

    def _open(self, deck: Deck, file: DeckFile) -> None:
        desk = Desk(self.stage, self._game, self._try_deck, deck, file)
        self.stage.push(DeckScene(self.stage, desk))

    def draw(self, canvas: Canvas) -> None:
        source = self._asking or (self._sources[self.menu.index - 1] if self.menu.index else None)
        cards = source.deck.cards if source and source.deck else ()
        spread = range(0, len(cards), max(1, len(cards) // _SAMPLES))[:_SAMPLES]
        canvas.backdrop(BACKDROP)
        canvas.cached(_paint_aside, tuple((at + 1, cards[at]) for at in spread), _note(source))
        draw_heading(canvas, self._asking.name if self._asking else tr("Deck editor"))
        self.menu.draw(canvas)
        draw_footer(canvas, self.stage, about=self.menu.current.about)


def _note(source: _Source | None) -> Words:
    if source is None:
        return tr("Make up your own orders, or enter the cards from your box.")
    if source.deck is None:
        return source.fault
    if source.unsaved:
        return tr("Its latest edits are not saved yet.")
    if source.by_hand and not source.shipped:
        return tr("{file} was written by hand.", file=source.path.name)
    return tr("{count} card", "{count} cards", count=len(source.deck.cards))


def _paint_aside(canvas: Canvas, cards: Sequence[tuple[int, Card]], note: Words) -> None:
    canvas.panel(_ASIDE)
    picture = FRect(_ASIDE.x + 24, _ASIDE.y + 24, _ASIDE.w - 48, 596)
    canvas.well(picture, TEAL)
    rails = [FRect(picture.x + 60, picture.y + y, picture.w - 120, 262) for y in (30, 322)]
    for rail in rails:
        paint_rail(canvas, picture.x + 12, picture.right - 12, rail.y - 6)
    slots = [slot for rail in rails for slot in columns(rail, 2, 40)]
    for (number, card), slot in zip(cards, slots, strict=False):
        canvas.cached(paint_card, card, number, slot.size, at=slot.center)
    if not cards:
        canvas.cached(paint_new_card, slots[0].size, at=slots[0].center)
    canvas.text(note, FRect(picture.x + 8, picture.bottom + 4, picture.w - 16, 102), BODY)
