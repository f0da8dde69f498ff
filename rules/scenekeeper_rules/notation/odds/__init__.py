"""Exact odds. `planning.plan` judges the cost at once, and only `exact.odds` does the work, with icepool."""
