"""Duel Poker: a chase on a grid, where a meeting is settled by a hand of poker."""
