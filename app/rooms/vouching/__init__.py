"""A new device acting as one of a room's members, on someone's word, and how that is undone."""
