import gettext

import pytest

from game.core.text import tr
from game.input.buttons import Button
from game.input.taps import Tap
from game.phones.encoding import Encoder
from game.phones.phone import GRACE_SECONDS, HOLD_SECONDS
from game.phones.switchboard import WRONG_CODES
from game.stage.page import Key, Page, Panel, picture
from tests.phones.clients import PollingClient, SocketClient

both_ways = pytest.mark.parametrize("kind", [SocketClient, PollingClient])

KEYS = (
    Key("roll", tr("Roll"), picture("icons/die"), button=Button.SOUTH),
    Key("card", value="the game's own secret"),
    Key("last", value="last"),
)
PAGE = Page(heading="Zoë", panels=(Panel("main", KEYS),))


def shown(bench, kind=SocketClient, **more):
    client, phone = bench.call(kind, **more)
    phone.show(PAGE)
    bench.until(lambda: client.page)
    return client, phone


def drain(bench, client, phone):
    """Every press and tap that reaches the game, tick by tick."""
    client.say(type="press", number=999, key="last")
    seen = []

    def tick():
        phone.tick()
        seen.extend(phone.presses + phone.taps)
        return Tap("last") in seen and not (phone.presses or phone.taps)

    bench.until(tick)
    return [each for each in seen if each != Tap("last")]


@both_ways
def test_each_press_counts_once_however_often_it_is_sent(bench, kind):
    client, phone = shown(bench, kind)
    for number in (1, 1, 2, 1, 2, 3):
        client.say(type="press", number=number, key="roll")
    assert drain(bench, client, phone) == [Button.SOUTH] * 3


@both_ways
def test_a_tap_gives_back_a_value_that_was_never_sent(bench, kind):
    client, phone = shown(bench, kind)
    client.press("card", text="hi", flick=[0, -1])
    client.press("a key that is not on the page")
    assert drain(bench, client, phone) == [Tap("the game's own secret", "hi", (0, -1))]
    assert "secret" not in "".join(client.received)


@pytest.mark.parametrize(
    "let_go",
    [
        lambda bench, client, phone: client.hold(),
        lambda bench, client, phone: client.close(),
        lambda bench, client, phone: phone.check(phone.link.heard + HOLD_SECONDS + 0.01),
        lambda bench, client, phone: phone.show(Page(heading="Paused")),
        lambda bench, client, phone: bench.call(token=client.token),
    ],
    ids=["release", "hang-up", "silence", "new page", "second tab"],
)
def test_no_button_sticks(bench, let_go, monkeypatch):
    monkeypatch.setattr("game.phones.switchboard.time", type("Still", (), {"monotonic": float}))
    client, phone = shown(bench)
    client.press("roll")
    drain(bench, client, phone)
    assert phone.held(Button.SOUTH)
    let_go(bench, client, phone)
    bench.until(lambda: phone.tick() or not phone.held(Button.SOUTH))


def test_a_silent_phone_is_gone_after_the_grace_and_back_at_its_next_word(bench):
    client, phone = shown(bench)
    phone.check(phone.link.heard + GRACE_SECONDS - 0.01)
    assert phone.connected
    phone.check(phone.link.heard + GRACE_SECONDS + 0.01)
    assert not phone.connected
    client.hold()
    bench.until(lambda: phone.connected)


@both_ways
def test_the_newest_tab_gets_the_phone_and_its_whole_page(bench, kind):
    old, phone = shown(bench, kind)
    new, same = shown(bench, kind, invitation=bench.origin, token=old.token)
    assert same is phone
    assert new.heard("page") == old.heard("page")
    assert bench.until(lambda: old.heard("end"))["why"] == "replaced"
    old.press("roll")
    assert drain(bench, new, phone) == []


def test_a_page_is_sent_when_it_changes_and_each_picture_once(bench):
    client, phone = shown(bench)
    phone.show(PAGE)
    phone.show(Page(heading="Jo", panels=PAGE.panels))
    bench.until(lambda: client.page["heading"] == "Jo")
    pages = [text for text in client.received if '"page"' in text]
    assert ["<svg" in text for text in pages] == [True, False]


def test_only_this_evenings_secret_invites(bench, make_bench):
    stale = bench.origin + "/#" + make_bench().board.invitation.partition("#")[2]
    invited = [bench.call(invitation=link)[1].invited for link in (None, stale, bench.origin)]
    assert invited == [True, False, False]


def test_a_removed_phone_cannot_let_itself_back_in(bench):
    invitation = bench.board.invitation
    client, phone = bench.call()
    bench.board.remove(phone)
    assert bench.until(lambda: client.heard("end"))["why"] == "removed"
    assert not bench.call(invitation=invitation, token=client.token)[1].invited
    assert not bench.call(invitation=invitation)[1].invited


def test_a_phone_has_the_same_mark_on_another_evening_and_the_mark_hides_its_token(make_bench):
    client, phone = make_bench().call()
    assert make_bench().call(token=client.token)[1].mark == phone.mark
    assert client.token not in phone.identity


def test_the_code_closes_after_too_many_wrong_guesses(bench):
    board, code = bench.board, bench.board.code
    assert not any(board.try_code("Zoë") for _ in range(WRONG_CODES - 1))
    assert board.try_code(f" {code.lower()} ")
    assert not board.try_code("")
    assert not board.try_code(code)


def test_each_phone_follows_its_own_language_or_else_the_big_screens(bench):
    for tags, code, word in (
        (["xx", "de-AT", "en"], "de", "Würfeln"),
        (["fr-CA"], "fr", "Lancer"),
        (["xx"], "en", "Roll"),
    ):
        client, _ = shown(bench, languages=tags)
        assert client.heard("welcome")["language"] == code
        assert word in str(client.page)


def test_words_are_sent_in_the_phones_language():
    class Shouting(gettext.NullTranslations):
        def gettext(self, message):
            return message.upper()

    sent = Encoder(Shouting()).page(PAGE).decode()
    assert "ROLL" in sent and "Zoë" in sent
