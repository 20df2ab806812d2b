"""The screens of one programme, from its lobby to its last results."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.core.errors import BadInput
from game.core.game import Game
from game.core.match import Result
from game.core.recording import Recording
from game.core.setup import Setup
from game.core.text import Words, joined, tr
from game.party import keeping
from game.party.lobby.decks import chosen_deck
from game.party.lobby.scene import LobbyScene
from game.party.model.guest import Guest
from game.party.model.lineup import Lineup
from game.party.model.programme import Programme, with_help
from game.party.play.briefing import BriefingScene
from game.party.play.evening_out import EveningOutScene
from game.party.play.live_match import unplayed
from game.party.play.match import MatchScene
from game.party.play.replay import ReplayScene
from game.party.play.unscored import LessonScene, TrialScene
from game.party.play.up_next import UpNextScene
from game.party.results.scene import ResultsScene
from game.party.widgets.menu_scene import confirm
from game.registry import find_game, find_presentation
from game.stage.scene import Scene, Stage
from game.stage.ui.menu import Item

Consolation = tuple[Guest, str]
"""A help for one match."""


class Exits(NamedTuple):
    """Where a programme leads when it is left."""

    title: Callable[[], None]
    challenges: Callable[[Guest], None]
    specials: Callable[[Guest], None]
    nights: Callable[[], None]
    hall: Callable[[Callable[[], None]], None]
    """It is given the way back."""


class Flow(ABC):
    """What every programme does, from seating a table to showing its results."""

    def __init__(self, stage: Stage, programme: Programme, exits: Exits) -> None:
        self._stage, self._programme, self._exits = stage, programme, exits
        self._roster = programme.roster

    def to_lobby(self) -> None:
        self._roster.dismiss_stand_ins()
        self._roster.recognise(self._roster.free(self._stage.devices))
        lobby = LobbyScene(
            self._stage,
            self._programme,
            start=self.begin,
            learn=self._learn,
            try_deck=self._try_deck,
            back=self._leave_lobby,
        )
        self._stage.go(lobby)

    def _leave_lobby(self) -> None:
        self._exits.title()

    def carry_on(self) -> None:
        """Where a save with no match under way leads."""
        self.to_lobby()

    def begin(self, consolation: Consolation | None = None) -> None:
        """Who is up, if that is not plain; the lesson, if it is new; the card; then the match."""
        stage, programme = self._stage, self._programme
        self._roster.recognise(self._roster.free(stage.devices))
        lineup = programme.seat_table()
        lineup.takes_turns = find_presentation(lineup.game).takes_turns
        handovers = lineup.hand_out() if programme.waiting else []
        lineup.fit_keyboard(stage.devices)
        brief = partial(self._brief, consolation)
        if programme.waiting or lineup.stranded:
            scene = UpNextScene(
                stage,
                programme,
                handovers,
                start=brief,
                reseat=partial(self.begin, consolation),
                back=self.to_lobby,
                hosting=self._hosting_between(),
            )
            stage.go(scene)
        else:
            brief()

    def _brief(self, consolation: Consolation | None) -> None:
        stage, programme, lineup = self._stage, self._programme, self._programme.lineup
        try:
            setup = programme.set_up(stage.settings, chosen_deck(stage.home, lineup.game))
            lineup.game.start(setup)
        except BadInput as fault:
            stage.tell(fault.words)
            self.to_lobby()
            return
        lineup.sit_down()
        play = partial(self._play, setup, consolation)
        card = partial(stage.go, BriefingScene(stage, programme, start=play, back=self.to_lobby))
        keeping.recall_lessons(stage.home, self._roster)
        lesson = find_presentation(lineup.game).lesson
        key = (lesson and lesson.key) or lineup.game.key
        if self._teaches and any(guest.is_new_to(key) for guest in lineup.people):
            self._tell_of_helps(partial(self._to_lesson, card))
        else:
            self._tell_of_helps(card)

    def _tell_of_helps(self, then: Callable[[], None]) -> None:
        stage, programme = self._stage, self._programme
        if programme.evened:
            stage.go(EveningOutScene(stage, programme.lineup, programme.evener, then))
        else:
            then()

    @property
    def _teaches(self) -> bool:
        return True

    def _learn(self) -> None:
        """Asked for in the lobby, before any table is seated."""
        game = self._programme.games_ahead[0]
        lineup = self._programme.practice_table(game, find_presentation(game).takes_turns)
        keeping.recall_lessons(self._stage.home, self._roster)
        self._to_lesson(self.to_lobby, lineup)

    def _try_deck(self, game: Game, content: dict[str, Any]) -> None:
        lineup = self._programme.practice_table(game, find_presentation(game).takes_turns)
        self._stage.go_over(TrialScene(self._stage, lineup, content))

    def _to_lesson(self, then: Callable[[], None], lineup: Lineup | None = None) -> None:
        stage, lineup = self._stage, lineup or self._programme.lineup

        def done() -> None:
            keeping.keep_lessons(stage.home, self._roster)
            then()

        if (lesson := find_presentation(lineup.game).lesson) and lineup.people:
            stage.go(LessonScene(stage, lesson, lineup, done))
        else:
            then()

    def _play(self, setup: Setup, consolation: Consolation | None = None) -> None:
        seated = self._programme.lineup.guests
        if consolation and consolation[0] in seated:
            guest, assist = consolation
            if any(each.name == assist for each in find_game(setup.game).assists):
                setup = with_help(setup, seated.index(guest), assist)
        self._stage.go(self.match(unplayed(find_game(setup.game), setup)))

    def match(self, so_far: Recording, record: Path | None = None) -> Scene:
        return MatchScene(
            self._stage,
            self._programme,
            so_far,
            done=self.to_results,
            hosting=partial(self._hosting_in_match, so_far.setup),
            leave=self._exits.title,
            record=record,
        )

    def _hosting_between(self) -> list[Item]:
        return []

    def _hosting_in_match(self, setup: Setup) -> list[Item]:
        question, yes = tr("Start this match again?"), tr("Yes, start again")
        ask = partial(confirm, self._stage, question, yes, partial(self._restart, setup))
        return [Item(tr("Start again"), ask, icon="icons/again")]

    def _restart(self, setup: Setup) -> None:
        self._play(self._programme.restart(setup))

    def to_results(self, recording: Recording, result: Result) -> None:
        stage = self._stage

        def watch_again() -> None:
            moment = recording.game.deciding_moment(recording.entries, result)
            stage.go(ReplayScene(stage, recording, lambda: stage.go(scene), moment))

        replay = Item(tr("Instant replay"), watch_again, icon="icons/film")
        items = self._after_match(recording.setup, replay)
        scene = ResultsScene(stage, self._programme, recording, result, items)
        stage.go(scene)

    @abstractmethod
    def _after_match(self, setup: Setup, replay: Item) -> list[Item]: ...

    def _ways_out(self, lobby: Words) -> list[Item]:
        return [
            Item(lobby, self.to_lobby, icon="icons/people"),
            Item(tr("Title screen"), self._exits.title, icon="icons/door"),
        ]

    def _offers(self, accept: Callable[[Consolation], None]) -> list[Item]:
        """Help for whoever came last, if they are up and the game has some that they lack."""
        last = self._programme.last_place()
        if self._programme.evener.on or not last or last not in self._programme.next_guests():
            return []
        return [
            Item(
                tr("Play with {help}", help=assist.label),
                partial(accept, (last, assist.name)),
                icon="icons/star",
                about=joined([tr("For {name}, who came last.", name=last.name), assist.about], " "),
            )
            for assist in self._programme.game.assists
            if assist.for_last_place and assist.name not in last.seat.assists
        ]
