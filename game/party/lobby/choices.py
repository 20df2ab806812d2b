"""The menus behind the lobby's buttons: mode, deck, house rules, helps and playlist."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs
from pygame import FRect

from game.core.errors import BadInput
from game.core.game import BEST_OF, Game, Option
from game.core.text import Words, tr
from game.party.lobby.decks import chosen_deck, decks_for
from game.party.model import night
from game.party.model.party import Party, house_rules
from game.party.widgets.menu_scene import ASIDE, MenuScene, draw_cover, draw_note
from game.registry import box_of, find_game, find_presentation, games
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_TEAL, LARGE, box
from game.stage.scene import Scene, Stage
from game.stage.table import Picture, Player
from game.stage.ui.menu import Item, cycled, switch

_DECKS_IN_VIEW, _DECKS_AT_FIRST = 8, 4
_DECK_PICTURES = ("fruit/strawberry", "fruit/banana", "fruit/mango", "fruit/orange")


def _draw_game(canvas: Canvas, game: Game) -> None:
    fewest, most = game.seats[0], game.seats[-1]
    seats = tr("{count} player", "{count} players", count=most)
    if fewest < most:
        seats = tr(
            "{fewest} to {count} player", "{fewest} to {count} players", fewest=fewest, count=most
        )
    draw_cover(canvas, game, game.blurb, seats)


def game_menu(
    stage: Stage,
    title: Words,
    offered: Sequence[Game],
    party: Party,
    choose: Callable[[Game], None],
) -> Scene:
    def pick(game: Game) -> None:
        stage.pop()
        choose(game)

    def obstacle(game: Game) -> Words:
        crowded = len(party.couch.people) > game.seats[-1]
        return tr("This one seats only {count}.", count=game.seats[-1]) if crowded else ""

    items = [
        Item(game.title, partial(pick, game), about=obstacle(game), enabled=not obstacle(game))
        for game in offered
    ]
    return MenuScene(
        stage,
        title,
        lambda: items,
        aside=lambda canvas, index: _draw_game(canvas, offered[index]),
        start=offered.index(party.game) if party.game in offered else 0,
    )


class DeckMenu(MenuScene):
    """A deck that the game cannot use is listed too, with the reason.

    Reading a deck takes milliseconds, so they are read one a tick, as the cursor comes near.
    """

    def __init__(self, stage: Stage, game: Game) -> None:
        self._game = game
        self._decks = list(decks_for(stage.home, game).items())
        self._chosen = chosen_deck(stage.home, game)
        paths = [path for _, path in self._decks]
        self._rows = [Item(path.stem, icon=_DECK_PICTURES[0], enabled=False) for path in paths]
        self._notes: dict[int, tuple[str | Picture, Words, Words]] = {}
        start = paths.index(self._chosen) if self._chosen in paths else 0
        super().__init__(stage, tr("Deck"), lambda: self._rows, aside=self._draw_note, start=start)
        for _ in range(_DECKS_AT_FIRST):
            self._read_nearest()

    def update(self) -> None:
        super().update()
        self._read_nearest()

    def _read_nearest(self) -> None:
        here = self.menu.index
        near = range(max(0, here - _DECKS_IN_VIEW), min(len(self._rows), here + _DECKS_IN_VIEW + 1))
        if unread := [index for index in near if index not in self._notes]:
            index = min(unread, key=lambda index: abs(index - here))
            self._rows[index], self._notes[index] = self._read(index)
            self.menu.replace(self._rows)

    def _read(self, index: int) -> tuple[Item, tuple[str | Picture, Words, Words]]:
        key, path = self._decks[index]
        advice = tr("To add your own, drop a deck file on the lobby.")
        sample = find_presentation(self._game).deck_sample
        fruit = _DECK_PICTURES[index % len(_DECK_PICTURES)]
        try:
            name, summary = self._game.describe_deck(path)
            picture = sample(path) if sample else fruit
        except BadInput as fault:
            item = Item(path.name, icon="icons/warning", about=advice, enabled=False)
            return item, ("icons/warning", tr("This deck needs mending"), fault.words)
        icon = "icons/check" if path == self._chosen else fruit
        title = tr(name) if path.parent == self._game.decks else name
        item = Item(title, partial(self._choose, key), icon=icon, about=advice)
        return item, (picture, title, summary)

    def _draw_note(self, canvas: Canvas, index: int) -> None:
        if index in self._notes:
            draw_note(canvas, *self._notes[index])

    def _choose(self, key: str) -> None:
        self.stage.settings.decks[self._game.key] = key
        self.stage.apply_settings()
        self.stage.pop()


def options_ahead(party: Party) -> dict[str, tuple[Option, Game]]:
    """Each house rule that can be chosen, and the next game that has it. A night may have none."""
    ahead = party.games_ahead[::-1]
    options = {option.name: (option, game) for game in ahead for option in game.options}
    if not party.night:
        options[BEST_OF.name] = BEST_OF, party.game
    return options


def rules_menu(stage: Stage, party: Party) -> Scene:
    """On a night, a change holds for every game ahead that has it."""
    ahead = party.games_ahead

    def value(option: Option, game: Game) -> str:
        return house_rules(stage.settings, game)[option.name]

    def values(option: Option) -> set[str]:
        rules = (house_rules(stage.settings, each) for each in ahead)
        return {each[option.name] for each in rules if option.name in each}

    def shown(option: Option) -> Words:
        first, *others = values(option)
        return tr("Mixed") if others else option.label_of(first)

    def change(option: Option, game: Game, step: int) -> None:
        chosen = cycled(option.choices, value(option, game), step)
        for each in ahead:
            if option.name in house_rules(stage.settings, each):
                stage.settings.options.setdefault(each.key, {})[option.name] = chosen
        stage.apply_settings()

    def item(option: Option, game: Game) -> Item:
        return Item(
            option.label,
            value=partial(shown, option),
            change=partial(change, option, game),
            about=option.about,
            is_on=lambda: values(option) != {"off"},
        )

    items = [item(*pair) for pair in options_ahead(party).values()]
    return MenuScene(stage, tr("House rules"), lambda: items)


def helps_menu(stage: Stage, party: Party, player: Player) -> MenuScene:
    assists = {assist.name: assist for game in party.games_ahead[::-1] for assist in game.assists}

    def toggle(name: str, _step: int) -> None:
        chosen = sorted(set(player.seat.assists) ^ {name})
        player.seat = structs.replace(player.seat, assists=tuple(chosen))

    def is_on(name: str) -> bool:
        return name in player.seat.assists

    items = [
        switch(each.label, partial(is_on, name), partial(toggle, name), each.about)
        for name, each in assists.items()
    ]
    return MenuScene(stage, tr("Helps for {name}", name=player.seat.name), lambda: items)


def _edited_playlist(stage: Stage) -> list[str]:
    known = {game.key for game in games()}
    return [key for key in stage.settings.playlist if key in known][: night.MAX_GAMES]


def playlist_menu(stage: Stage, party: Party) -> Scene:
    """Edits the games that are still to come. An edited night is remembered as the host's own."""
    keys = [game.key for game in games()]

    def edit(change: Callable[[], object]) -> None:
        change()
        if not party.rounds:
            party.night = night.OWN
            stage.settings.playlist = list(party.playlist)
            stage.apply_settings()

    def swap(leg: int, step: int) -> None:
        edit(partial(party.playlist.__setitem__, leg, cycled(keys, party.playlist[leg], step)))

    def row(leg: int) -> Item:
        game = find_game(party.playlist[leg])
        played = night.adapted(game, max(2, len(party.couch.players)))
        becomes = tr("With this many players it becomes {game}.", game=played.title)
        about = "" if played is game else becomes
        return Item(
            tr("Game {number}", number=leg + 1),
            value=lambda: game.title,
            change=partial(swap, leg),
            about=about,
        )

    def items() -> list[Item]:
        length = len(party.playlist)
        add = partial(edit, partial(party.playlist.append, keys[0]))
        drop = partial(edit, party.playlist.pop)
        return [
            Item(tr("Add a game"), add, icon="icons/plus", enabled=length < night.MAX_GAMES),
            Item(tr("Drop the last game"), drop, icon="icons/bin", enabled=length > party.leg + 1),
            *map(row, range(party.leg, length)),
        ]

    def aside(canvas: Canvas, index: int) -> None:
        leg = party.leg + index - 2 if index >= 2 else -1
        _draw_game(canvas, find_game(party.playlist[leg]))

    return MenuScene(stage, tr("Playlist"), items, aside=aside, start=2)


def night_menu(
    stage: Stage, choose: Callable[[night.Playlist], None], back: Callable[[], None]
) -> Scene:
    nights = night.playlists()
    if own := _edited_playlist(stage):
        nights.append(night.own_playlist(own))
    about = tr("You can edit the playlist in the lobby.")
    items = [
        Item(each.title, partial(choose, each), icon=each.picture, about=about) for each in nights
    ]

    def aside(canvas: Canvas, index: int) -> None:
        canvas.cached(_paint_night, nights[index])

    return MenuScene(stage, tr("Party night"), lambda: items, aside=aside, back=back)


def _paint_night(canvas: Canvas, playlist: night.Playlist) -> None:
    canvas.panel(ASIDE)
    canvas.text(
        playlist.about, FRect(ASIDE.x + 40, ASIDE.y + 24, ASIDE.w - 80, 110), BODY, DARK_TEAL
    )
    pitch = min(130, (ASIDE.h - 180) / len(playlist.games))
    top = ASIDE.y + 150 + (ASIDE.h - 180 - pitch * len(playlist.games)) / 2
    for leg, key in enumerate(playlist.games):
        game, y = find_game(key), top + pitch * (leg + 0.5)
        canvas.text(f"{leg + 1}", box((ASIDE.x + 80, y), 60, 56), LARGE, DARK_TEAL)
        canvas.sprite(box_of(game).logo, (ASIDE.x + 220, y), pitch * 1.5)
        canvas.text(game.title, FRect(ASIDE.x + 340, y - 30, 490, 60), LARGE, align="left")
