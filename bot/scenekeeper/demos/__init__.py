"""How each game lays its demo table."""
