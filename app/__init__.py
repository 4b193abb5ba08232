"""Blitz Table: card games for a family, in a browser."""
