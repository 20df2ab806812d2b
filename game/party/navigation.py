"""Which screen follows which. The screens themselves know nothing of each other."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from game.core.challenge import Challenge
from game.core.game import Game
from game.core.recording import Recording
from game.core.setup import Colour, Seat
from game.core.steps import Steps
from game.core.text import tr
from game.party.flows.flow import Exits, Flow
from game.party.flows.night import NightFlow
from game.party.flows.series import SeriesFlow
from game.party.flows.solo import SoloFlow
from game.party.front.challenges import ChallengesScene
from game.party.front.daily import DailyScene
from game.party.front.fault import report
from game.party.front.replay_list import replay_list
from game.party.front.saves import save_summary, save_title
from game.party.front.stock import Doors, title_ways
from game.party.front.title import TitleScene
from game.party.lobby import choices
from game.party.lobby.decks import add_deck
from game.party.model.guest import Guest
from game.party.model.night import Night
from game.party.model.playlists import Playlist
from game.party.model.programme import Programme
from game.party.model.restore import restore
from game.party.model.roster import Roster
from game.party.model.series import Series
from game.party.model.solo import Solo
from game.party.play.unscored import DemoScene
from game.party.players.profiles import players_menu
from game.party.results.hall import hall
from game.party.settings.language import language_menu
from game.party.settings.scene import SettingsScene
from game.party.widgets.menu_scene import MenuScene, confirm
from game.party.widgets.progress import after, importing_screens
from game.registry import all_boxes, find_game
from game.specials import specials
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item
from game.storage.evening import Evening, Occasion


def to_title(stage: Stage) -> None:
    stage.lasting(Roster).programme = None
    stage.devices.roomy = True
    stage.devices.seated = set()
    stage.go(title_scene(stage))


def title_scene(stage: Stage) -> TitleScene:
    return TitleScene(stage, lambda: title_ways(stage, partial(doors, stage)))


def recover(stage: Stage, error: Exception) -> Scene:
    return report(stage, error, partial(to_title, stage))


def flow_for(stage: Stage, programme: Programme) -> Flow:
    exits = Exits(
        partial(to_title, stage),
        partial(_to_challenges, stage),
        partial(_to_specials, stage),
        partial(_to_nights, stage),
        lambda back: stage.go(hall(stage, back)),
    )
    if isinstance(programme, Night):
        return NightFlow(stage, programme, exits)
    if isinstance(programme, Solo):
        return SoloFlow(stage, programme, exits)
    assert isinstance(programme, Series)
    return SeriesFlow(stage, programme, exits)


def doors(stage: Stage) -> Doors:
    """It must change nothing, since a thread may call it."""
    back = partial(to_title, stage)
    return Doors(
        play=partial(_gather, stage),
        nights=partial(_to_nights, stage),
        specials=partial(_go_solo, stage, _to_specials),
        challenges=partial(_go_solo, stage, _to_challenges),
        players=lambda: stage.go(players_menu(stage, back)),
        replays=lambda: stage.go(replay_list(stage, back)),
        language=lambda: stage.push(language_menu(stage)),
        settings=lambda: stage.go_over(SettingsScene(stage)),
        resume=partial(_choose_save, stage),
        demo=partial(_show_demo, stage),
        add_deck=partial(add_deck, stage),
    )


def _gather(stage: Stage, game: Game) -> None:
    _admit_chooser(stage)
    flow_for(stage, Series(stage.lasting(Roster), game.key)).to_lobby()


def _go_solo(stage: Stage, screen: Callable[[Stage, Guest], None]) -> None:
    stranger = partial(stage.lasting(Roster).add, Seat("human", Colour.RED), present=False)
    screen(stage, _admit_chooser(stage) or stranger())


def _choose_save(stage: Stage, saves: list[Evening]) -> None:
    """With more than one, it asks which."""
    if len(saves) == 1:
        _continue(stage, saves[0].occasion)
        return
    rows = [
        Item(
            save_title(evening),
            partial(_continue, stage, evening.occasion),
            icon="icons/play",
            about=save_summary(evening),
        )
        for evening in saves
    ]
    stage.push(MenuScene(stage, tr("Continue which?"), lambda: rows))


def _admit_chooser(stage: Stage) -> Guest | None:
    """Whoever steers the menus is a guest already, or becomes one if there is room."""
    roster, device = stage.lasting(Roster), stage.chooser
    roster.dismiss_stand_ins()
    if not device.touched and roster.people:
        return roster.people[0]  # A click is taken to be the host's.
    return roster.holder(device) or roster.join(device)


def _show_demo(stage: Stage) -> None:
    stage.go(DemoScene(stage, random.choice(all_boxes()).games[0], partial(to_title, stage)))


def _to_nights(stage: Stage) -> None:
    def gather(plan: Playlist) -> None:
        _admit_chooser(stage)
        flow_for(stage, Night(stage.lasting(Roster), plan)).to_lobby()

    def choose(plan: Playlist) -> None:
        if saved := next((each for each in stage.home.autosave.shelf() if each.night), None):
            question = tr("Give up the saved night, {night}?", night=save_title(saved))
            confirm(stage, question, tr("Yes, start a new night"), partial(gather, plan))
        else:
            gather(plan)

    def to_hall() -> None:
        stage.go(hall(stage, partial(_to_nights, stage)))

    stage.go(choices.night_menu(stage, choose, to_hall, partial(to_title, stage)))


def _attempt(stage: Stage, guest: Guest, challenge: Challenge) -> None:
    guest.stand_in = None
    if guest.empty_handed or stage.chooser not in stage.lasting(Roster).devices:
        guest.take(stage.chooser)
    flow_for(stage, Solo(stage.lasting(Roster), guest, challenge)).begin()


def _to_challenges(stage: Stage, guest: Guest) -> None:
    play, back = partial(_attempt, stage), partial(to_title, stage)
    stage.go(ChallengesScene(stage, guest, play=play, back=back))


def _to_specials(stage: Stage, guest: Guest) -> None:
    today, play, back = date.today(), partial(_attempt, stage), partial(to_title, stage)

    def show(made: list[Challenge]) -> None:
        stage.go(DailyScene(stage, guest, today, made, play=play, back=back))

    after(stage, tr("Making today's special"), specials(today), show, back)


def _continue(stage: Stage, occasion: Occasion) -> None:
    stage.home.autosave.turn_to(occasion)
    steps, back = _loading(stage), partial(to_title, stage)
    after(stage, tr("Picking up where you left off"), steps, partial(_resume, stage), back)


def _loading(stage: Stage) -> Steps[tuple[Evening, Recording | None] | None]:
    saved = yield from stage.home.autosave.loading(find_game)
    if saved and saved[1]:
        yield from importing_screens([saved[1].game.key], 1)
    return saved


def _resume(stage: Stage, saved: tuple[Evening, Recording | None] | None) -> None:
    if saved is None:
        to_title(stage)
        return
    evening, recording = saved
    roster = stage.lasting(Roster)
    programme = restore(roster, evening, recording.game if recording else None)
    people = programme.lineup.people if isinstance(programme, Solo) else roster.people
    if len(people) == 1:
        people[0].device, people[0].on_loan = stage.chooser, not stage.chooser.touched
    flow = flow_for(stage, programme)
    if recording:
        stage.go(flow.match(recording))
    else:
        flow.carry_on()
