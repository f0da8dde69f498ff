"""Uune: The Resourceful RPG, by Benrob0329."""
