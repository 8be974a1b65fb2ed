"""The addresses at which a server can be opened, and those of its clients."""

import re
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

import ifaddr

from solitaire_api.core.settings import Settings

_EVERY_INTERFACE = ("0.0.0.0", "::")
# By its name on Linux and macOS, and its description on Windows.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge\d{3}|veth|virbr|vme?net|vnic|vbox|u?tun|tap|wg|zt|lx[cd]br|podman)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|tailscale|zerotier",
    re.IGNORECASE,
)


def client_address(peer: tuple[str, int] | None) -> str:
    """The key for limits by address. An IPv6 customer has a whole /64, so that counts as one."""
    host = peer[0] if peer else ""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def local_url(settings: Settings) -> str:
    """Never `localhost`: browsers keep separate cookies for it and for 127.0.0.1."""
    anywhere = settings.host in (*_EVERY_INTERFACE, "localhost")
    return _url("127.0.0.1" if anywhere else settings.host, settings.port)


def url_for_other_devices(settings: Settings) -> str | None:
    """None when no other device can be known to reach this server."""
    if settings.public_url:
        return str(settings.public_url)
    if settings.host in _EVERY_INTERFACE:
        address = _home_network_address() if settings.detect_address else None
        return _url(str(address), settings.port) if address else None
    return None if _is_loopback(settings.host) else _url(settings.host, settings.port)


def _home_network_address() -> IPv4Address | None:
    found = [
        (
            bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)),
            not entry.ip.startswith("192.168."),
            address,
        )
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
        and not (address := IPv4Address(entry.ip)).is_loopback
        and not address.is_link_local
    ]
    return min(found)[-1] if found else None


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
