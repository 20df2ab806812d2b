"""The menus behind the lobby's buttons: mode, deck, house rules, helps and playlist."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import structs
from pygame import FRect

from game.core.errors import BadInput
from game.core.game import BEST_OF, Game, Option
from game.core.setup import MAX_SEATS
from game.core.text import Words, tr
from game.party.lobby.decks import chosen_deck, decks_for
from game.party.model import playlists
from game.party.model.guest import Guest
from game.party.model.night import Night
from game.party.model.programme import Programme
from game.party.model.roster import Roster
from game.party.model.series import Series
from game.party.widgets.menu_scene import ASIDE, MenuScene, draw_cover, draw_note
from game.party.widgets.wording import minutes_of
from game.registry import box_of, find_game, find_presentation, games
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_TEAL, LARGE, box
from game.stage.scene import Scene, Stage
from game.stage.table import Picture, TryDeck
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
    current: Game | None,
    choose: Callable[[Game], None],
) -> Scene:
    def pick(game: Game) -> None:
        stage.pop()
        choose(game)

    items = [Item(game.title, partial(pick, game)) for game in offered]
    return MenuScene(
        stage,
        title,
        lambda: items,
        aside=lambda canvas, index: _draw_game(canvas, offered[index]),
        start=offered.index(current) if current and current in offered else 0,
    )


class DeckMenu(MenuScene):
    """A deck that the game cannot use is listed too, with the reason.

    Reading a deck takes milliseconds, so they are read one a tick, as the cursor comes near.
    """

    def __init__(self, stage: Stage, game: Game, try_deck: TryDeck) -> None:
        self._game, self._try_deck, self._edited = game, try_deck, False
        paths = self._list(stage)
        start = paths.index(self._chosen) if self._chosen in paths else 0
        super().__init__(stage, tr("Deck"), lambda: self._rows, aside=self._draw_note, start=start)
        for _ in range(_DECKS_AT_FIRST):
            self._read_nearest()

    def _list(self, stage: Stage) -> list[Path]:
        self._decks = list(decks_for(stage.home, self._game).items())
        self._chosen = chosen_deck(stage.home, self._game)
        paths = [path for _, path in self._decks]
        self._rows = [Item(path.stem, icon=_DECK_PICTURES[0], enabled=False) for path in paths]
        self._notes: dict[int, tuple[str | Picture, Words, Words]] = {}
        if editor := find_presentation(self._game).deck_editor:
            about = tr("Make up your own orders, or enter the cards from your box.")
            self._notes[len(paths)] = "icons/cards", tr("Deck editor"), about
            edit = partial(self._edit, editor)
            self._rows.append(Item(tr("Edit or make a deck"), edit, icon="icons/plus", key="edit"))
        return paths

    def _edit(self, editor: Callable[[Stage, Game, TryDeck], Scene]) -> None:
        self.stage.push(editor(self.stage, self._game, self._try_deck))
        self._edited = True

    def update(self) -> None:
        if self._edited:
            self._edited = False
            self._list(self.stage)
            self.uncover()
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


def options_ahead(programme: Programme) -> dict[str, tuple[Option, Game]]:
    """Each house rule that can be chosen, and the next game that has it. A night may have none."""
    ahead = programme.games_ahead
    options = {option.name: (option, game) for game in ahead[::-1] for option in game.options}
    if isinstance(programme, Series) and not ahead[0].cooperative:
        options[BEST_OF.name] = BEST_OF, ahead[0]
    return options


def rules_menu(stage: Stage, programme: Programme) -> Scene:
    """On a night, a change holds for every game ahead that has it."""
    ahead = programme.games_ahead

    def value(option: Option, game: Game) -> str:
        return programme.house_rules(stage.settings, game)[option.name]

    def values(option: Option) -> set[str]:
        rules = (programme.house_rules(stage.settings, each) for each in ahead)
        return {each[option.name] for each in rules if option.name in each}

    def shown(option: Option) -> Words:
        first, *others = values(option)
        return tr("Mixed") if others else option.label_of(first)

    def change(option: Option, game: Game, step: int) -> None:
        chosen = cycled(option.choices, value(option, game), step)
        if option.name in programme.options:
            programme.options[option.name] = chosen
            return
        for each in ahead:
            if option.name in programme.house_rules(stage.settings, each):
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

    items = [item(*pair) for pair in options_ahead(programme).values()]
    if isinstance(programme, Series) and find_presentation(ahead[0]).takes_turns:
        items.append(_who_starts(programme))
    return MenuScene(stage, tr("House rules"), lambda: items)


def _who_starts(series: Series) -> Item:
    def change(step: int) -> None:
        guests: list[Guest | None] = [None, *series.roster.present]
        series.starter = cycled(guests, series.starter if series.starter in guests else None, step)

    def shown() -> Words:
        chosen = series.starter
        return chosen.name if chosen and chosen.present else tr("Each in turn")

    about = tr("Who goes first in each match.")
    return Item(tr("Who starts"), value=shown, change=change, about=about)


def helps_menu(stage: Stage, programme: Programme, guest: Guest) -> MenuScene:
    ahead = programme.games_ahead[::-1]
    assists = {assist.name: assist for game in ahead for assist in game.assists}

    def toggle(name: str, _step: int) -> None:
        chosen = sorted(set(guest.seat.assists) ^ {name})
        guest.seat = structs.replace(guest.seat, assists=tuple(chosen))

    def is_on(name: str) -> bool:
        return name in guest.seat.assists or (guest.child and assists[name].for_child)

    items = [
        switch(each.label, partial(is_on, name), partial(toggle, name), each.about)
        for name, each in assists.items()
    ]
    return MenuScene(stage, tr("Helps for {name}", name=guest.name), lambda: items)


def _edited_playlist(stage: Stage) -> list[str]:
    known = {game.key for game in games()}
    return [key for key in stage.settings.playlist if key in known][: playlists.MAX_GAMES]


def playlist_menu(stage: Stage, night: Night) -> Scene:
    """Edits the games that are still to come. An edited night is remembered as the host's own."""
    keys = [game.key for game in games()]

    def edit(change: Callable[[], object]) -> None:
        change()
        if not night.rounds:
            night.plan = playlists.own_playlist(night.playlist)
            stage.settings.playlist = list(night.playlist)
            stage.apply_settings()

    def swap(leg: int, step: int) -> None:
        edit(partial(night.playlist.__setitem__, leg, cycled(keys, night.playlist[leg], step)))

    def row(leg: int) -> Item:
        game, played = find_game(night.playlist[leg]), night.games_ahead[leg - night.leg]
        becomes = tr("With these players it becomes {game}.", game=played.title)
        return Item(
            tr("Game {number}", number=leg + 1),
            value=lambda: game.title,
            change=partial(swap, leg),
            about=minutes_of(night.minutes_left) if played is game else becomes,
        )

    def items() -> list[Item]:
        length, time = len(night.playlist), minutes_of(night.minutes_left)
        add = partial(edit, partial(night.playlist.append, keys[0]))
        drop = partial(edit, night.playlist.pop)
        room, spare = length < playlists.MAX_GAMES, length > night.leg + 1
        return [
            Item(tr("Add a game"), add, icon="icons/plus", about=time, enabled=room),
            Item(tr("Drop the last game"), drop, icon="icons/bin", about=time, enabled=spare),
            *map(row, range(night.leg, length)),
        ]

    def aside(canvas: Canvas, index: int) -> None:
        leg = night.leg + index - 2 if index >= 2 else -1
        _draw_game(canvas, find_game(night.playlist[leg]))

    return MenuScene(stage, tr("Playlist"), items, aside=aside, start=2)


def night_menu(
    stage: Stage,
    choose: Callable[[playlists.Playlist], None],
    hall: Callable[[], None],
    back: Callable[[], None],
) -> Scene:
    """Until there are guests to count, the times are for a full table."""
    nights = list(playlists.shipped())
    if own := _edited_playlist(stage):
        nights.append(playlists.own_playlist(own))
    guests = count if (count := len(stage.lasting(Roster).present)) > 1 else MAX_SEATS
    keys = [tuple(each.games_for(guests)) for each in nights]
    times = [
        minutes_of(playlists.estimate(games, guests, dict(each.options)))
        for each, games in zip(nights, keys, strict=True)
    ]
    about = tr("You can edit the playlist in the lobby.")
    items = [
        *(
            Item(each.title, partial(choose, each), icon=each.picture, about=about)
            for each in nights
        ),
        Item(tr("Hall of champions"), hall, icon="icons/crown"),
    ]

    def aside(canvas: Canvas, index: int) -> None:
        if index < len(nights):
            canvas.cached(_paint_night, nights[index].about, keys[index], times[index])
        else:
            kept = tr("Every finished night, and who won it.")
            draw_note(canvas, "icons/crown", tr("Hall of champions"), kept)

    return MenuScene(stage, tr("Party night"), lambda: items, aside=aside, back=back)


def _paint_night(canvas: Canvas, about: Words, keys: Sequence[str], time: Words) -> None:
    canvas.panel(ASIDE)
    canvas.text(about, FRect(ASIDE.x + 40, ASIDE.y + 16, ASIDE.w - 80, 96), BODY, DARK_TEAL)
    canvas.text(time, box((ASIDE.centerx, ASIDE.bottom - 50), 700, 56), LARGE, DARK_TEAL)
    room = ASIDE.h - 210
    pitch = min(130, room / len(keys))
    top = ASIDE.y + 120 + (room - pitch * len(keys)) / 2
    for leg, key in enumerate(keys):
        game, y, tall = find_game(key), top + pitch * (leg + 0.5), min(60, pitch)
        canvas.text(f"{leg + 1}", box((ASIDE.x + 80, y), 60, tall), LARGE, DARK_TEAL)
        canvas.sprite(box_of(game).logo, (ASIDE.x + 220, y), pitch * 1.5)
        canvas.text(game.title, FRect(ASIDE.x + 340, y - tall / 2, 490, tall), LARGE, align="left")
