from contextlib import ExitStack

import pytest

from game.phones import phone as phone_module
from game.phones.limits import Limits
from game.phones.switchboard import Switchboard
from tests.phones.clients import SocketClient, wait_for
from tests.phones.room import Room
from tests.rig import LOOPBACK


class Bench:
    """A switchboard with no game behind it."""

    def __init__(self, cleanup, **limits):
        self.board = Switchboard(LOOPBACK, Limits(**limits))
        self.origin = self.board.server.origin
        self._cleanup = cleanup
        cleanup.callback(self.board.close)

    def until(self, condition):
        return wait_for(condition, self.board.receive)

    def call(self, kind=SocketClient, invitation=None, token="", languages=()):
        """A client that has been welcomed, and its phone."""
        client = kind(invitation or self.board.invitation, token, languages)
        self._cleanup.callback(client.close)
        before = {phone.link for phone in self.board.phones}
        (phone,) = self.until(lambda: [p for p in self.board.phones if p.link not in before])
        self.until(lambda: client.heard("welcome"))
        return client, phone


@pytest.fixture
def make_bench():
    with ExitStack() as cleanup:
        yield lambda **limits: Bench(cleanup, **limits)


@pytest.fixture
def bench(make_bench):
    return make_bench()


@pytest.fixture(scope="module")
def browser():
    from tests.phones.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def patient(monkeypatch):
    """The stand-ins have no heartbeat."""
    monkeypatch.setattr(phone_module, "GRACE_SECONDS", 1000)
    monkeypatch.setattr("game.phones.server.Server._sweep", lambda _: _nothing())


async def _nothing():
    pass


@pytest.fixture
def room(rig, patient):
    room = Room(rig)
    yield room
    for client in room.clients:
        client.close()
