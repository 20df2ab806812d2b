"""What --phones does. Its address is read first, so that a bad one opens no window."""

import socket
import sys
from collections.abc import Callable
from functools import partial
from urllib.parse import quote

from game.commands.output import write_line
from game.commands.rehearsal import Rehearsal, expect
from game.party.navigation import title_scene
from game.party.phones.invitation import InvitationScene, turn_on, wait_for_phones
from game.party.phones.reception import Reception
from game.phones.addresses import Address, read_address
from game.phones.switchboard import Switchboard
from game.stage.scene import Stage

_PATIENCE_SECONDS = 10
_UPGRADE = (
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    f"Sec-WebSocket-Key: {'A' * 22}==",
)


def phones_at(asked: str) -> Callable[[Stage], Reception]:
    return partial(_serve, read_address(asked))


def check_at(asked: str) -> Callable[[Rehearsal], None]:
    """For the self-test, since a build could lose phones to one missing file or module."""
    return partial(_check, read_address(asked))


def _serve(address: Address, stage: Stage) -> Reception:
    reception = turn_on(stage, address)
    write_line(reception.board.invitation, sys.stdout)
    wait_for_phones(stage, reception)
    return reception


def _check(address: Address, rehearsal: Rehearsal) -> None:
    stage = rehearsal.stage
    rehearsal.app.open(title_scene(stage))
    reception = _serve(address, stage)
    board = reception.board
    stage.push(InvitationScene(stage, reception))
    expect(_status(board, "/main.js") == b"200", "the page is not served")
    expect(_status(board, "/socket", *_UPGRADE) == b"101", "the WebSocket does not open")
    _status(board, "/poll", "X-Say: " + quote('[{"type":"hello"}]'))
    rehearsal.step(2)
    rehearsal.app.draw()
    expect(any(not phone.blank for phone in board.phones), "a phone is shown no page")


def _status(board: Switchboard, path: str, *headers: str) -> bytes:
    server = board.server
    lines = f"GET {path} HTTP/1.1", f"Host: {server.host}", f"Origin: {server.origin}", *headers
    with socket.create_connection((board.address.ip, server.port), _PATIENCE_SECONDS) as wire:
        wire.sendall("\r\n".join((*lines, "", "")).encode())
        return wire.recv(64).partition(b" ")[2][:3]
