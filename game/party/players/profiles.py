"""Choosing, making and looking at profiles."""

from collections.abc import Callable
from functools import cache, partial

from pygame import FRect

from game.core.steps import Steps
from game.core.text import Words, joined, tr
from game.party import keeping
from game.party.model.guest import AVATARS, Guest, known_avatar
from game.party.model.roster import Roster
from game.party.players.name_entry import NameScene
from game.party.widgets.menu_scene import ASIDE, MenuScene, confirm, draw_note
from game.party.widgets.progress import Task, draw_progress, prepared
from game.party.widgets.wording import ORDINALS, day_of
from game.registry import title_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_TEAL, INK, MUTED, SAND, SMALL
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item
from game.storage.history import History, Profile

_MOST_GAMES, _MOST_RIVALS, _MOST_RECENT = 6, 3, 3
_LINE = 38
_Table = tuple[tuple[Words | int, ...], ...]


def profile_picker(stage: Stage, guest: Guest, chosen: Callable[[Guest], None]) -> MenuScene:
    history, roster = stage.home.history, stage.lasting(Roster)

    def become(profile: Profile | None) -> None:
        if profile or guest.seat.profile is not None:
            chosen(keeping.take_profile(stage.home, roster, guest, profile))

    def choose(profile: Profile | None) -> None:
        become(profile)
        stage.pop()

    def create() -> None:
        def save(name: str, avatar: str) -> None:
            become(history.add_profile(name, avatar))

        stage.pop()
        stage.push(NameScene(stage, "", guest.seat.avatar, save))

    items = [
        *(
            Item(each.name, partial(choose, each), icon=known_avatar(each.avatar))
            for each in history.profiles()
        ),
        Item(
            tr("New profile"),
            create,
            icon="icons/plus",
            about=tr("A profile keeps your wins and bests."),
        ),
        Item(tr("Play as a guest"), partial(choose, None), icon="icons/people"),
    ]
    return MenuScene(stage, tr("Who is in this seat?"), lambda: items)


def players_menu(stage: Stage, back: Callable[[], None]) -> Scene:
    steps = stage.home.history.opening()
    return prepared(stage, tr("Opening the history"), steps, lambda _: _players(stage, back), back)


def _players(stage: Stage, back: Callable[[], None]) -> Scene:
    history = stage.home.history
    profiles: list[Profile] = []
    tables = cache(lambda profile: Task(_tables(history, profile)))

    def create() -> None:
        def save(name: str, avatar: str) -> None:
            history.add_profile(name, avatar)

        stage.push(NameScene(stage, "", AVATARS[len(profiles) % len(AVATARS)], save))

    def items() -> list[Item]:
        profiles[:] = history.profiles()
        tables.cache_clear()
        rows = [
            Item(each.name, partial(_open_profile, stage, each), icon=known_avatar(each.avatar))
            for each in profiles
        ]
        return [*rows, Item(tr("New profile"), create, icon="icons/plus")]

    def aside(canvas: Canvas, index: int) -> None:
        if index == len(profiles):
            text = tr("A profile keeps your wins, your bests and how you fare against each friend.")
            draw_note(
                canvas,
                "icons/people",
                tr("Make your mark"),
                joined([text, tr("Guests need none.")], " "),
            )
        elif not (counting := tables(profiles[index].id)).done:
            draw_progress(canvas, tr("Counting matches"), counting.share)
            counting.advance()
        elif shown := counting.outcome:
            canvas.cached(_paint_tables, shown)
        else:
            text = tr("No matches yet. Choose this profile in the lobby, and they will show here.")
            draw_note(canvas, known_avatar(profiles[index].avatar), profiles[index].name, text)

    return MenuScene(stage, tr("Players"), items, aside=aside, back=back)


def _open_profile(stage: Stage, profile: Profile) -> None:
    history = stage.home.history

    def save(name: str, avatar: str) -> None:
        history.change_profile(Profile(profile.id, name, avatar))
        changed = next(each for each in history.profiles() if each.id == profile.id)
        stage.lasting(Roster).rename(profile.id, changed.name, avatar)

    def remove() -> None:
        history.remove_profile(profile.id)
        stage.lasting(Roster).drop_profile(profile.id)

    def edit() -> None:
        stage.pop()
        stage.push(NameScene(stage, profile.name, known_avatar(profile.avatar), save))

    def delete() -> None:
        stage.pop()
        confirm(stage, tr("Delete {name} for good?", name=profile.name), tr("Yes, delete"), remove)

    items = [
        Item(tr("Change name or avatar"), edit, icon=known_avatar(profile.avatar)),
        Item(tr("Delete"), delete, icon="icons/bin"),
    ]
    stage.push(MenuScene(stage, profile.name, lambda: items))


def _tables(history: History, profile: int) -> Steps[tuple[_Table, ...]]:
    """Each table is its heading row and then its lines, of four cells."""
    records = [
        (title_of(game), record.played, record.won, record.best)
        for game, record in history.record_of(profile).items()
    ]
    yield 0
    rivalries = yield from history.comparing(profile)
    rivals = [
        (rivalry.rival.name, rivalry.wins, rivalry.losses, rivalry.ties) for rivalry in rivalries
    ]
    recent = [
        (
            title_of(played.game),
            day_of(played.when),
            ORDINALS[played.place - 1],
            played.score,
        )
        for played in history.recent(profile, _MOST_RECENT)
    ]
    tables: tuple[_Table, ...] = (
        ((tr("Game"), tr("Played"), tr("Won"), tr("Best")), *records[:_MOST_GAMES]),
        ((tr("Head to head"), tr("Ahead"), tr("Behind"), tr("Level")), *rivals[:_MOST_RIVALS]),
        ((tr("Lately"), tr("Day"), tr("Place"), tr("Score")), *recent),
    )
    return tuple(table for table in tables if len(table) > 1)


def _paint_tables(canvas: Canvas, tables: tuple[_Table, ...]) -> None:
    canvas.panel(ASIDE)
    lines = sum(map(len, tables))
    pitch = min(_LINE * 1.5, (ASIDE.h - 60 - 24 * len(tables)) / lines)
    y = ASIDE.y + 30
    for table in tables:
        canvas.well(FRect(ASIDE.x + 22, y, ASIDE.w - 44, pitch), SAND)
        for number, (first, *figures) in enumerate(table):
            colour, size = (INK, BODY) if number else (DARK_TEAL, SMALL)
            canvas.text(
                _worded(first), FRect(ASIDE.x + 40, y, 390, pitch), size, colour, align="left"
            )
            for column, figure in enumerate(figures):
                cell = FRect(ASIDE.x + 436 + column * 132, y, 128, pitch)
                canvas.text(_worded(figure), cell, size, MUTED if figure == 0 else colour)
            y += pitch
        y += 24


def _worded(cell: Words | int) -> Words:
    return str(cell) if isinstance(cell, int) else cell
