"""Sorcery, Second Sight and theurgy."""
