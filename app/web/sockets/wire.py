"""The one place that leans on uvicorn's internals: its WebSocket connection, extended.

ASGI offers no way to write without awaiting, or to hang up on a client that has stopped
reading. With both, a broadcast is framed once and written straight to every socket, and a
client's backlog has a bound.
"""

import asyncio
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

MAX_UNREAD_BYTES = 256 * 1024
_EXTENSION = "blitz.wire"
_LAST_WORDS_S = 2


def text_frame(payload: bytes) -> bytes:
    return Frame(Opcode.TEXT, payload).serialize(mask=False)


class Wire(WebSocketsSansIOProtocol):
    @staticmethod
    def of(scope: Scope) -> "Wire":
        wire: Wire = scope["extensions"][_EXTENSION]["wire"]
        return wire

    def write(self, frame: bytes) -> None:
        if not self.close_sent and not self.transport.is_closing():
            self.transport.write(frame)

    def hang_up(self) -> None:
        if not self.disconnected:
            self.transport.abort()

    def hang_up_soon(self) -> None:
        """A well-behaved client reads what is left and closes first."""
        if not self.disconnected:
            self.loop.call_later(_LAST_WORDS_S, self.hang_up)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=MAX_UNREAD_BYTES)

    def pause_writing(self) -> None:
        self.hang_up()

    async def run_asgi(self) -> None:
        extension: dict[Any, Any] = {"wire": self}
        self.scope["extensions"][_EXTENSION] = extension
        await super().run_asgi()
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.hang_up_soon()
