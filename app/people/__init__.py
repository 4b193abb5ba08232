"""People, their names and what they type. Pure."""
