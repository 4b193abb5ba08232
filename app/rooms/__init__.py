"""Live rooms: who sits where, the move queue, and the life of a room on a node."""
