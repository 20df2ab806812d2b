"""The server's thread. It knows no match: messages go into an inbox, and bytes come back."""

import asyncio
import errno
import logging
import secrets
import socket
import threading
import time
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote_to_bytes

from websockets import ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from game.phones.addresses import Address
from game.phones.files import File, read_files
from game.phones.limits import MESSAGE_BYTES, Allowance, Gate, Limits
from game.phones.links import Flooded, Inbox, Link, PolledLink, SocketLink
from game.phones.messages import BadMessage, read_message, read_messages

USUAL_PORT = 2536
"""A browser keeps a phone's token for one port, so the same is used whenever it is free."""

_HTTP_PORT = 80
_BACKLOG = 16
_REFUSAL_SECONDS = 0.003
_SWEEP_SECONDS = 0.25
_SILENT = logging.Logger(__name__, logging.CRITICAL)
"""Or any stranger could fill the terminal with tracebacks."""


def _listen(address: Address) -> socket.socket:
    try:
        return socket.create_server(
            (address.ip, USUAL_PORT if address.port is None else address.port)
        )
    except OSError as error:
        if address.port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return socket.create_server((address.ip, 0))
        raise


class _Listener(socket.socket):
    """Turns a banned address away before the library has built anything for it."""

    gate: Gate

    def accept(self) -> tuple[socket.socket, Any]:
        connection, peer = super().accept()
        if self.gate.banned(peer[0], time.monotonic()):
            connection.close()
            time.sleep(_REFUSAL_SECONDS)  # Leaves the interpreter to the game's thread.
            raise BlockingIOError
        return connection, peer


class Server:
    def __init__(self, address: Address, inbox: Inbox, limits: Limits) -> None:
        """Raises OSError if it cannot listen there."""
        self._inbox, self._limits = inbox, limits
        self._files = read_files()
        self._socket = _Listener(fileno=_listen(address).detach())
        self.port: int = self._socket.getsockname()[1]
        self.host = address.host if self.port == _HTTP_PORT else f"{address.host}:{self.port}"
        self.origin = f"http://{self.host}"
        self.visited = False
        """Whether any browser has got through."""
        self._gate = self._socket.gate = Gate(limits)
        self._connections: set[ServerConnection] = set()
        self._links: dict[str, Link] = {}
        """By a secret name, which a polling page gives with each request."""
        self._loop = asyncio.SelectorEventLoop()  # Windows' usual loop would not call `accept`.
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        async with serve(
            self._converse,
            sock=self._socket,
            backlog=_BACKLOG,
            create_connection=self._metered(),
            process_request=self._answer,
            max_size=MESSAGE_BYTES,
            compression=None,
            open_timeout=self._limits.hello_seconds,
            close_timeout=1,
            ping_interval=None,
            server_header=None,
            logger=_SILENT,
        ):
            sweeping = asyncio.create_task(self._sweep())
            await self._stopping.wait()
            sweeping.cancel()
            for connection in list(self._connections):
                connection.transport.abort()

    def _metered(self) -> type[ServerConnection]:
        """The library's own limits come after parsing, too late to keep a flood off the frames."""
        gate, limits, connections = self._gate, self._limits, self._connections

        class Metered(ServerConnection):
            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                now = time.monotonic()
                self._address = (transport.get_extra_info("peername") or ("",))[0]
                self._allowance = Allowance(limits.bytes_a_second, now)
                if gate.enter(self._address, now):
                    connections.add(self)
                else:
                    transport.abort()

            def data_received(self, data: bytes) -> None:
                now = time.monotonic()
                if self._allowance.spend(len(data), now):
                    super().data_received(data)
                else:
                    gate.ban(self._address, now)
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                if self in connections:
                    connections.remove(self)
                    gate.leave(self._address)

        return Metered

    async def _sweep(self) -> None:
        limits = self._limits
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            for name, link in list(self._links.items()):
                patience = limits.silent_seconds if link.greeted else limits.hello_seconds
                if time.monotonic() - link.heard > patience:
                    self._links.pop(name).drop()

    def _register(self, link: Link) -> str | None:
        """Its name, or None if there is no room."""
        neighbours = sum(other.address == link.address for other in self._links.values())
        if len(self._links) >= self._limits.links or neighbours >= self._limits.links_an_address:
            return None
        name = secrets.token_urlsafe(16)
        self._links[name] = link
        return name

    def _dismiss(self, name: str, link: Link, fault: Exception) -> None:
        self._links.pop(name, None)
        link.drop()
        if isinstance(fault, Flooded):
            self._gate.ban(link.address, time.monotonic())

    async def _converse(self, connection: ServerConnection) -> None:
        link = SocketLink(connection, self._inbox, self._limits)
        if (name := self._register(link)) is None:
            link.drop()
            return
        try:
            while True:
                link.take(read_message(await connection.recv(decode=False)))
        except (ConnectionClosed, BadMessage, Flooded) as fault:
            self._dismiss(name, link, fault)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket open."""
        origins = request.headers.get_all("Origin")
        if request.headers.get_all("Host") != [self.host] or origins not in ([], [self.origin]):
            return self._response(HTTPStatus.FORBIDDEN)
        if request.method != "GET":
            return self._response(HTTPStatus.METHOD_NOT_ALLOWED)
        self.visited = True
        path = request.path.partition("?")[0]
        if path == "/socket":
            return None if origins else self._response(HTTPStatus.FORBIDDEN)
        if path == "/poll":
            return self._poll(connection.remote_address[0], request.headers)
        if path in self._files:
            return self._response(HTTPStatus.OK, self._files[path])
        return self._response(HTTPStatus.NOT_FOUND)

    def _poll(self, address: str, headers: Headers) -> Response:
        """A poll speaks in headers, which no other site's page is allowed to send here."""
        said, names = headers.get_all("X-Say"), headers.get_all("X-Link")
        if len(said) != 1 or len(names) > 1:
            return self._response(HTTPStatus.BAD_REQUEST)
        name = names[0] if names else self._register(PolledLink(address, self._inbox, self._limits))
        link = self._links.get(name or "")
        if name is None or not isinstance(link, PolledLink):
            return self._response(HTTPStatus.GONE)
        try:
            for message in read_messages(unquote_to_bytes(said[0].encode(errors="replace"))):
                link.take(message)
        except (BadMessage, Flooded) as fault:
            self._dismiss(name, link, fault)
            return self._response(HTTPStatus.BAD_REQUEST)
        response = self._response(HTTPStatus.OK, File("application/json", link.collect()))
        response.headers["X-Link"] = name
        return response

    def _response(self, status: HTTPStatus, file: File | None = None) -> Response:
        kind, body = file or File("text/plain", status.phrase.encode())
        # Older Safari does not count a WebSocket as 'self'.
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
            f"img-src 'self' blob:; connect-src 'self' ws://{self.host}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Cache-Control": "no-store",
            "Connection": "close",
        }
        return Response(status.value, status.phrase, Headers(headers), body)
