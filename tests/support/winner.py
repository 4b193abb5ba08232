from app.results.places import Scoreline


def winner_of(game, house, seats, results):
    """As a room finds it, at a table that nobody has been removed from."""
    return game.winner(house, seats, results, Scoreline().after(*results).leader(seats))
