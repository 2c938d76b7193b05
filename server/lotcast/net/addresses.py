"""Where a connection comes from, and whether the page that opened it may."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from websockets.datastructures import Headers

from lotcast.runtime.settings import Settings

Address = IPv4Address | IPv6Address

PRIVATE_SUFFIXES = (".localhost", ".local", ".internal", ".home.arpa", ".test")
"""Nobody can register a name under these, and so nobody can point one at a visitor's own network."""
USUAL_PORTS = {"http": 80, "https": 443}


def read_address(text: str) -> Address:
    address = ip_address(text.strip())
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def subscriber(address: Address) -> str:
    """What limits are counted by. One IPv6 customer has a whole /64."""
    return str(address if address.version == 4 else ip_network((int(address) >> 64 << 64, 64)))


def is_proxy(address: Address, settings: Settings) -> bool:
    return any(address in network for network in settings.proxies)


def forwarded(proxy: Address, headers: Headers, settings: Settings) -> Address:
    """The nearest hop that is no trusted proxy. Whatever is further left, the client may have made up."""
    address, hops = proxy, ",".join(headers.get_all("X-Forwarded-For")).split(",")
    with suppress(ValueError):
        while hops and is_proxy(address, settings):
            address = read_address(hops.pop())
    return address


def origin_of(url: str) -> str:
    """A site's address as a browser writes it in `Origin`, or `ValueError`."""
    parts = urlsplit(url.lower())
    if parts.scheme not in USUAL_PORTS or not parts.hostname or parts.path.strip("/") or parts.username:
        raise ValueError(f"{url!r} is not like https://cards.example, with no path")
    return f"{parts.scheme}://{parts.netloc}".removesuffix(f":{USUAL_PORTS[parts.scheme]}")


def origin_allowed(headers: Headers, settings: Settings) -> bool:
    """Only browsers send an origin. A public name must be configured, or DNS rebinding could supply one."""
    origins = headers.get_all("Origin")
    if not origins or origins[0] == settings.public_url or origins[0] in settings.origins:
        return True
    try:
        parts = urlsplit(origins[0])
    except ValueError:
        return False
    return headers.get_all("Host") == [parts.netloc] and _is_private(parts.hostname or "")


def _is_private(host: str) -> bool:
    with suppress(ValueError):
        return bool(ip_address(host))
    return "." not in host or host.endswith(PRIVATE_SUFFIXES)
