"""Dice notation: `reading.read` an expression, then `rolling.roll` it or ask for its `odds`."""
