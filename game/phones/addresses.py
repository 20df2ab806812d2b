"""Where on this machine a phone might find the game."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from game.core.errors import BadInput

_HOME_NETWORKS = tuple(
    map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10"))
)
"""The likeliest first. The game never offers an address that the internet could reach."""
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|vpn|wsl|tailscale|wireguard|zerotier|hamachi",
    re.IGNORECASE,
)
_ASKED = re.compile(r"([A-Za-z0-9.-]*)(?::([0-9]{1,5}))?")
_LAST_PORT = 65535


class Address(NamedTuple):
    host: str
    """As a phone's browser spells it."""
    ip: str
    port: int | None = None
    """None for the usual one, and 0 for any that is free."""
    adapter: str = ""


def local_addresses() -> list[Address]:
    """Those on a private network, the likeliest to be the home's Wi-Fi first."""
    found = [
        ((bool(_VIRTUAL.search(adapter.nice_name)), rank), ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(ip.ip, str) and IPv4Address(ip.ip) in network
    ]
    return [Address(ip, ip, adapter=name) for _, ip, name in sorted(found)]


def read_address(asked: str) -> Address:
    """From ADDRESS[:PORT]. With no address, or with 0.0.0.0, it is this machine's likeliest."""
    parts = _ASKED.fullmatch(asked.strip())
    if parts is None or int(parts[2] or 0) > _LAST_PORT:
        raise BadInput(
            f"--phones {asked}: expected an IPv4 address or a host name, and perhaps a port "
            f"from 0 to {_LAST_PORT}, as in 192.168.1.20:2536"
        )
    host, port = parts[1].lower(), int(parts[2]) if parts[2] else None
    if host in ("", "0.0.0.0"):
        if not (found := local_addresses()):
            raise BadInput("--phones: this machine is on no home network")
        return found[0]._replace(port=port)
    try:
        return Address(host, socket.gethostbyname(host), port)
    except (OSError, UnicodeError):
        raise BadInput(f"--phones {asked}: {host} is not an address or a known name") from None
