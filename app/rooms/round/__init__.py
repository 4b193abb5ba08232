"""The round on the table: its queue of moves, its bots, and the hands over it."""
