"""Players, their devices, and their names in each room."""
