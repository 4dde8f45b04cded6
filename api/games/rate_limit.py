"""How many games and gameless disputes one address may start."""

import ipaddress
import math
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

LIMIT = RateLimitItemPerMinute(60)


class NewGameLimit:
    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def count(self, address: str | None) -> None:
        if _is_loopback(address or "") or self._limiter.hit(LIMIT, str(address)):
            return
        wait = self._limiter.get_window_stats(LIMIT, str(address)).reset_time - time.time()
        message = f"One address may start {LIMIT.amount} games and disputes a minute. Try again shortly."
        raise TooManyRequests(message, retry_after=max(1, math.ceil(wait)))


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False
