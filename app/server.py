"""One process, from its port and database to a clean stop."""

import uvicorn

from app.main import create_app
from app.rooms.node import Node
from app.settings import Settings
from app.startup import listen, migrated_database
from app.web.services import Services
from app.web.throttle import Throttle


async def serve(settings: Settings, host: str, port: int) -> None:
    with listen(host, port) as listener:
        async with migrated_database(settings) as database:
            node = Node(database)
            throttle = Throttle(settings.create_per_minute)
            app = create_app(Services(settings, database, node, throttle, None))
            await uvicorn.Server(uvicorn.Config(app, log_config=None)).serve([listener])
