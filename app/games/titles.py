"""The names of the decks' backs and the bots' levels, which the games share."""

from app.words.phrase import say

DECK_TITLES = {
    "pump": say("Pump"),
    "carriage": say("Carriage"),
    "pail": say("Pail"),
    "plow": say("Plow"),
    "tulip": say("Tulip"),
    "heart": say("Heart"),
    "bird": say("Bird"),
    "star": say("Star"),
}

BOT_LEVEL_TITLES = {
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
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
