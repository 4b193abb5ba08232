"""A module for each page or resource. A route only parses, calls and answers."""
