"""Stand-ins for the page, which speak to the real server over loopback."""

import http.client
import json
import time
from contextlib import suppress
from urllib.parse import quote, urlsplit

from websockets import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 20


def wait_for(condition, meanwhile=lambda: None):
    """The server has a thread of its own, so a test waits for what it expects."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
        time.sleep(0.002)
    return found


def get(origin, path, headers=None, method="GET"):
    connection = http.client.HTTPConnection(urlsplit(origin).netloc, timeout=PATIENCE)
    try:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


class Client:
    def __init__(self, invitation, token="", languages=()):
        self.origin, _, secret = invitation.partition("/#")
        self.received = []
        """Every message, as it came."""
        self.latest = {}
        self.closed = False
        self._presses = 0
        self._open()
        self.say(type="hello", secret=secret, token=token, languages=languages)

    def say(self, **message):
        self.send(json.dumps(message))

    def press(self, key, **more):
        self._presses += 1
        self.say(type="press", number=self._presses, key=key, **more)

    def hold(self, *keys):
        self.say(type="holding", keys=keys)

    def heard(self, kind):
        for text in self._fetch():
            self.received.append(text)
            message = json.loads(text)
            self.latest[message["type"]] = message
        return self.latest.get(kind)

    @property
    def token(self):
        return self.heard("welcome")["token"]

    @property
    def page(self):
        return (self.heard("page") or {}).get("page")

    @property
    def keys(self):
        page = self.page or {"panels": []}
        return {key["name"]: key for panel in page["panels"] for key in panel["keys"]}

    def dropped(self):
        self.heard("end")
        return self.closed


class SocketClient(Client):
    def _open(self):
        address = f"{self.origin.replace('http', 'ws')}/socket"
        self.socket = connect(address, origin=self.origin, proxy=None, max_queue=None).__enter__()

    def send(self, text):
        with suppress(ConnectionClosed):
            self.socket.send(text)

    def _fetch(self):
        try:
            while True:
                yield self.socket.recv(0)
        except TimeoutError:
            pass
        except ConnectionClosed:
            self.closed = True

    def close(self):
        self.socket.close()


class PollingClient(Client):
    def _open(self):
        self._headers, self._unread = {}, []

    def send(self, text):
        time.sleep(0.025)  # as the page does
        try:
            response = get(self.origin, "/poll", self._headers | {"X-Say": quote(f"[{text}]")})
        except OSError:
            response = None
        if response and response.status == 200:
            self._headers["X-Link"] = response.headers["X-Link"]
            self._unread += map(json.dumps, json.loads(response.body))
        else:
            self.closed = True

    def _fetch(self):
        self.send("")
        unread, self._unread = self._unread, []
        return unread

    def close(self):
        """A page that polls just falls silent."""
