"""What the host has chosen for the room: its rules, its name, its note and its switches."""

import hmac
import secrets
from collections.abc import Iterable
from typing import Any

from app.games.game import Game, HouseRules
from app.protocol.state import Note
from app.rooms.snapshot import Snapshot


class Setup:
    def __init__(self, game: Game[Any], stored: Snapshot) -> None:
        self._game = game
        self.house = stored.house
        self.conduct = game.conduct(stored.house)
        self.name = stored.name
        self.note = stored.note
        self.locked = stored.locked
        self.hold = stored.hold  # no round is dealt by itself
        self.tv_sound = stored.tv_sound
        self.chat = stored.chat
        self.pausing = stored.pausing  # by others than the host
        # Given to the screens that are showing while the room is locked, to get back in with.
        self.screen_pass = stored.screen_pass
        if self.screen_pass is None:
            self.change_screen_pass()

    def set_rules(self, house: HouseRules) -> None:
        self.house, self.conduct = house, self._game.conduct(house)

    def rename(self, name: str | None) -> None:
        self.name = name

    def pin(self, note: Note | None) -> None:
        self.note = note

    def switch(
        self,
        *,
        locked: bool | None = None,
        hold: bool | None = None,
        tv_sound: bool | None = None,
        chat: bool | None = None,
        pausing: bool | None = None,
    ) -> None:
        """None leaves a switch as it is."""
        if locked is not None and locked != self.locked:
            self.locked = locked
            self.change_screen_pass()
        self.hold = self.hold if hold is None else hold
        self.tv_sound = self.tv_sound if tv_sound is None else tv_sound
        self.chat = self.chat if chat is None else chat
        self.pausing = self.pausing if pausing is None else pausing

    def change_screen_pass(self) -> None:
        self.screen_pass = secrets.token_urlsafe(12) if self.locked else None

    def pass_for(self, opened_by: str | None) -> str | None:
        """A player's screen gets one that is no use without their token, so it ends with them."""
        if self.screen_pass is None or opened_by is None:
            return self.screen_pass
        return hmac.digest(self.screen_pass.encode(), opened_by.encode(), "sha256")[:12].hex()

    def accepts(self, screen_pass: str | None, ids: Iterable[str]) -> bool:
        """From a screen whose player, if it has one, has gone by these ids."""
        return screen_pass is not None and screen_pass in map(self.pass_for, (None, *ids))
