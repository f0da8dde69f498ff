"""How Red Age looks."""
