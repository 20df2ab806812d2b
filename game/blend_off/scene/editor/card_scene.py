"""One card: its fruit, stars, name, colour, kind and place."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from msgspec import structs
from pygame import FRect

from game.blend_off.content import draft
from game.blend_off.rules.cards import FINALS, AddCard, Card, HoldCard, RecipeCard
from game.blend_off.rules.fruit import CAPACITY, FACES, FRUITS, Face
from game.blend_off.scene.editor.card_art import COLOURS, colour_fill, paint_card, paint_rail
from game.blend_off.scene.editor.desk import WAYS, Desk
from game.blend_off.scene.editor.tiles import BACKDROP, Look, Tile
from game.blend_off.scene.orders.fruit_art import JUICE, art
from game.blend_off.scene.orders.tickets import MEDALS, PLACES
from game.core.text import Words, card_name, tr, translated
from game.input.buttons import Button, Glyph
from game.input.glyphs import key_glyph
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import (
    CREAM,
    DARK_PLUM,
    DARK_TEAL,
    INK,
    LEAF,
    PAPER,
    SAND,
    SMALL,
    columns,
    light,
    mix,
)
from game.stage.motion.easing import Spring
from game.stage.scene import Scene, Stage
from game.stage.ui.grid import GridCursor, nudge
from game.stage.ui.menu import draw_footer, draw_heading
from game.stage.ui.prompts import Prompt, draw_glyph

FRUIT_BUTTONS = Button.LT, Button.LB, Button.WEST, Button.NORTH, Button.RB, Button.RT
FRUIT_KEYS = tuple(range(pygame.KSCAN_1, pygame.KSCAN_1 + len(FACES)))

_BOARD = FRect(690, 156, 1170, 770)
_LABEL = 190
_RECIPE, _PICTURES, _NAME, _COLOUR, _KIND, _FINAL, _TOOLS = (
    FRect(_BOARD.x + 26 + indent, y, _BOARD.w - 52 - indent, height)
    for y, height, indent in (
        (180, 84, _LABEL),
        (284, 140, _LABEL),
        (458, 74, _LABEL),
        (548, 74, _LABEL),
        (638, 74, _LABEL),
        (728, 74, _LABEL),
        (822, 76, 0),
    )
)
_GAP = 16
_CARD_AT, _CARD_SIZE = (360.0, 360.0), (480, 380)
_WAYS, _FAULTS = FRect(60, 572, 600, 160), FRect(60, 746, 600, 180)

Choice = tuple[Look, Callable[[], None], Words]


class CardScene(Scene):
    """An index past the last card is a new one, which joins the deck at its first change."""

    def __init__(self, stage: Stage, desk: Desk, index: int) -> None:
        super().__init__(stage)
        self._desk, self._draft, self.index = desk, desk.draft, index
        self._cursor = GridCursor(stage, row=1)
        self._pop = Spring()
        self.uncover()

    @property
    def card(self) -> Card:
        """A new card has the colour of the one before, since a box is entered colour by colour."""
        cards = self._draft.deck.cards
        if self.index < len(cards):
            return cards[self.index]
        colour = cards[-1].colour if cards else "orange"
        return RecipeCard(name=self._plain_name(), colour=colour, fruit=(), stars=1)

    @property
    def current(self) -> Tile:
        return self.rows[self._cursor.row][self._cursor.column]

    def _plain_name(self) -> str:
        return translated(tr("Order {number}", number=self.index + 1))

    def uncover(self) -> None:
        self.index = min(self.index, len(self._draft.deck.cards))
        card = self.card
        self.rows = [
            self._recipe_row(card),
            self._picture_row(card),
            self._name_row(card),
            _row(_COLOUR, self._colours(card)),
            _row(_KIND, self._kinds(card)),
            _row(_FINAL, self._finals(card)),
            _row(_TOOLS, self._tools(), "confirm"),
        ]
        self._areas = [[tile.area for tile in row] for row in self.rows]
        self._cursor.keep_within(self._areas)

    def update(self) -> None:
        stage = self.stage
        self._desk.update()
        self._pop.update()
        if stage.backed_out:
            stage.back_out()
            return
        self._cursor.move(self._areas, *nudge(stage.devices.all))
        if tile := self._shortcut() or (self._cursor.chosen(self._areas) and self.current):
            tile.press(stage)
            self._pop.kick(-260)
            self.uncover()
        # Several can land on one tick, when a hand rolls across them.
        for number in self._picked():
            if number < len(self.rows[1]):
                self.rows[1][number].press(stage)
                self._pop.kick(-260)
                self.uncover()

    def _shortcut(self) -> Tile | None:
        following, _, _, undo, _ = self.rows[-1]
        if self.stage.pressed(Button.START):
            return following
        return undo if self.stage.pressed(Button.BACK) else None

    def _picked(self) -> list[int]:
        devices = self.stage.devices
        buttons = [button for each in devices.all if not each.types for button in each.presses]
        bound = {key for seat in devices.keyboards for key in seat.keys.values()}
        keys = [key for key in devices.keyboard.presses if key not in bound]
        return [
            *(FRUIT_BUTTONS.index(button) for button in buttons if button in FRUIT_BUTTONS),
            *(FRUIT_KEYS.index(key) for key in keys if key in FRUIT_KEYS),
        ]

    def _put(self, card: Card) -> None:
        self._draft.put(self.index, card)

    def _recipe_row(self, card: Card) -> list[Tile]:
        """In the printed order, by which a Hold counts."""
        if not isinstance(card, RecipeCard):
            about = (
                tr("Adds this fruit, and a star, to an order.")
                if isinstance(card, AddCard)
                else tr("Takes the fruit in this position, and a star, from an order.")
            )
            return [Tile(_RECIPE, Look(about, enabled=False), _nothing)]
        slots = columns(_RECIPE, CAPACITY, _GAP)
        if not card.fruit:
            return [Tile(_RECIPE, Look(tr("Pick the fruit below"), enabled=False), _nothing)]
        return [
            Tile(
                slots[slot],
                Look(art=art(face), fill=PAPER),
                partial(
                    self._put, draft.with_fruit(card, card.fruit[:slot] + card.fruit[slot + 1 :])
                ),
                tr("Take this fruit out."),
                "dump",
            )
            for slot, face in enumerate(card.fruit)
        ]

    def _picture_row(self, card: Card) -> list[Tile]:
        choices: list[Choice]
        if isinstance(card, RecipeCard):
            about = tr("Add this fruit to the order.")
            choices = [(_fruit(face), partial(self._add, card, face), about) for face in FACES]
        elif isinstance(card, AddCard):
            choices = [
                (
                    _fruit(fruit)._replace(ticked=fruit == card.fruit),
                    partial(self._put, draft.as_add(card, fruit)),
                    "",
                )
                for fruit in FRUITS
            ]
        else:
            choices = [
                (
                    Look(str(slot), ticked=slot == card.slot),
                    partial(self._put, draft.as_hold(card, slot)),
                    tr("Position 1 is the leftmost fruit on the printed card."),
                )
                for slot in range(1, CAPACITY + 1)
            ]
        return _row(_PICTURES, choices, "plop")

    def _add(self, card: RecipeCard, face: Face) -> None:
        self._put(draft.with_fruit(card, (*card.fruit, face)))

    def _name_row(self, card: Card) -> list[Tile]:
        if not isinstance(card, RecipeCard):
            look = Look(tr("A special has no name or stars of its own."), enabled=False)
            return [Tile(_NAME, look, _nothing)]

        def keep(name: str) -> None:
            self._put(structs.replace(card, name=name))

        rename = partial(self._desk.ask_name, tr("Name this order"), card.name, keep)
        name = FRect(_NAME.topleft, (_NAME.w * 0.6 - _GAP / 2, _NAME.h))
        stars = FRect(name.right + _GAP, _NAME.y, _NAME.w - name.w - _GAP, _NAME.h)
        steps: list[Choice] = [
            (Look(sign, "icons/star"), partial(self._put, draft.with_stars(card, step)), about)
            for sign, step, about in (
                ("–", -1, tr("One star fewer.")),
                ("+", 1, tr("One star more.")),
            )
        ]
        return [
            Tile(name, Look(card_name(card.name)), rename, tr("Change the name.")),
            *_row(stars, steps),
        ]

    def _colours(self, card: Card) -> list[Choice]:
        return [
            (
                Look(label, fill=colour_fill(colour), ticked=colour == card.colour),
                partial(self._put, draft.with_colour(card, colour)),
                tr("Orange cards are in every game.")
                if colour == "orange"
                else tr("Dealt only when this colour plays."),
            )
            for colour, label in COLOURS.items()
        ]

    def _kinds(self, card: Card) -> list[Choice]:
        kinds: tuple[tuple[Words, Card, Words], ...] = (
            (tr("Order"), draft.as_recipe(card, self._plain_name()), tr("A recipe to blend.")),
            (
                tr("Add", context="special"),
                card if isinstance(card, AddCard) else draft.as_add(card, FRUITS[0]),
                tr("Adds this fruit, and a star, to an order."),
            ),
            (
                tr("Hold", context="special"),
                card if isinstance(card, HoldCard) else draft.as_hold(card, 1),
                tr("Takes the fruit in this position, and a star, from an order."),
            ),
        )
        return [
            (Look(label, ticked=other is card), partial(self._put, other), about)
            for label, other, about in kinds
        ]

    def _finals(self, card: Card) -> list[Choice]:
        about = (
            tr("In the Race, this order wins that place. Finals are orange.")
            if isinstance(card, RecipeCard)
            else tr("In the Race, this special lies under the final for that place.")
        )
        return [
            (
                Look(
                    PLACES[place] if place else tr("No", context="final"),
                    fill=light(MEDALS[place]) if place else CREAM,
                    ticked=place == card.place,
                ),
                partial(self._put, draft.with_place(card, place)),
                about if place else "",
            )
            for place in (None, *range(1, FINALS + 1))
        ]

    def _tools(self) -> list[Choice]:
        kept = self.index < len(self._draft.deck.cards)
        undo = Look(tr("Undo"), "icons/again", enabled=self._draft.can_undo, mirrored=True)
        return [
            (Look(tr("Next"), "icons/arrow", enabled=kept), self._next, tr("On to the next card.")),
            (
                Look(tr("Copy"), "icons/cards", enabled=kept),
                self._copy,
                tr("Add one more like it."),
            ),
            (
                Look(tr("Remove"), "icons/bin", enabled=kept),
                self._remove,
                tr("Undo brings it back."),
            ),
            (undo, self._undo, ""),
            (Look(tr("Done"), fill=light(LEAF)), self.stage.pop, ""),
        ]

    def _next(self) -> None:
        self.index += 1
        self._cursor = GridCursor(self.stage, row=1)

    def _copy(self) -> None:
        self._draft.insert(self.index + 1, self.card)
        self.index += 1

    def _remove(self) -> None:
        self._draft.remove(self.index)
        self.stage.pop()

    def _undo(self) -> None:
        """Turn to the card that changes, so that nothing is undone unseen."""
        before = self._draft.deck
        self._draft.undo()
        self.index = draft.first_change(before, self._draft.deck, self.index)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(BACKDROP)
        canvas.cached(_paint_board, isinstance(self.card, HoldCard))
        total = max(self.index + 1, len(self._draft.deck.cards))
        draw_heading(canvas, tr("Card {number} of {total}", number=self.index + 1, total=total))
        x, y = _CARD_AT
        y -= 0 if self.stage.settings.reduced_motion else self._pop.value
        canvas.cached(paint_card, self.card, self.index + 1, _CARD_SIZE, at=(x, y))
        canvas.cached(_paint_ways, tuple((way.title, self._desk.mark(way)) for way in WAYS))
        self._desk.draw_faults(canvas, _FAULTS)
        for row in self.rows:
            for tile in row:
                tile.draw(canvas, chosen=tile is self.current)
        for tile, glyph in zip(self.rows[1], self._shortcut_glyphs(), strict=False):
            if glyph:
                draw_glyph(canvas, glyph, tile.area.midbottom)
        draw_footer(canvas, self.stage, self._prompts(), self.current.about)

    def _shortcut_glyphs(self) -> list[Glyph | None]:
        device = self.stage.last_used
        if device.types:
            return list(map(key_glyph, FRUIT_KEYS))
        return [device.glyph(button) if device.has(button) else None for button in FRUIT_BUTTONS]

    def _prompts(self) -> list[Prompt]:
        prompts = (
            (Button.SOUTH, tr("Choose")),
            (Button.EAST, tr("Done")),
            (Button.START, tr("Next card")),
            (Button.BACK, tr("Undo")),
        )
        return [(button, label) for button, label in prompts if self.stage.last_used.has(button)]


def _nothing() -> None:
    """For a tile that only explains."""


def _fruit(face: Face) -> Look:
    return Look(art=art(face), fill=mix(JUICE[face], PAPER, 0.72))


def _row(area: FRect, choices: Sequence[Choice], sound: str = "tick") -> list[Tile]:
    places = columns(area, len(choices), _GAP)
    return [Tile(place, *choice, sound) for place, choice in zip(places, choices, strict=True)]


def _paint_board(canvas: Canvas, hold: bool) -> None:
    paint_rail(canvas, 60, 660, _CARD_AT[1] - _CARD_SIZE[1] / 2 - 6)
    canvas.panel(_BOARD, DARK_TEAL, radius=32)
    canvas.well(_RECIPE.inflate(12, 12), mix(DARK_TEAL, INK, 0.35), radius=24)
    for area, label in (
        (_RECIPE, tr("Recipe")),
        (_PICTURES, tr("Position") if hold else tr("Fruit")),
        (_NAME, tr("Name")),
        (_COLOUR, tr("Colour")),
        (_KIND, tr("Kind")),
        (_FINAL, tr("Race final")),
    ):
        place = FRect(area.x - _LABEL + 4, area.y, _LABEL - 24, area.h)
        canvas.text(label, place, SMALL + 4, CREAM, align="left")


def _paint_ways(canvas: Canvas, ways: Sequence[tuple[Words, str]]) -> None:
    canvas.panel(_WAYS, DARK_PLUM)
    across, down = (_WAYS.w - 28) / 2, (_WAYS.h - 26) / ((len(ways) + 1) // 2)
    for number, (title, mark) in enumerate(ways):
        x, y = _WAYS.x + 18 + number % 2 * across, _WAYS.y + 10 + number // 2 * down
        canvas.sprite(mark, (x + 18, y + down / 2), 34, tint=LEAF)
        canvas.text(title, FRect(x + 42, y, across - 48, down), SMALL, SAND, align="left")
