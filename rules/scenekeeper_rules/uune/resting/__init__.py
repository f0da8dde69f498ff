"""Resting: downtime, sleep and the calendar."""
