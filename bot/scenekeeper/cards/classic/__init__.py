"""How Uune Classic looks."""
