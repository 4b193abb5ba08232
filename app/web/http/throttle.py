"""How often one address may create things, or guess wrong."""

from ipaddress import IPv6Address, ip_address, ip_network

from fastapi import HTTPException
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from starlette.requests import HTTPConnection

from app.words.phrase import say

WRONG_PASSPHRASES_A_MINUTE = 10

_PASSPHRASES = RateLimitItemPerMinute(WRONG_PASSPHRASES_A_MINUTE)


class TooMany(HTTPException):
    def __init__(self, detail: str, retry_after_s: int = 60) -> None:
        super().__init__(429, detail, {"Retry-After": str(retry_after_s)})


class Throttle:
    def __init__(self, per_minute: int) -> None:
        self._limit = RateLimitItemPerMinute(per_minute)
        self._window = MovingWindowRateLimiter(MemoryStorage())

    def count_creation(self, caller: HTTPConnection) -> None:
        if not self._window.hit(self._limit, "create", address_of(caller)):
            raise TooMany(say("Too many new players and rooms from here. Try again in a minute."))

    def may_guess(self, caller: HTTPConnection) -> bool:
        return self._window.test(self._limit, "guess", address_of(caller))

    def count_wrong_guess(self, caller: HTTPConnection) -> None:
        self._window.hit(self._limit, "guess", address_of(caller))

    def allow_passphrase(self, caller: HTTPConnection) -> None:
        if not self._window.test(_PASSPHRASES, "passphrase", address_of(caller)):
            raise TooMany(say("Too many wrong passphrases from here. Try again in a minute."))

    def count_wrong_passphrase(self, caller: HTTPConnection) -> None:
        self._window.hit(_PASSPHRASES, "passphrase", address_of(caller))


def address_of(caller: HTTPConnection) -> str:
    return counted_as(caller.client.host if caller.client else "")


def counted_as(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        # One household is given a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
