"""Which node has which room, and what each room has saved."""
