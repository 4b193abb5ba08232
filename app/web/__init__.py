"""Pages, JSON routes and Socket.IO."""
