"""Looking back: scoresheets, replays, history, the scorepad, and whose they are."""
