"""The moves that every game shares."""
