"""For the benchmark: four people on phones against four on pads, paced as real play is.

The phones are in a process of their own, on loopback.
"""

import contextlib
import random
import socket
import statistics
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from game.party.phones.invitation import turn_on
from game.phones.links import Link
from game.phones.messages import Message, Press
from game.phones.phone import Phone
from tests.phones.clients import SocketClient, wait_for
from tests.rig import LOOPBACK

SEATS = 4
FRAMES = 1200
BEAT_SECONDS = 0.1
PRESSES_A_SECOND = 4
KEYS = {"roll": "a", "take0": "leftshoulder", "take1": "rightshoulder"}
PATTERN = ("roll",) * 14 + ("take0", "take1")
FLOODER = "127.0.0.2"
FLOOD_SECONDS = 120


def measure(rig: Any, hands: str) -> dict[str, Any]:
    """`hands` is pads, phones or flood, which is phones and a fifth client that floods."""
    scene = rig.play("blend-off", ["human"] * SEATS, seed=7)
    frame, chance, work, waits, missed = rig.app.frame, random.Random(1), [], [], []

    def timed_frame(seconds: float) -> None:
        for pad in rig.pads if hands == "pads" else ():
            if chance.random() < PRESSES_A_SECOND / 60:
                pad.tap(KEYS[chance.choice(PATTERN)])
        start = time.thread_time()
        frame(seconds)
        work.append(1000 * (time.thread_time() - start))

    with contextlib.nullcontext() if hands == "pads" else phones(rig, hands):
        rig.until(lambda: not scene.match.view(0).countdown)
        time_presses(rig, scene, waits, missed)
        rig.app.frame = timed_frame
        began, used = time.perf_counter(), time.process_time()
        rig.app.run(FRAMES, recover=None)
        seconds, used = time.perf_counter() - began, time.process_time() - used
    assert rig.scene is scene, "the match was paused"
    figures = {
        "mean": statistics.mean(work),
        "p50": statistics.median(work),
        "p99": p99(work),
        "fps": FRAMES / seconds,
        "percent_of_a_core": 100 * used / seconds,
        "actions": len(scene.live.log),
    }
    if waits:
        figures |= {"presses": len(waits), "wait_p50": statistics.median(waits)}
        figures |= {"wait_p99": p99(waits), "missed_a_tick": sum(missed)}
    return {name: round(figure, 2) for name, figure in figures.items()}


def p99(figures: list[float]) -> float:
    return sorted(figures)[len(figures) * 99 // 100]


def time_presses(rig: Any, scene: Any, waits: list[float], missed: list[bool]) -> None:
    """Milliseconds from a press's arrival to the step of the rules that is given it."""
    arrivals: dict[Link, deque[tuple[float, int]]] = {}
    take, step = Link.take, scene.match.step
    listen, ticks = rig.stage.phones and rig.stage.phones.listen, [0]

    def stamp(link: Link, message: Message) -> None:
        if isinstance(message, Press):
            arrivals.setdefault(link, deque()).append((time.perf_counter(), ticks[0]))
        take(link, message)

    def count_tick() -> None:
        ticks[0] += 1
        listen()

    def note_step(moves: Any) -> Any:
        for player in scene.table.players:
            if isinstance(phone := player.device, Phone):
                for _ in phone.presses if arrivals.get(phone.link) else ():
                    arrived, tick = arrivals[phone.link].popleft()
                    waits.append(1000 * (time.perf_counter() - arrived))
                    missed.append(ticks[0] - tick > 1)
        return step(moves)

    scene.match.step = note_step
    if listen:
        rig.stage.devices.flush()
        Link.take, rig.stage.phones.listen = stamp, count_tick


@contextlib.contextmanager
def phones(rig: Any, hands: str) -> Iterator[None]:
    reception = turn_on(rig.stage, LOOPBACK)
    command = sys.executable, "-m", "scripts.phone_load", reception.board.invitation, hands
    # Linux shares the processor out by session, and real phones take none of the game's share.
    with subprocess.Popen(command, start_new_session=True) as others:
        try:
            wait_for(lambda: len(reception.board.phones) == SEATS, reception.listen)
            for guest, phone in zip(rig.scene.lineup.guests, reception.board.phones, strict=True):
                guest.take(phone)
            rig.step(2)
            yield
        finally:
            others.kill()


def flood(port: int) -> None:
    """Comes straight back whenever it is dropped."""
    give_up = time.monotonic() + FLOOD_SECONDS
    while time.monotonic() < give_up:
        with (
            contextlib.suppress(OSError),
            socket.create_connection((LOOPBACK.ip, port), 1, (FLOODER, 0)) as wire,
        ):
            while time.monotonic() < give_up:
                wire.sendall(b"GET /" + b"x" * 4000)


def press_keys(invitation: str, hands: str) -> None:
    clients, chance = [SocketClient(invitation) for _ in range(SEATS)], random.Random(1)
    if hands == "flood":
        threading.Thread(target=flood, args=(urlsplit(invitation).port,), daemon=True).start()
    while not any(client.closed for client in clients):
        for client in clients:
            time.sleep(chance.uniform(0, 2 * BEAT_SECONDS / SEATS))
            client.received.clear()
            if "roll" in client.keys and chance.random() < PRESSES_A_SECOND * BEAT_SECONDS:
                client.press(chance.choice(PATTERN))
            client.hold()


if __name__ == "__main__":
    press_keys(*sys.argv[1:])
