"""Which screen follows which. The screens themselves know nothing of each other."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.challenge import Challenge
from game.core.errors import BadInput
from game.core.game import BEST_OF, Game
from game.core.match import Result
from game.core.recording import Recording
from game.core.setup import Setup
from game.core.steps import Steps
from game.core.text import joined, tr
from game.party.front.challenges import ChallengesScene
from game.party.front.fault import report
from game.party.front.posters import posters
from game.party.front.replay_list import replay_list
from game.party.front.shelf import Sign
from game.party.front.title import TitleScene, Ways
from game.party.lobby import choices
from game.party.lobby.decks import add_deck, chosen_deck
from game.party.lobby.scene import LobbyScene
from game.party.model.couch import Couch
from game.party.model.night import Playlist
from game.party.model.party import Party, with_help
from game.party.play.briefing import BriefingScene
from game.party.play.live_match import unplayed
from game.party.play.match import MatchScene
from game.party.play.replay import ReplayScene
from game.party.play.unscored import DemoScene, LessonScene
from game.party.players.profiles import players_menu
from game.party.results.scene import ResultsScene
from game.party.results.standings import PodiumScene, StandingsScene
from game.party.settings.scene import SettingsScene
from game.party.widgets.progress import after, importing_screens
from game.registry import all_boxes, find_game, find_presentation, games
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item
from game.storage.evening import Evening


def to_title(stage: Stage) -> None:
    stage.devices.roomy = True
    stage.devices.seated = set()
    stage.go(title_scene(stage))


def title_scene(stage: Stage) -> TitleScene:
    return TitleScene(stage, partial(title_ways, stage))


def title_ways(stage: Stage) -> Ways:
    return Ways(partial(_title_items, stage), partial(_show_demo, stage), partial(add_deck, stage))


def recover(stage: Stage, error: Exception) -> Scene:
    return report(stage, error, partial(to_title, stage))


def _title_items(stage: Stage) -> list[Item]:
    back = partial(to_title, stage)

    def gather(playlist: list[str], night: str = "") -> None:
        party = Party(playlist, night=night)
        party.couch.seat("human", stage.chooser)
        Flow(stage, party).to_lobby()

    def gather_for(night: Playlist) -> None:
        gather(list(night.games), night.key)

    def go_solo() -> None:
        couch = Couch()
        couch.seat("human", stage.chooser)
        _to_challenges(stage, couch)

    items = [
        *posters(
            lambda game: gather([game.key]),
            lambda: stage.go(choices.night_menu(stage, gather_for, back)),
        ),
        Item(tr("Challenges"), go_solo, icon="icons/trophy"),
        Item(tr("Players"), lambda: stage.go(players_menu(stage, back)), icon="icons/people"),
        Item(tr("Replays"), lambda: stage.go(replay_list(stage, back)), icon="icons/film"),
        Item(tr("Settings"), lambda: stage.push(SettingsScene(stage)), icon="icons/gear"),
        Item(tr("Quit"), stage.quit, icon="icons/door"),
    ]
    if stage.home.autosave.exists:
        about = tr("Starting a match replaces the one that is saved.")
        resume = partial(_continue, stage)
        items.insert(0, Sign(tr("Continue"), resume, key="continue", detail=about))
    return items


def _show_demo(stage: Stage) -> None:
    stage.go(DemoScene(stage, random.choice(all_boxes()).games[0], partial(to_title, stage)))


def _to_challenges(stage: Stage, couch: Couch) -> None:
    """The couch keeps only its person; each challenge brings its own rivals."""
    couch.players[:] = couch.players[:1]
    if not couch.people:
        couch.hand_over(couch.players[0], "human", stage.chooser)

    def play(challenge: Challenge) -> None:
        for rival in challenge.rivals:
            couch.seat(rival)
        Flow(stage, Party([challenge.game], couch, challenge=challenge)).begin()

    stage.go(ChallengesScene(stage, couch, play=play, back=partial(to_title, stage)))


def _continue(stage: Stage) -> None:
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
    party = Party.restore(evening)
    flow = Flow(stage, party)
    if len(party.couch.people) == 1:
        (person,) = party.couch.people
        person.device, person.on_loan = stage.chooser, not stage.chooser.touched
    if recording:
        stage.go(flow.match(recording))
    elif party.night:
        flow.to_standings()
    else:
        flow.to_lobby()


class Flow:
    """The screens of one party, from its lobby to its last results."""

    def __init__(self, stage: Stage, party: Party) -> None:
        self._stage, self._party = stage, party
        self._consolation: tuple[int, str] | None = None

    def to_lobby(self) -> None:
        stage, party = self._stage, self._party
        if party.challenge:
            _to_challenges(stage, party.couch)
            return
        if not party.night:
            party.rounds.clear()
        self._consolation = None
        back = self._leave_lobby if party.rounds else partial(to_title, stage)
        learn = partial(self._to_lesson, self.to_lobby)
        stage.go(LobbyScene(stage, party, start=self.begin, learn=learn, back=back))

    def _leave_lobby(self) -> None:
        """Mid-night, a couch too empty to go on leaves the night as it was saved."""
        if len(self._party.couch.players) > 1:
            self.to_standings()
        else:
            to_title(self._stage)

    def begin(self) -> None:
        """The lesson if it is new to this couch, then the picture card, then the match."""
        stage, party = self._stage, self._party
        game = party.game
        if not find_presentation(game).takes_turns:
            party.couch.stop_sharing()
        if party.couch.stranded:
            self.to_lobby()
            return
        try:
            setup = party.set_up(stage.settings, chosen_deck(stage.home, game))
            game.start(setup)
        except BadInput as fault:
            stage.tell(fault.words)
            self.to_lobby()
            return
        if self._consolation:
            setup = with_help(setup, *self._consolation)
        card = BriefingScene(stage, party, start=partial(self._play, setup), back=self.to_lobby)
        is_new = game.key not in stage.settings.lessons_seen and not party.challenge
        if is_new and find_presentation(game).lesson and party.couch.people:
            self._to_lesson(partial(stage.go, card))
        else:
            stage.go(card)

    def _to_lesson(self, then: Callable[[], None]) -> None:
        stage, game = self._stage, self._party.game
        if game.key not in stage.settings.lessons_seen:
            stage.settings.lessons_seen.append(game.key)
            stage.apply_settings()
        if lesson := find_presentation(game).lesson:
            stage.go(LessonScene(stage, game, lesson, self._party.couch, then))

    def _play(self, setup: Setup) -> None:
        self._consolation = None
        self._stage.go(self.match(unplayed(find_game(setup.game), setup)))

    def match(self, so_far: Recording, record: Path | None = None) -> Scene:
        leave = partial(to_title, self._stage)
        restart = partial(self._play, so_far.setup)
        return MatchScene(
            self._stage,
            self._party,
            so_far,
            done=self.to_results,
            restart=restart,
            leave=leave,
            record=record,
        )

    def to_results(self, recording: Recording, result: Result) -> None:
        stage, party = self._stage, self._party

        def watch_again() -> None:
            moment = recording.game.deciding_moment(recording.entries, result)
            stage.go(ReplayScene(stage, recording, lambda: stage.go(scene), moment))

        items = [
            *self._ways_on(recording.setup),
            Item(tr("Instant replay"), watch_again, icon="icons/film"),
        ]
        if not party.night:
            lobby = tr("Challenges") if party.challenge else tr("Lobby")
            items.append(Item(lobby, self.to_lobby, icon="icons/people"))
            items.append(Item(tr("Title screen"), partial(to_title, stage), icon="icons/door"))
        scene = ResultsScene(stage, party, recording, result, items)
        stage.go(scene)

    def _ways_on(self, setup: Setup) -> list[Item]:
        party = self._party
        if party.night:
            label = tr("To the podium") if party.over else tr("Standings")
            return [Item(label, self.to_standings, icon="icons/trophy")]
        decided = bool(party.series_winners(setup))

        def again(consolation: tuple[int, str] | None = None) -> None:
            if decided:
                party.rounds.clear()
            following = party.rematch(setup)
            self._play(with_help(following, *consolation) if consolation else following)

        label = (
            tr("Try again") if party.challenge else tr("Rematch") if decided else tr("Next round")
        )
        single = setup.options[BEST_OF.name] == "1" and not party.challenge
        return [Item(label, again, icon="icons/play"), *(self._offers(again) if single else ())]

    def _offers(self, accept: Callable[[tuple[int, str]], None]) -> list[Item]:
        """Help for whoever came last, if the next game has some that they do not hold."""
        party, last = self._party, self._party.last_place()
        if last is None:
            return []
        seat = party.couch.seats[last]
        return [
            Item(
                tr("Play with {help}", help=assist.label),
                partial(accept, (last, assist.name)),
                icon="icons/star",
                about=joined([tr("For {name}, who came last.", name=seat.name), assist.about], " "),
            )
            for assist in party.game.assists
            if assist.for_last_place and assist.name not in seat.assists
        ]

    def to_standings(self) -> None:
        stage, party = self._stage, self._party
        if party.over:
            stage.go(PodiumScene(stage, party, self._end_night))
            return
        stage.home.autosave.begin(party.evening())
        stage.go(StandingsScene(stage, party, self._standings_items))

    def _standings_items(self) -> list[Item]:
        stage, party = self._stage, self._party

        def accept(consolation: tuple[int, str]) -> None:
            self._consolation = consolation
            self.begin()

        def pick(game: Game) -> None:
            party.playlist[party.leg] = game.key
            self.begin()

        items = [
            Item(tr("Play {game}", game=party.game.title), self.begin, icon="icons/play"),
            *self._offers(accept),
        ]
        if (last := party.last_place()) is not None:
            name = party.couch.seats[last].name
            fitting = [game for game in games() if len(party.couch.players) in game.seats]
            menu = partial(
                choices.game_menu, stage, tr("{name} picks", name=name), fitting, party, pick
            )
            about = tr("{name} came last, and may choose what comes next.", name=name)
            items.append(
                Item(
                    tr("Pick another game"),
                    lambda: stage.push(menu()),
                    icon="icons/die",
                    about=about,
                )
            )
        about = tr("Join, leave, hand a seat to a bot, or edit the playlist.")
        items.append(
            Item(tr("Seats and playlist"), self.to_lobby, icon="icons/people", about=about)
        )
        return [*items, Item(tr("Save and leave"), partial(to_title, stage), icon="icons/door")]

    def _end_night(self) -> None:
        self._stage.home.autosave.clear()
        to_title(self._stage)
