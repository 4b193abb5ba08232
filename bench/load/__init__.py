"""What a move costs, beside two relays that have no rules and no database."""
