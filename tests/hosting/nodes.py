"""Two nodes on one database, behind nginx."""

from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from tests.support.nginx import Nginx
from tests.support.server import Server

SHORT_LEASE_S = 4  # for tests that wait one out. A busy machine must still renew it in time.


class Site(NamedTuple):
    nginx: Nginx
    a: Server
    b: Server

    async def room_on(self, node, party, *names, **rules):
        """Players who came through nginx, seated in a room that this node owns."""
        maker = party.stranger(url=node.url)
        players = [await party.player(name) for name in names]
        maker.http.headers["Authorization"] = f"Bearer {players[0].token}"
        code = await maker.create_room(**rules)
        for player in players:
            await player.join(code)
        return players


@contextmanager
def two_nodes(database_url, folder, *, start="ab", https=False, **settings):
    """Those named in `start` are launched in the same instant."""
    with ExitStack() as running:
        nodes = {
            name: Server(
                database_url,
                BLITZ_SOCKET_PATH=f"/{name}/socket.io",
                BLITZ_TRUSTED_PROXIES="127.0.0.1",
                **settings,
            )
            for name in "ab"
        }
        for name, node in nodes.items():
            running.push(node)
            if name in start:
                node.launch()
        nginx = running.enter_context(Nginx(folder, nodes["a"].port, nodes["b"].port, https=https))
        for name in start:
            nodes[name].wait_until_ready()
        yield Site(nginx, **nodes)
        for node in nodes.values():
            assert "Traceback" not in node.log
