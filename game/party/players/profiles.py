"""Choosing, making and looking at profiles."""

import time
from collections.abc import Callable
from functools import cache, partial

from msgspec import structs
from pygame import FRect

from game.core.setup import Seat
from game.core.steps import Steps
from game.party.model.couch import AVATARS, Couch, known_avatar
from game.party.players.name_entry import NameScene
from game.party.widgets.figures import ORDINALS
from game.party.widgets.menu_scene import ASIDE, MenuScene, confirm, draw_note
from game.party.widgets.progress import Task, draw_progress, prepared
from game.registry import title_of
from game.stage.draw.canvas import Canvas
from game.stage.draw.look import BODY, DARK_TEAL, INK, MUTED, SAND, SMALL
from game.stage.scene import Scene, Stage
from game.stage.table import Player
from game.stage.ui.menu import Item
from game.storage.history import History, Profile

_MOST_GAMES, _MOST_RIVALS, _MOST_RECENT = 6, 3, 3
_LINE = 38
_Table = tuple[tuple[str, ...], ...]


def profile_picker(stage: Stage, couch: Couch, player: Player) -> MenuScene:
    history = stage.home.history

    def become(profile: Profile | None) -> None:
        seat = Seat("human", player.seat.colour, assists=player.seat.assists)
        if profile:
            seat = structs.replace(
                seat, name=profile.name, avatar=profile.avatar, profile=profile.id
            )
        couch.recast(player, seat)

    def choose(profile: Profile | None) -> None:
        become(profile)
        stage.pop()

    def create() -> None:
        def save(name: str, avatar: str) -> None:
            become(history.add_profile(name, avatar))

        stage.pop()
        stage.push(NameScene(stage, "", player.seat.avatar, save))

    seated = {other.seat.profile for other in couch.players if other is not player}
    items = [
        *(
            Item(each.name, partial(choose, each), icon=known_avatar(each.avatar))
            for each in history.profiles()
            if each.id not in seated
        ),
        Item(
            "New profile", create, icon="icons/plus", about="A profile keeps your wins and bests."
        ),
        Item("Play as a guest", partial(choose, None), icon="icons/people"),
    ]
    return MenuScene(stage, "Who is in this seat?", lambda: items)


def players_menu(stage: Stage, back: Callable[[], None]) -> Scene:
    steps = stage.home.history.opening()
    return prepared(stage, "Opening the history", steps, lambda _: _players(stage, back), back)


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
        return [*rows, Item("New profile", create, icon="icons/plus")]

    def aside(canvas: Canvas, index: int) -> None:
        if index == len(profiles):
            text = "A profile keeps your wins, your bests and how you fare against each friend."
            draw_note(canvas, "icons/people", "Make your mark", f"{text} Guests need none.")
        elif not (counting := tables(profiles[index].id)).done:
            draw_progress(canvas, "Counting matches", counting.share)
            counting.advance()
        elif shown := counting.outcome:
            canvas.layer(shown, ASIDE.inflate(4, 20), partial(_paint_tables, shown))
        else:
            text = "No matches yet. Choose this profile in the lobby, and they will show here."
            draw_note(canvas, known_avatar(profiles[index].avatar), profiles[index].name, text)

    return MenuScene(stage, "Players", items, aside=aside, back=back)


def _open_profile(stage: Stage, profile: Profile) -> None:
    history = stage.home.history

    def save(name: str, avatar: str) -> None:
        history.change_profile(Profile(profile.id, name, avatar))

    def edit() -> None:
        stage.pop()
        stage.push(NameScene(stage, profile.name, known_avatar(profile.avatar), save))

    def delete() -> None:
        stage.pop()
        remove = partial(history.remove_profile, profile.id)
        confirm(stage, f"Delete {profile.name} for good?", "Yes, delete", remove)

    items = [
        Item("Change name or avatar", edit, icon=known_avatar(profile.avatar)),
        Item("Delete", delete, icon="icons/bin"),
    ]
    stage.push(MenuScene(stage, profile.name, lambda: items))


def _tables(history: History, profile: int) -> Steps[tuple[_Table, ...]]:
    """Each table is its heading row and then its lines, of four cells."""
    records = [
        (title_of(game), str(record.played), str(record.won), str(record.best))
        for game, record in history.record_of(profile).items()
    ]
    yield 0
    rivalries = yield from history.comparing(profile)
    rivals = [
        (rivalry.rival.name, str(rivalry.wins), str(rivalry.losses), str(rivalry.ties))
        for rivalry in rivalries
    ]
    recent = [
        (
            title_of(played.game),
            time.strftime("%d %b", time.localtime(played.when)),
            ORDINALS[played.place - 1],
            str(played.score),
        )
        for played in history.recent(profile, _MOST_RECENT)
    ]
    tables = (
        (("Game", "Played", "Won", "Best"), *records[:_MOST_GAMES]),
        (("Head to head", "Ahead", "Behind", "Level"), *rivals[:_MOST_RIVALS]),
        (("Lately", "Day", "Place", "Score"), *recent),
    )
    return tuple(table for table in tables if len(table) > 1)


def _paint_tables(tables: tuple[_Table, ...], canvas: Canvas) -> None:
    canvas.panel(ASIDE)
    lines = sum(map(len, tables))
    pitch = min(_LINE * 1.5, (ASIDE.h - 60 - 24 * len(tables)) / lines)
    y = ASIDE.y + 30
    for table in tables:
        canvas.well(FRect(ASIDE.x + 22, y, ASIDE.w - 44, pitch), SAND)
        for number, (first, *figures) in enumerate(table):
            colour, size = (INK, BODY) if number else (DARK_TEAL, SMALL)
            canvas.text(first, FRect(ASIDE.x + 40, y, 390, pitch), size, colour, align="left")
            for column, figure in enumerate(figures):
                cell = FRect(ASIDE.x + 436 + column * 132, y, 128, pitch)
                canvas.text(figure, cell, size, MUTED if figure == "0" else colour)
            y += pitch
        y += 24
