"""A node's background work. None of it ends by itself, so if any does, the process must."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from app.node.clearing import clear_unplayed
from app.node.garbage import collect_garbage
from app.node.heartbeat import Heartbeat
from app.node.node import Node
from app.node.peers import PeerWatch
from app.settings import CannotStart
from app.store.db.database import Database, DatabaseAway
from app.store.rooms import directory


@asynccontextmanager
async def background_jobs(
    node: Node, database: Database, url: str, stop_serving: Callable[[], None]
) -> AsyncIterator[None]:
    """A job's failure stops the server, and is raised on leaving, as is a stop that lost play."""
    failures: list[BaseException] = []

    def ended(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and not node.stopping:
            failures.extend(filter(None, [task.exception()]))
            stop_serving()

    try:
        async with database.begin() as connection:
            await directory.register_node(connection, node.name, node.lease.length_s, url)
    except DatabaseAway as away:
        raise CannotStart(f"Cannot write to the database {database}: {away}") from None
    jobs = (
        Heartbeat(node, database).run(),
        PeerWatch(node).run(),
        node.writer.run(),
        node.lag.run(),
        clear_unplayed(database),
        collect_garbage(node, database),
    )
    tasks = [asyncio.create_task(job) for job in jobs]
    for task in tasks:
        task.add_done_callback(ended)
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    if failures:
        raise failures[0]
    if node.lost_on_stopping:
        raise CannotStart(node.lost_on_stopping)
