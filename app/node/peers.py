"""Telling "the database is away for everyone" from "only for me", by asking the other nodes.

In the first case play should go on. In the second another node will take this one's rooms, and
whatever is played here after that can never be stored.
"""

import asyncio
import logging
import math
import time
from enum import Enum, auto
from http.client import HTTPException
from urllib.request import ProxyHandler, build_opener

import msgspec

from app.node.node import Node
from app.store.rooms.directory import Peer

log = logging.getLogger(__name__)

_EVERY_BEATS = 2
_ANSWER_S = 1.5
_direct = build_opener(ProxyHandler({}))


class LeaseReport(msgspec.Struct):
    """What `GET /api/lease` answers."""

    socket_path: str
    may_take_over: bool


class Answer(Enum):
    MAY_TAKE_OVER = auto()
    MAY_NOT = auto()
    NOT_RUNNING = auto()
    SILENT = auto()


def _ask(peer: Peer) -> Answer:
    try:
        with _direct.open(f"{peer.url}/api/lease", timeout=_ANSWER_S) as answer:
            report = msgspec.json.decode(answer.read(1024), type=LeaseReport)
    except (OSError, HTTPException, msgspec.DecodeError) as error:
        refused = isinstance(getattr(error, "reason", None), ConnectionRefusedError)
        return Answer.NOT_RUNNING if refused else Answer.SILENT
    if report.socket_path != peer.socket_path:
        return Answer.NOT_RUNNING
    return Answer.MAY_TAKE_OVER if report.may_take_over else Answer.MAY_NOT


class PeerWatch:
    """It asks in good times too, to learn who can answer, and to keep them ready to take over."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._answered_at: dict[Peer, float] = {}
        self._was_healthy = True

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_EVERY_BEATS * self._node.lease.beat_s)
            peers = self._node.peers if self._node.rooms else []
            answers = await asyncio.gather(*(asyncio.to_thread(_ask, peer) for peer in peers))
            self.hear(dict(zip(peers, answers, strict=True)), time.monotonic())

    def hear(self, answers: dict[Peer, Answer], now: float) -> None:
        lease = self._node.lease
        for peer, answer in answers.items():
            if answer in (Answer.MAY_TAKE_OVER, Answer.MAY_NOT):
                self._answered_at[peer] = now
            elif peer not in self._answered_at:
                self._answered_at[peer] = -math.inf
                log.warning(
                    "cannot reach a node; check its BLITZ_NODE_URL",
                    extra={"node": peer.socket_path, "url": peer.url},
                )
        # A process that was only frozen gets the time to renew its lease.
        was_healthy, self._was_healthy = self._was_healthy, lease.is_healthy(now)
        if was_healthy or not lease.has_lapsed(now):
            return
        if Answer.MAY_TAKE_OVER in answers.values():
            self._doubt("another node can reach it")
            self._node.send_players_on(mid_round=True)
        elif any(self._fell_silent(peer, answer) for peer, answer in answers.items()):
            self._doubt("another node has gone silent, and may be able to reach it")
        if lease.doubted:
            self._node.send_players_on(mid_round=False)

    def _fell_silent(self, peer: Peer, answer: Answer) -> bool:
        """Silence means nothing from a node that did not answer before the trouble either."""
        before = self._node.lease.renewed_at - self._node.lease.length_s
        return answer is Answer.SILENT and self._answered_at[peer] >= before

    def _doubt(self, cause: str) -> None:
        node = self._node
        if not node.lease.doubted:
            node.lease.doubt()
            details = {"cause": cause, "unsaved_rounds": node.unsaved_rounds()}
            log.error("cut off from the database; dealing no more", extra=details)
