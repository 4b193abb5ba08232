"""What a route or a socket can ask for: the services, the caller, a room by its code."""
