"""What the rooms count, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)

ROOMS = Gauge("blitz_rooms", "Rooms in memory.")
PLAYERS = Gauge("blitz_players", "Connected players.")
CONNECTIONS = Gauge("blitz_connections", "Connections to rooms, watchers included.")
UNSAVED_ROUNDS = Gauge("blitz_unsaved_rounds", "Finished rounds that wait for the database.")
MOVES = Counter("blitz_moves", "Moves that the rules have judged.")
ROOM_FAULTS = Counter("blitz_room_faults", "Rooms stopped by an exception.")
QUEUE_DELAY = Histogram(
    "blitz_queue_delay_seconds", "How late a move was applied, beyond its hold.", buckets=_SECONDS
)
LOOP_LAG = Histogram(
    "blitz_event_loop_lag_seconds", "How late the event loop ran a timer.", buckets=_SECONDS
)
