"""The game, its presets and its options, in a player's words."""

from app.games.about import About, Column, Option, Preset

PRESETS = (
    Preset("classic", "Classic", "Dutch Blitz as most people know it. First to 75."),
    Preset("nz", "New Zealand", "Build red and yellow on blue and green, and call “Blitz!”."),
    Preset("pairs", "Pairs", "Two people share each deck and its score."),
    Preset("ligretto", "Ligretto", "No building on your own piles: just race for the middle."),
    Preset("nertz", "Nertz", "Ordinary playing cards, ace to king, with a pile of 13."),
)

OPTIONS = (
    Option("target", "Points to win", "The game ends once someone has this many.", "number",
           low=10, high=500, unit="points"),
    Option("posts", "Post piles", "The face-up piles in front of each player.", "number",
           low=2, high=6, unit="piles"),
    Option("blitz_size", "Blitz pile", "The cards to get rid of. Fewer make a shorter round.",
           "number", low=3, high=15, unit="cards"),
    Option("highest", "Highest card", "Each colour runs from 1 to this.", "number",
           low=10, high=13, step=3),
    Option("building", "Building on post piles", "Which card may go on one a number higher.",
           "choice", choices={
               "boy_girl": "Boys and girls alternate",
               "warm_cool": "Red or yellow alternates with blue or green",
               "none": "No building",
           }),
    Option("post_moves", "Moving between post piles", "How much may be picked up at once.",
           "choice", choices={
               "card": "The top card only",
               "pile": "The top card or a whole pile",
               "run": "Any card, with those on it",
           }),
    Option("empty_post", "An empty post pile", "What happens when a post pile runs out.",
           "choice", choices={
               "blitz": "Is refilled from the Blitz pile",
               "any": "Takes any card but a 1",
           }),
    Option("stall", "When everyone is stuck", "How each hand is changed so that play goes on.",
           "choice", choices={
               "rotate": "Its top card goes to the bottom",
               "shuffle": "It is shuffled",
           }),
    Option("call", "Ending a round", "Calling with cards left ends the round and costs your gains.",
           "choice", choices={
               "auto": "As soon as a Blitz pile is empty",
               "manual": "When someone calls “Blitz!”",
           }),
    Option("teams", "Play in pairs", "Two people may share a deck, each on their own device.",
           "switch"),
    Option("max_rounds", "Most rounds", "After this many, the highest total wins.", "number",
           low=1, high=100, unit="rounds", none_label="No limit"),
    Option("countdown_s", "Countdown", "The time to look at the deal before play starts.",
           "number", low=0, high=10, unit="seconds", live=True),
    Option("fair_ms", "Allowance for slow connections",
           "Up to this much lag is made up for, so that the faster hand wins a race.",
           "number", low=0, high=400, unit="ms", live=True),
)  # fmt: skip

HANDICAPS = (
    Option("blitz_size", "Blitz pile", "Fewer cards help this player; more hold them back.",
           "number", low=3, high=15, unit="cards", none_label="Same as everyone"),
    Option("wait_ms", "Wait between plays", "A pause after each card. Flipping is never held up.",
           "number", low=0, high=5000, unit="ms"),
)  # fmt: skip

ABOUT = About(
    name="blitz",
    title="Dutch Blitz",
    line="No turns: everyone races to empty their Blitz pile onto the piles in the middle.",
    min_seats=2,
    decks=("pump", "carriage", "pail", "plow", "tulip", "heart", "bird", "star"),
    presets=PRESETS,
    options=OPTIONS,
    handicaps=HANDICAPS,
    bot_levels=("easy", "medium", "hard", "expert"),
    columns=(
        Column("dutch", "Dutch cards"),
        Column("blitz_left", "Blitz left"),
        Column("points", "Points"),
        Column("total", "Total"),
    ),
    endings={
        "blitz": "{name} went out: Blitz!",
        "false_call": "{name} called Blitz with cards left.",
        "stalled": "Nobody could go on.",
    },
)
