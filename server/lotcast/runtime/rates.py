"""Rate limits that need no timer: each key has one number, the time by which its uses are paid off."""

from collections.abc import Hashable
from time import monotonic

from lotcast_protocol.errors import Code, Refused

MINUTE, HOUR = 60, 3600


class Rates:
    """Counts uses of anything by anyone."""

    def __init__(self) -> None:
        self._paid_off: dict[tuple[str, Hashable], float] = {}

    def spend(self, what: str, who: Hashable, allowed: float, period: float = MINUTE) -> None:
        """Count one use, or refuse it. A whole period's uses may come at once."""
        now = monotonic()
        owed = max(self._paid_off.get((what, who), now) - now, 0)
        if owed > period - period / allowed + 1e-6:
            raise Refused(Code.LIMITED, f"That is too many {what}. Wait a little, and try again.")
        self._paid_off[what, who] = now + owed + period / allowed

    def refund(self, what: str, who: Hashable, allowed: float, period: float = MINUTE) -> None:
        self._paid_off[what, who] -= period / allowed

    def forget_idle(self) -> None:
        now = monotonic()
        self._paid_off = {key: at for key, at in self._paid_off.items() if at > now}
