"""The pause screen's ways for people to come and go in the middle of a match."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.setup import Seat
from game.core.text import Words, tr
from game.input.device import Device
from game.party.model.guest import Guest
from game.party.model.lineup import Lineup
from game.party.widgets.arrivals import ask_who_has_come
from game.party.widgets.menu_scene import MenuScene
from game.stage.scene import Stage
from game.stage.ui.menu import Item

_Swap = tuple[Seat, Callable[[], None]]


def items(stage: Stage, lineup: Lineup, tick: int, changed: Callable[[], None]) -> list[Item]:
    """`changed` is called after each change."""
    roster, free = lineup.roster, lineup.free(stage.devices)

    def offer(question: Words, swaps: Sequence[_Swap]) -> None:
        def choose(swap: Callable[[], None]) -> None:
            stage.pop()
            swap()
            changed()

        rows = [Item(seat.name, partial(choose, swap), icon=seat.avatar) for seat, swap in swaps]
        stage.push(MenuScene(stage, question, lambda: rows))

    def bring_in_bot() -> None:
        likeliest_first = dict.fromkeys((*lineup.stranded, *lineup.people))
        swaps = [(guest.seat, partial(lineup.bring_in_bot, guest)) for guest in likeliest_first]
        offer(tr("Whose seat does the bot take?"), swaps)

    def take_back() -> None:
        out = (guest for guest in lineup.guests if guest.stand_in)
        offer(tr("Who is back?"), [(g.seat, partial(lineup.take_back, g, free)) for g in out])

    def take_over() -> None:
        def sit(seat: int, guest: Guest) -> None:
            lineup.take_over(seat, guest, tick)
            stage.tell(tr("{name} takes the seat.", name=guest.name))
            changed()

        def ask(seat: int) -> None:
            ask_who_has_come(
                stage, _for_newcomer(stage, lineup), partial(sit, seat), lineup.waiting
            )

        bots = [(seat, n) for n, seat in enumerate(lineup.seats) if seat.kind != "human"]
        offer(tr("Which bot gives up its seat?"), [(seat, partial(ask, n)) for seat, n in bots])

    def join_later() -> None:
        def welcome(guest: Guest) -> None:
            stage.tell(tr("{name} joins after this match.", name=guest.name))
            changed()

        ask_who_has_come(stage, None if stage.chooser.has_screen else stage.chooser, welcome)

    def move() -> None:
        def sit(guest: Guest) -> None:
            lineup.move(stage.chooser, guest)

        offer(tr("Which seat is yours?"), [(g.seat, partial(sit, g)) for g in lineup.people])

    has_bot = len(lineup.people) < len(lineup.guests)
    spare = any(device.touched and not device.types for device in free)
    offers = (
        (lineup.people, tr("Bring in a bot"), bring_in_bot, "icons/robot"),
        (any(g.stand_in for g in lineup.guests), tr("Take a seat back"), take_back, "icons/people"),
        (has_bot, tr("Take over a bot"), take_over, "icons/robot"),
        (not roster.full, tr("Join the next game"), join_later, "icons/plus"),
        (len(lineup.people) + spare > 1, tr("Change seats"), move, "icons/pad"),
    )
    return [Item(label, act, icon=icon) for wanted, label, act, icon in offers if wanted]


def _for_newcomer(stage: Stage, lineup: Lineup) -> Device | None:
    """The device that is steering, unless it has a seat. They are then asked for one."""
    return stage.chooser if stage.chooser in lineup.free(stage.devices) else None
