"""The rules of each game, and nothing else: no clock, no I/O, no asyncio."""
