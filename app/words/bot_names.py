"""What bots are called. A room and a game store the English, and each reader sees their own."""

from app.words.phrase import say

_CALLED = {
    str.__str__(name): name
    for name in (
        say("a bot|Pretzel"),
        say("a bot|Dumpling"),
        say("a bot|Strudel"),
        say("a bot|Shoofly"),
        say("a bot|Pickle"),
        say("a bot|Noodle"),
        say("a bot|Waffle"),
        say("a bot|Biscuit"),
    )
}

BOT_NAMES = tuple(_CALLED)


def bot_called(stored: str) -> str:
    return _CALLED.get(stored, stored)
