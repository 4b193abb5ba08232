"""One client's socket, between the WebSocket and python-socketio.

The library does the handshake and the goodbye. Events are taken out of the stream before they
reach it, because it spends several tasks on each and logs a traceback for a bad one. They go to
the room with no `await`, so a move is timed as it arrives.
"""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from starlette.types import Message as AsgiMessage
from starlette.types import Receive, Send

from app.protocol.messages import Accepted, Ack, Rejected
from app.protocol.table import Refused
from app.rooms.audience import Message, Visitor
from app.rooms.clock import Arrival, Bucket
from app.rooms.denied import Denied
from app.rooms.messages.moves import move_id, take_move
from app.rooms.parts import Parts
from app.rooms.room import Room
from app.web.sockets import packets
from app.web.sockets.keep_alive import KeepAlive
from app.web.sockets.packets import Event
from app.web.sockets.wire import Wire, text_frame
from app.words.language import Language
from app.words.phrase import say

MAX_MESSAGE_BYTES = 4096
MESSAGES_A_SECOND = 20
BURST = 40
FLOOD = 400  # this far ahead of the rate, a client is dropped instead of being refused
REACHES_A_SECOND = 15  # apart from the other messages, and so is a flood of them
JOIN_WITHIN_S = 10

_TOO_FAST = Denied("too_fast", say("Too many messages. Slow down a little."))
_UNREADABLE = Refused(reason="malformed", message="That is not a Socket.IO event.")
_GOODBYE = text_frame(packets.DISCONNECT.encode())


class Connection:
    def __init__(self, wire: Wire, receive: Receive, send: Send, language: Language) -> None:
        self._wire = wire
        self._language = language
        self._receive = receive
        self._send = send
        self._place: tuple[Room, Visitor] | None = None
        self._asked_to_join = False
        self._early: list[bytes] = []  # what must wait for the library's "connected"
        self._write: Callable[[bytes], None] = self._early.append
        self._closed = False
        self._hung_up = OSError("the client has gone")
        self._rate = Bucket(MESSAGES_A_SECOND, BURST)
        self._flood = Bucket(MESSAGES_A_SECOND, FLOOD)
        self._reach_rate = Bucket(REACHES_A_SECOND, REACHES_A_SECOND)
        self._reach_flood = Bucket(MESSAGES_A_SECOND, FLOOD)
        self._join_timer = asyncio.get_running_loop().call_later(JOIN_WITHIN_S, wire.hang_up)
        self._keep_alive = KeepAlive(wire)

    def joined(self, room: Room, visitor: Visitor) -> None:
        self._place = room, visitor
        self._wire.shortcut = self._take_event
        self._join_timer.cancel()

    def ended(self) -> None:
        self._join_timer.cancel()
        self._keep_alive.stop()
        self._hung_up.__traceback__ = None
        self._leave_room()

    def _leave_room(self) -> None:
        if self._place:
            room, visitor = self._place
            room.see_out(visitor)

    def send(self, message: Message) -> None:
        if message.frame is None:
            message.frame = packets.event_frame(message.name, message.data, self._language)
        self._write(message.frame)

    def close(self) -> None:
        if not self._closed:
            self._closed, self._place = True, None
            # After the acknowledgement, if it is a command that is closing the connection.
            asyncio.get_running_loop().call_soon(lambda: self._write(_GOODBYE))
            self._wire.hang_up_soon()

    async def library_send(self, message: AsgiMessage) -> None:
        await self._send(message)
        text = message.get("text") or ""
        if text.startswith(packets.CONNECT):
            self._write = self._wire.write
            self._write(b"".join(self._early))
            self._early.clear()
        elif text.startswith(packets.CONNECT_ERROR):
            self._wire.hang_up_soon()

    async def library_receive(self) -> AsgiMessage:
        while True:
            message = await self._receive()
            if message["type"] == "websocket.connect":
                return message
            if message["type"] != "websocket.receive":
                # The library would raise the same, in a reference cycle that we could not break.
                raise self._hung_up
            text = message.get("text") or ""
            if self._take_event(text):
                continue
            if not self._keeps_pace(time.monotonic() * 1000):
                raise self._hung_up
            if text in packets.GOODBYES:
                self._leave_room()
                return message
            if not self._asked_to_join and (connect := packets.read_connect(text)):
                self._asked_to_join = True
                return {**message, "text": connect}

    def _take_event(self, text: str) -> bool:
        if self._place is None or text in packets.GOODBYES:
            return False
        if self._keeps_pace(now := time.monotonic() * 1000):
            room, visitor = self._place
            if text.startswith(packets.MOVE) and self._rate.take(now):
                room.inbox.add_move(_read_move, visitor, text)
            elif text == packets.PONG:
                self._keep_alive.hear_pong()
            else:
                self._hear(room, visitor, packets.read_event(text), now)
        return True

    def _keeps_pace(self, now: float) -> bool:
        if self._flood.take(now):
            return True
        self._wire.hang_up()
        return False

    def _hear(self, room: Room, visitor: Visitor, event: Event | None, now: float) -> None:
        later = room.inbox.add_command  # refusals too, so that answers keep their order
        if event is None:
            later(partial(visitor.tell, "refused", _UNREADABLE))
        elif event.name == "move":
            if self._rate.take(now):
                room.inbox.add_move(take_move, visitor, event.data)
            else:
                too_fast = Refused(id=move_id(event.data), reason="too_fast")
                later(partial(visitor.tell, "refused", too_fast))
        elif event.name == "echo":
            nonce = event.data.get("nonce") if isinstance(event.data, dict) else None
            if not room.hear_echo(visitor, nonce):
                self._rate.take(now)  # only the echoes that were asked for are free
        elif event.name in ("reach", "see_hands"):
            self._hear_of_hands(room, visitor, event, now)
        elif self._rate.take(now):
            later(partial(self._obey, event))
        else:
            later(partial(self._acknowledge, room, event, _TOO_FAST))

    def _obey(self, command: Event) -> None:
        if self._place:  # an earlier command may have sent them away
            room, visitor = self._place
            self._acknowledge(room, command, room.obey(visitor, command.name, command.data))

    def _acknowledge(self, room: Room, command: Event, denied: Denied | None) -> None:
        if command.ack:
            ack = packets.ack_frame(command.ack, _acknowledgement(denied), self._language)
            if denied:
                self._write(ack)
            else:
                room.after_states(lambda: self._write(ack))

    def _hear_of_hands(self, room: Room, visitor: Visitor, event: Event, now: float) -> None:
        self._flood.take(now, cost=-1)  # given back here, to spare every move a test of its name
        if not self._reach_flood.take(now):
            self._wire.hang_up()
        elif event.name == "see_hands":
            room.see_hands(visitor, event.data)
        elif self._reach_rate.take(now):
            room.take_reach(visitor, event.data)


def _read_move(visitor: Visitor, text: str, room: Parts, arrival: Arrival) -> None:
    if parts := packets.read_move(text):
        take_move(visitor, parts[1], room, arrival)
    else:
        visitor.tell("refused", _UNREADABLE)


def _acknowledgement(denied: Denied | None) -> Ack:
    return Rejected(False, denied.error, denied.message) if denied else Accepted(True)
