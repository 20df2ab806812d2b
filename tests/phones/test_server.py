import socket
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.core.errors import BadInput
from game.phones import addresses
from game.phones.addresses import Address, local_addresses, read_address
from game.phones.files import read_files
from game.phones.limits import MESSAGE_BYTES, Gate, Limits
from game.phones.switchboard import Switchboard
from tests.phones.clients import PATIENCE, PollingClient, SocketClient, get
from tests.rig import LOOPBACK

both_ways = pytest.mark.parametrize("kind", [SocketClient, PollingClient])


def test_the_page_comes_with_a_policy_that_allows_only_its_own_files(bench):
    response = get(bench.origin, "/")
    policy = response.headers["Content-Security-Policy"]
    assert response.body == read_files()["/"].body
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy


@pytest.mark.parametrize(
    "path", ["/../server.py", "/%2e%2e/server.py", "/page/main.js", "/main.js/"]
)
def test_only_the_fixed_files_are_served(bench, path):
    assert get(bench.origin, path).status == 404


@pytest.mark.parametrize("path", ["/", "/poll", "/socket"])
def test_another_host_origin_or_method_is_refused(bench, path):
    for headers in (
        {"Host": f"other.test:{bench.board.server.port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://other.test"},
        {"Origin": "null"},
    ):
        assert get(bench.origin, path, headers | {"X-Say": "[]"}).status == 403
    assert get(bench.origin, path, method="OPTIONS").status == 405


@pytest.mark.parametrize("origin", [None, "http://other.test", "http://127.0.0.1"])
def test_a_socket_needs_the_exact_origin(bench, origin):
    address = f"ws://{bench.board.server.host}/socket"
    with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
        pass


def test_a_poll_for_an_unknown_link_gets_nothing(bench):
    bench.call(PollingClient)
    assert get(bench.origin, "/poll", {"X-Say": "[]", "X-Link": "guess"}).status == 410


def test_a_link_must_begin_with_hello(bench):
    assert get(bench.origin, "/poll", {"X-Say": quote('[{"type":"holding"}]')}).status == 400


@both_ways
@pytest.mark.parametrize("text", ["{", '{"type":"hello"}', " " * (MESSAGE_BYTES + 1)], ids=len)
def test_a_bad_message_ends_that_link_alone(bench, kind, text):
    (rude, _), (polite, _) = bench.call(kind), bench.call()
    rude.send(text)
    bench.until(rude.dropped)
    assert not polite.dropped()


@pytest.mark.parametrize(
    "flood",
    [lambda wire: wire.send('{"type":"holding"}'), lambda wire: wire.pong(b"x" * 125)],
    ids=["messages", "pongs"],
)
def test_a_flooder_is_dropped_and_kept_out_while_others_play_on(make_bench, flood):
    bench = make_bench(ban_seconds=60)
    (flooder, _), (polite, phone) = bench.call(), bench.call()
    with pytest.raises(ConnectionClosed):
        for _ in range(100_000):
            flood(flooder.socket)
    with pytest.raises(OSError):
        get(bench.origin, "/")
    heard = phone.link.heard
    polite.hold()
    bench.until(lambda: phone.link.heard > heard)


def test_a_silent_connection_is_closed(make_bench):
    bench = make_bench(hello_seconds=0.05)
    with socket.create_connection((LOOPBACK.ip, bench.board.server.port), PATIENCE) as silent:
        assert silent.recv(1) == b""


def test_a_silent_link_is_closed(make_bench):
    bench = make_bench(silent_seconds=0.3)
    client = SocketClient(bench.board.invitation)
    bench.until(client.dropped)


def test_links_past_the_limit_are_refused(make_bench):
    bench = make_bench(links_an_address=1)
    first, _ = bench.call()
    bench.until(SocketClient(bench.board.invitation).dropped)
    assert PollingClient(bench.board.invitation).closed
    assert not first.dropped()


def test_the_gate_counts_connections_for_each_address_and_in_all():
    gate = Gate(Limits(connections=3, connections_an_address=2))
    assert [gate.enter(address, 0) for address in "aaabb"] == [True, True, False, True, False]
    gate.leave("a")
    assert gate.enter("b", 0)


def test_an_address_that_keeps_reconnecting_is_kept_out_for_a_while():
    gate = Gate(Limits(openings_a_second=3, ban_seconds=5))
    assert [gate.enter("a", 0) for _ in range(4)] == [True, True, True, False]
    assert gate.enter("b", 1)
    assert not gate.enter("a", 4.9)
    assert gate.enter("a", 5.1)


def test_a_busy_port_is_refused_if_it_was_asked_for_and_avoided_if_not(bench, monkeypatch):
    port = bench.board.server.port
    with pytest.raises(OSError):
        Switchboard(LOOPBACK._replace(port=port))
    monkeypatch.setattr("game.phones.server.USUAL_PORT", port)
    other = Switchboard(LOOPBACK._replace(port=None))
    other.close()
    assert other.server.port != port


def test_closing_frees_the_port_and_drops_the_phones(bench):
    client, _ = bench.call()
    bench.board.close()
    bench.until(client.dropped)
    with pytest.raises(ConnectionRefusedError):
        get(bench.origin, "/")


def test_home_networks_come_first_and_public_addresses_never(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "eth0": "10.0.0.7",
        "eth1": "203.0.113.9",
        "wlan0": "192.168.1.20",
        "six": ("fe80::1", 0, 2),
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    ranked = [address.ip for address in local_addresses()]
    assert ranked == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_an_address_is_read_with_or_without_its_parts(monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", lambda: [Address("127.0.0.2", "127.0.0.2")])
    assert read_address("127.0.0.1:0") == LOOPBACK
    assert read_address("LocalHost") == Address("localhost", "127.0.0.1")
    assert read_address("") == Address("127.0.0.2", "127.0.0.2")
    assert (
        read_address(":81") == read_address("0.0.0.0:81") == Address("127.0.0.2", "127.0.0.2", 81)
    )


@pytest.mark.parametrize("asked", ["127.0.0.1:65536", "127.0.0.1:-1", "::1", "http://x", "a..b"])
def test_a_bad_address_is_named(asked):
    with pytest.raises(BadInput, match=asked):
        read_address(asked)
