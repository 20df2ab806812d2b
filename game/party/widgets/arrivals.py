"""Someone has come in: a guest who is back, or a new one."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.text import tr
from game.input.device import Device
from game.party.model.guest import Guest
from game.party.model.roster import Roster
from game.party.widgets.menu_scene import MenuScene
from game.stage.scene import Stage
from game.stage.ui.menu import Item


def ask_who_has_come(
    stage: Stage,
    device: Device | None,
    then: Callable[[Guest], None] = lambda _: None,
    waiting: Sequence[Guest] = (),
) -> None:
    """They take this device. Those `waiting` are offered too. With no choice, nothing is asked."""
    roster = stage.lasting(Roster)
    known = [*waiting, *(() if roster.full else roster.away)]

    def arrive(guest: Guest | None) -> None:
        if guest is None:
            guest = roster.add_person(device)
        elif not guest.present:
            roster.welcome_back(guest, device)
        if guest:
            stage.sound.play("join")
            then(guest)

    def choose(guest: Guest | None) -> None:
        stage.pop()
        arrive(guest)

    if not known:
        arrive(None)
        return
    items = [Item(guest.name, partial(choose, guest), icon=guest.seat.avatar) for guest in known]
    stranger = Item(tr("Someone new"), partial(choose, None), icon="icons/plus")
    items += [] if roster.full else [stranger]
    stage.push(MenuScene(stage, tr("Who is it?"), lambda: items))
