"""Where pupils can reach this computer, going by its network interfaces. Nothing is contacted."""

import re
import socket
from ipaddress import IPv4Address, ip_address

import psutil

EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile(r"(?i)docker|br-|veth|virbr|vmnet|vbox|virtual|bridge|u?tun|tap|wg|tailscale")


def hosts(listening: str) -> list[str]:
    """What to put in a link to a server that listens on a host, the likeliest first."""
    if listening not in EVERYWHERE:
        return [listening]
    states, found = psutil.net_if_stats(), []
    for name, its_addresses in psutil.net_if_addrs().items():
        for one in its_addresses:
            if one.family == socket.AF_INET and name in states and states[name].isup:
                address = IPv4Address(one.address)
                if not address.is_loopback:
                    found.append((address.is_link_local, bool(_VIRTUAL.match(name)), one.address))
    return [address for *_, address in sorted(found)] or ["127.0.0.1"]


def is_private_to_this_computer(host: str) -> bool:
    """Can no other computer reach this host?"""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def link(host: str, port: int) -> str:
    """The address as a browser takes it."""
    return f"http://{f'[{host}]' if ':' in host else host}{f':{port}' * (port != 80)}"
