"""A seeded random player, and what must hold whatever it does."""
