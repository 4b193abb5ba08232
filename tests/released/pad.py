"""A scorepad whose changes are written down as steps of a scene."""

from tests.support import pad


class Pad(pad.Pad):
    async def _send(self, change):
        return await self.keeper.http(f"POST {self.path}/changes", **change)
