"""uvicorn's HTTP connection, with the bounds that it lacks.

Left alone it waits for a request for ever, and keeps headers of any length.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

REQUEST_WITHIN_S = 10
# Above what uvicorn reads of a body before pausing, so that a long body is refused in words.
MAX_UNFINISHED_BYTES = 128 * 1024


class BoundedHttp(HttpToolsProtocol):
    _unfinished_bytes = 0
    _patience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._unfinished_bytes > MAX_UNFINISHED_BYTES:
            self.transport.abort()
            return
        self._unfinished_bytes += len(data)
        self._start_waiting()  # even blank lines cancel uvicorn's own keep-alive timer
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._start_waiting()
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._stop_waiting()
        self._unfinished_bytes = 0
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_waiting()
        super().handle_websocket_upgrade()

    def _start_waiting(self) -> None:
        if self._patience is None:
            self._patience = self.loop.call_later(REQUEST_WITHIN_S, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._patience is not None:
            self._patience.cancel()
            self._patience = None
