"""How many games, houses and gameless disputes one address may start."""

import ipaddress
import math
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from api.language import reply_language
from verifier.language import message, say

LIMIT = RateLimitItemPerMinute(60)


class NewGameLimit:
    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def count(self, address: str | None) -> None:
        if _is_loopback(address or "") or self._limiter.hit(LIMIT, str(address)):
            return
        wait = self._limiter.get_window_stats(LIMIT, str(address)).reset_time - time.time()
        said = say(message("request.too_many_games", limit=LIMIT.amount), reply_language())
        raise TooManyRequests(said, retry_after=max(1, math.ceil(wait)))


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False
