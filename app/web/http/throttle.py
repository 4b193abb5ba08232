"""How often one address may create things, or guess wrong."""

from ipaddress import IPv6Address, ip_address, ip_network

from cachetools import TTLCache
from fastapi import HTTPException
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from starlette.requests import HTTPConnection

from app.words.phrase import say

WRONG_PASSPHRASES_A_MINUTE = 10
WRONG_KEYS_A_MINUTE = 10

_PASSPHRASES = RateLimitItemPerMinute(WRONG_PASSPHRASES_A_MINUTE)
_KEYS = RateLimitItemPerMinute(WRONG_KEYS_A_MINUTE)
_KEY_START = 3
_TOO_MANY_KEYS = say("Too many wrong keys from here. Check yours, and try again in a minute.")


class TooMany(HTTPException):
    def __init__(self, detail: str, retry_after_s: int = 60) -> None:
        super().__init__(429, detail, {"Retry-After": str(retry_after_s)})


class Throttle:
    def __init__(self, per_minute: int) -> None:
        self._limit = RateLimitItemPerMinute(per_minute)
        self._window = MovingWindowRateLimiter(MemoryStorage())
        self._key_tries = TTLCache[str, list[None]](32**_KEY_START, ttl=60)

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

    def allow_key(self, caller: HTTPConnection, key: str) -> None:
        """Past an address's limit, only a few keys a minute that start alike are looked up.

        That bounds the guesses at any one key. It still lets its owner in from an address that
        they share with a guesser, who does not know how their key starts.
        """
        if not self._window.test(_KEYS, "key", address_of(caller)):
            tries = self._key_tries.setdefault(key[:_KEY_START], [])
            if len(tries) >= WRONG_KEYS_A_MINUTE:
                raise TooMany(_TOO_MANY_KEYS)
            tries.append(None)  # in place, since storing it again would restart its minute

    def count_wrong_key(self, caller: HTTPConnection) -> None:
        if not self._window.hit(_KEYS, "key", address_of(caller)):
            raise TooMany(_TOO_MANY_KEYS)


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
