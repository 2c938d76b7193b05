"""What an operator can set. `docs/hosting.md` explains each."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Network, IPv6Network
from typing import Self

OUT_OF_REACH = 10**9


@dataclass(frozen=True)
class Limits:
    """What `--limit NAME=N` changes."""

    connections: int = 20_000
    connections_per_address: int = 1_024
    connections_per_user: int = 256
    cpu_percent_per_user: int = 50
    cpu_percent_per_address: int = 90
    workers: int = 2
    handshake_seconds: int = 10
    sessions_per_hour: int = 5_000
    wrong_passwords_per_minute: int = 30
    message_bytes: int = 256 * 1024
    messages_per_second: int = 2_000
    requests_per_minute: int = 3_000
    queries_per_minute: int = 300
    address_queries_per_minute: int = 1_200
    call_rate_percent: int = 100
    unsent_bytes: int = 4 * 1024 * 1024
    total_unsent_bytes: int = 128 * 1024 * 1024
    rooms_per_user: int = 200
    daily_mb_per_user: int = 200
    daily_mb_per_address: int = 1_000
    spare_mb: int = 500
    store_mb: int = OUT_OF_REACH
    idle_room_seconds: int = 300
    waiting_room_hours: int = 24
    abandoned_room_days: int = 30
    finished_room_days: int = OUT_OF_REACH
    empty_session_days: int = 30
    session_days: int = 365

    def without_rates(self) -> Self:
        """For benchmarks, where one address stands for a crowd. Sizes and time-outs stay."""
        lifted = [name for name in vars(self) if name.endswith(("_second", "_minute", "_hour", "_address"))]
        lifted += ["call_rate_percent", "connections_per_user", "cpu_percent_per_user", "daily_mb_per_user"]
        return replace(self, **dict.fromkeys(lifted, OUT_OF_REACH))


@dataclass(frozen=True)
class Settings:
    """Where a server listens, whom it lets in, and its limits."""

    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None
    """An origin, such as `https://cards.example`."""
    origins: Sequence[str] = ()
    proxies: Sequence[IPv4Network | IPv6Network] = ()
    password: str | None = field(default=None, repr=False)
    limits: Limits = Limits()
