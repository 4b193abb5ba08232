"""Loopback ports for servers that tests start, stop and start again."""

import random
import socket

# Below the range that the system gives to outgoing connections, one of which could otherwise
# take a server's port while it restarts.
_PORTS = range(10_000, 32_000)
_random = random.SystemRandom()


def free_port() -> int:
    while True:
        port = _random.choice(_PORTS)
        with socket.socket() as trial:
            try:
                trial.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port
