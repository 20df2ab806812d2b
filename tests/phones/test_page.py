"""The page in real Chromium, against a switchboard with no game behind it."""

import pytest

from game.input.buttons import Button
from game.party.phones.pad_page import pad_page
from game.phones.switchboard import Switchboard
from game.stage.page import Key, Page, Panel
from tests.phones.browser import NAMED, Handset
from tests.phones.clients import wait_for

MARKUP = "<img src=x onerror=alert(1)>&amp;"
PAD = pad_page(MARKUP, "avatars/fox")


class Held:
    """One browser, and all that the game has had from it."""

    def __init__(self, browser, page=PAD, **more):
        self.board, self.page = Switchboard(NAMED), page
        self.handset, self.seen = Handset(browser, **more), []
        self.handset.open(self.board.invitation)

    def tick(self):
        self.board.receive()
        for phone in self.board.phones:
            phone.tick()
            phone.show(self.page)
            self.seen += phone.presses + phone.taps

    def until(self, condition):
        return wait_for(condition, self.tick)

    def place(self, key):
        return self.until(lambda: self.handset.place(key))


@pytest.fixture
def hold(browser):
    made = []
    yield lambda **more: made.append(Held(browser, **more)) or made[-1]
    for held in made:
        held.handset.context.close()
        held.board.close()
        assert held.handset.faults == []


@pytest.mark.parametrize("sockets", [True, False], ids=["socket", "polling"])
def test_two_fingers_press_once_each_and_a_cancelled_touch_lets_go(hold, sockets):
    held = hold(sockets=sockets)
    held.handset.touch("touchStart", held.place("south"), held.place("left"))
    (phone,) = held.board.phones
    held.until(lambda: phone.held(Button.SOUTH) and phone.held(Button.LEFT))
    held.handset.touch("touchCancel")
    held.until(lambda: not (phone.held(Button.SOUTH) or phone.held(Button.LEFT)))
    held.handset.tap(held.place("east"), slide=(0, -80))
    held.handset.tap(held.place("north"))
    held.until(lambda: Button.NORTH in held.seen)
    assert sorted(held.seen) == ["east", "left", "north", "south"]
    assert type(phone.link).__name__ == ("SocketLink" if sockets else "PolledLink")


def test_a_name_stays_text_on_a_page_that_is_no_secure_context(hold):
    held = hold()
    held.place("south")
    assert MARKUP in held.handset.words
    assert held.handset.tab.evaluate("isSecureContext") is False


def test_a_card_is_tapped_or_flicked_up_and_dragging_it_down_does_nothing(hold):
    cards = Panel("main", tuple(Key(name, name, value=name) for name in "abc"), "cards")
    held = hold(page=Page(heading="Jo", panels=(cards,)))
    for name, slide in (("a", (0, 90)), ("b", (0, -90)), ("c", None)):
        held.handset.tap(held.place(name), slide)
    held.until(lambda: len(held.seen) >= 2)
    assert [(tap.value, tap.flick) for tap in held.seen] == [("b", (0, -1)), ("c", None)]


def test_a_reload_a_broken_link_and_a_second_tab_are_all_the_same_phone(hold):
    held = hold()
    held.place("south")
    (phone,), first = held.board.phones, held.handset.tab
    for mishap in (
        first.reload,
        lambda: phone.link._on_server_thread(phone.link.drop),
        lambda: held.handset.open(held.board.server.origin),
    ):
        link = phone.link
        mishap()
        held.until(lambda link=link: phone.link is not link)
        held.place("south")
    held.until(lambda: "another tab" in first.inner_text("#notice"))
    link = phone.link
    first.tap("#retry")
    held.until(lambda: phone.link is not link and "another tab" in held.handset.words)
    assert held.board.phones == [phone]
