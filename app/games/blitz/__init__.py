"""Dutch Blitz and its relatives: one engine, with each family's rules as data."""
