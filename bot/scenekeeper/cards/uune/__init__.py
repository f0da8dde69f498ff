"""How Uune looks."""
