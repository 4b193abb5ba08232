"""What each command carries. Unknown keys are ignored."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from app.games.about import Json


class Nothing(Struct):
    pass


class Ready(Struct):
    ready: bool = True
    stay: bool | None = None


class Sit(Struct):
    seat: int | None = None


class ChooseDeck(Struct):
    deck: str


class Claim(Struct):
    player: str | None


class AnswerClaim(Struct):
    claimant: str
    allow: bool


class React(Struct):
    reaction: Literal["wait", "nice", "again", "oops", "wow", "thanks"]


class Chat(Struct):
    text: str


class AddBot(Struct):
    level: str


class StandIn(Struct):
    seat: int
    level: str | None


class Remove(Struct):
    seat: int | None = None
    player: str | None = None


class SetRules(Struct):
    preset: str | None = None
    rules: Json | None = None


class SetHandicap(Struct):
    seat: int
    handicap: Json


class SetRoom(Struct):
    name: str | UnsetType | None = UNSET
    locked: bool | None = None
    hold: bool | None = None
    tv_sound: bool | None = None


class MakeHost(Struct):
    player: str
