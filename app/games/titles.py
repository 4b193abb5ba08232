"""The names of the decks' backs and the bots' levels, which the games share."""

from app.words.phrase import say

DECK_TITLES = {
    "pump": say("deck back|Pump"),
    "carriage": say("deck back|Carriage"),
    "pail": say("Pail"),
    "plow": say("Plow"),
    "tulip": say("Tulip"),
    "heart": say("deck back|Heart"),
    "bird": say("Bird"),
    "star": say("deck back|Star"),
}

BOT_LEVEL_TITLES = {
    "easy": say("Easy"),
    "medium": say("level|Medium"),
    "hard": say("level|Hard"),
    "expert": say("Expert"),
    "master": say("Master"),
}

BOT_TITLES = {
    "easy": say("Easy bot"),
    "medium": say("Medium bot"),
    "hard": say("Hard bot"),
    "expert": say("Expert bot"),
    "master": say("Master bot"),
}
