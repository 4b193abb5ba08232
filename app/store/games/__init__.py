"""Games and their rounds: writing them, and each way in which they are read."""
