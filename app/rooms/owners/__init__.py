"""The owners of a room's facts. Anyone may read one; only its own methods change it."""
