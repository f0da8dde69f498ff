"""Hits and healing."""
