"""The daily deal: its calendar, its cards and its tries."""
