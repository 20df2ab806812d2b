"""A night: standings between its games, the host's choices, and the podium."""

from collections.abc import Callable
from functools import partial

from game.core.game import Game
from game.core.setup import Setup
from game.core.text import tr
from game.party import keeping
from game.party.flows.flow import Exits, Flow
from game.party.lobby import choices
from game.party.model.night import Night
from game.party.model.playlists import MAX_GAMES
from game.party.results.podium import PodiumScene
from game.party.results.standings import StandingsScene
from game.party.widgets.menu_scene import MenuScene, confirm
from game.registry import games
from game.stage.scene import Stage
from game.stage.ui.menu import Item


class NightFlow(Flow):
    def __init__(self, stage: Stage, night: Night, exits: Exits) -> None:
        super().__init__(stage, night, exits)
        self._night = night

    def _leave_lobby(self) -> None:
        """Mid-night, too few to go on leave the night as it was saved."""
        if self._night.rounds and len(self._roster.present) > 1:
            self.carry_on()
        else:
            self._exits.title()

    def carry_on(self) -> None:
        """The standings, or the podium if no game is left."""
        stage, night = self._stage, self._night
        if night.over:
            keeping.keep_night(stage.home, night)
            stage.go(PodiumScene(stage, night, self._after_podium))
        else:
            keeping.save(stage.home, night)
            stage.go(StandingsScene(stage, night, self._standings_items))

    def _after_match(self, setup: Setup, replay: Item) -> list[Item]:
        label = tr("To the podium") if self._night.over else tr("Standings")
        return [Item(label, self.carry_on, icon="icons/trophy"), replay]

    def _standings_items(self) -> list[Item]:
        stage, night = self._stage, self._night

        def pick(game: Game) -> None:
            night.playlist[night.leg] = game.key
            self.begin()

        play = Item(tr("Play {game}", game=night.game.title), self.begin, icon="icons/play")
        items = [play, *self._offers(self.begin)]
        if last := night.last_place():
            fitting = [game for game in games() if len(night.next_guests()) in game.seats]
            title = tr("{name} picks", name=last.name)
            menu = partial(choices.game_menu, stage, title, fitting or games(), night.game, pick)
            about = tr("{name} came last, and may choose what comes next.", name=last.name)
            label = tr("Pick another game")
            items.append(Item(label, lambda: stage.push(menu()), icon="icons/die", about=about))
        about = tr("Join, leave, add a bot, or edit the playlist.")
        return [
            *items,
            Item(tr("Guests and playlist"), self.to_lobby, icon="icons/people", about=about),
            *self._hosting_between(),
            Item(tr("Save and leave"), self._exits.title, icon="icons/door"),
        ]

    def _hosting_between(self) -> list[Item]:
        return [self._host_item([])]

    def _hosting_in_match(self, setup: Setup) -> list[Item]:
        return [self._host_item(super()._hosting_in_match(setup), in_match=True)]

    def _host_item(self, first: list[Item], *, in_match: bool = False) -> Item:
        stage, night = self._stage, self._night

        def end(change: Callable[[], None]) -> None:
            change()
            self._roster.dismiss_stand_ins()
            self.carry_on()

        def add(game: Game) -> None:
            night.add_game(game)
            if in_match:
                stage.home.autosave.update(night.evening())
                stage.tell(tr("{game} is now the last game.", game=game.title))
            else:
                self.carry_on()

        def items(game: Game) -> list[Item]:
            question = tr("Skip {game}?", game=game.title)
            skip = partial(
                confirm, stage, question, tr("Yes, skip it"), partial(end, night.skip_game)
            )
            question, yes = tr("End the night here?"), tr("Yes, crown a champion")
            finish = partial(confirm, stage, question, yes, partial(end, night.finish_now))
            adding = partial(choices.game_menu, stage, tr("One more game"), games(), None, add)
            return [
                *first,
                Item(
                    tr("Skip this game"),
                    skip,
                    icon="icons/arrow",
                    about=tr("Nobody gets any points for it."),
                    enabled=len(night.playlist) > 1,
                ),
                Item(
                    tr("Add another game"),
                    lambda: stage.push(adding()),
                    icon="icons/plus",
                    enabled=len(night.playlist) < MAX_GAMES,
                ),
                Item(
                    tr("Finish now"),
                    finish,
                    icon="icons/crown",
                    about=tr("Crown a champion from the games that have been finished."),
                    enabled=bool(night.rounds),
                ),
            ]

        def ask() -> None:
            game = night.lineup.game if in_match else night.game
            stage.push(MenuScene(stage, tr("The host decides"), partial(items, game)))

        return Item(
            tr("Host"),
            ask,
            icon="icons/flag",
            about=tr("Skip a game, add another, or finish now."),
        )

    def _after_podium(self) -> None:
        stage, exits = self._stage, self._exits
        items = [
            Item(tr("Another night"), exits.nights, icon="icons/party"),
            Item(
                tr("Hall of champions"), partial(exits.hall, self._after_podium), icon="icons/crown"
            ),
            Item(tr("Good night!"), exits.title, icon="icons/door"),
        ]
        stage.go(MenuScene(stage, tr("What next?"), lambda: items, back=exits.title))
