"""uvicorn's WebSocket connection, extended. This leans on its internals.

ASGI offers no way to write without awaiting, or to hang up on a client that has stopped
reading. With both, a broadcast is framed once and written straight to every socket, and a
client's backlog has a bound.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from app.rooms.clock import Bucket

MAX_UNREAD_BYTES = 256 * 1024
_EXTENSION = "blitz.wire"
_LAST_WORDS_S = 2


def text_frame(payload: bytes) -> bytes:
    return Frame(Opcode.TEXT, payload).serialize(mask=False)


class Wire(WebSocketsSansIOProtocol):
    # Offered each message as it is read, which spares waking a task. True if it was dealt with.
    shortcut: Callable[[str], bool] | None = None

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
        self._unseen_frames = Bucket(per_second=20, burst=400)
        self.transport.set_write_buffer_limits(high=MAX_UNREAD_BYTES)

    def pause_writing(self) -> None:
        self.hang_up()

    def handle_ping(self) -> None:
        if self._allow_unseen_frame():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        self._allow_unseen_frame()

    def handle_cont(self, event: Frame) -> None:
        if self._allow_unseen_frame():
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        try:
            text = b"".join(self.frames).decode() if self.curr_msg_data_type == "text" else ""
        except UnicodeDecodeError:  # for which uvicorn would log a traceback
            self.hang_up()
            return
        # Nothing may overtake a message that is still waiting for the application.
        if self.shortcut and self.queue.empty() and self.shortcut(text):
            self.frames = []
        else:
            super().send_receive_event_to_app()

    def _allow_unseen_frame(self) -> bool:
        """Pings, pongs and fragments are not messages, so no other limit counts them."""
        if not self._unseen_frames.take(time.monotonic() * 1000):
            self.hang_up()
        return not self.transport.is_closing()

    async def run_asgi(self) -> None:
        extension: dict[Any, Any] = {"wire": self}
        self.scope["extensions"][_EXTENSION] = extension
        await super().run_asgi()
        self.shortcut = None
        extension.clear()  # with no cycle left, all this is freed at once
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.hang_up_soon()
