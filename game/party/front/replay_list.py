"""The matches that are kept."""

from collections.abc import Callable
from functools import partial

from game.core.recording import Recording
from game.core.steps import Steps
from game.core.text import joined, listed, tr
from game.party.model.guest import shown_name
from game.party.play.replay import ReplayScene
from game.party.widgets.menu_scene import MenuScene, draw_cover, draw_note
from game.party.widgets.progress import after, importing_screens, prepared
from game.party.widgets.wording import moment_of
from game.registry import find_game, games, title_of
from game.stage.draw.canvas import Canvas
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item
from game.storage.replays import ReplayInfo


def replay_list(stage: Stage, back: Callable[[], None], start: int = 0) -> Scene:
    menu = partial(_menu, stage, back, start)
    return prepared(stage, tr("Finding the replays"), _listing(stage), menu, back)


def _listing(stage: Stage) -> Steps[list[ReplayInfo]]:
    kept = yield from stage.home.replays.listing()
    yield from importing_screens((info.game for info in kept), 1)
    return kept


def _menu(stage: Stage, back: Callable[[], None], start: int, kept: list[ReplayInfo]) -> Scene:
    def watch(index: int) -> None:
        def return_here() -> None:
            stage.go(replay_list(stage, back, index))

        def show(recording: Recording | None) -> None:
            if recording:
                stage.go(ReplayScene(stage, recording, return_here))
            else:
                return_here()

        steps = stage.home.replays.opening(kept[index], find_game)
        after(stage, tr("Opening the replay"), steps, show, return_here)

    items = [
        Item(title_of(info.game), partial(watch, index), value=partial(moment_of, info.when))
        for index, info in enumerate(kept)
    ] or [Item(tr("Back"), back, icon="icons/door")]

    def aside(canvas: Canvas, index: int) -> None:
        if not kept:
            draw_note(
                canvas, "icons/film", tr("No replays yet"), tr("Every finished match is kept here.")
            )
            return
        info = kept[index]
        names = [shown_name(name) if isinstance(name, str) else name for name in info.names]
        winners = [names[seat] for seat in info.winners]
        won = tr("Won by {names}", names=listed(winners)) if winners else ""
        if game := next((game for game in games() if game.key == info.game), None):
            draw_cover(canvas, game, joined(names), won)

    return MenuScene(stage, tr("Replays"), lambda: items, aside=aside, back=back, start=start)
