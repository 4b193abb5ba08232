"""The first yardstick: python-socketio as it comes, on the asyncio loop, passing moves on."""

import sys
from typing import Any

import socketio
import uvicorn

server = socketio.AsyncServer(async_mode="asgi")
room_of: dict[str, str] = {}


async def connect(sid: str, _environ: object, auth: dict[str, str]) -> None:
    room_of[sid] = auth["room"]
    await server.enter_room(sid, auth["room"])


async def move(sid: str, data: Any) -> None:
    await server.emit("moved", data, room=room_of[sid])


if __name__ == "__main__":
    server.on("connect", connect)
    server.on("move", move)
    uvicorn.run(
        socketio.ASGIApp(server), port=int(sys.argv[1]), loop="asyncio", log_level="warning"
    )
