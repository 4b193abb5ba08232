"""What a room is sent, other than commands, and the state that it sends."""
