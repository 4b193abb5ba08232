"""Loopback ports for servers that tests start, stop and start again."""

import errno
import random
import socket

# Below the range that the system gives to outgoing connections, one of which could otherwise
# take a server's port while it restarts.
_PORTS = range(10_000, 32_000)
_random = random.SystemRandom()
_claims: list[socket.socket] = []


def free_port() -> int:
    """A port that no other caller, in any process, is given for as long as this process lives.

    The TCP port must be left free for the server. So the claim is the UDP port of that number.
    """
    while True:
        address = "127.0.0.1", _random.choice(_PORTS)
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(address)
            with socket.socket() as trial:
                trial.bind(address)
        except OSError as error:
            claim.close()
            if error.errno != errno.EADDRINUSE:
                raise
        else:
            _claims.append(claim)
            return address[1]
