"""How UBS looks."""
